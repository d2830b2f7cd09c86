// What other people's readers take, by their documents and sources.
#include "tests/support/exchange.h"

namespace steelyard::test {
namespace {

class EngineReaders : public testing::Test {
protected:
    static Snapshot gameFor(const QString& format, const QStringList& changes = {}) {
        const Snapshot game =
            project(R"({"@tables": {"own": {"fields": [{"id": "ok", "type": "boolean"}, {"id": "n", "type": "number"},
                {"id": "flags", "type": "list", "of": {"type": "boolean"}}, {"id": "resist", "type": "map", "of": {"type": "number"}},
                {"id": "grid", "type": "list", "of": {"type": "list", "of": {"type": "integer"}}}]}},
            "own": {"axe": {"name": "Axe", "ok": false, "n": 3, "resist": {"fire": 5}}},
            "exports": {"p": {"parts": [{"table": "own", "file": "own.txt"}]}}})");
        return with(game, QStringList{"exports.p.format=" + format} + changes);
    }
    /// The file, or else why there is none.
    QString outcome(const QString& format, const QStringList& changes = {}) const {
        const Result<PreparedExport> made = prepared(gameFor(format, changes), "p", scratch / "out");
        return made ? QString::fromUtf8(made->files.at(0).bytes) : made.error().text();
    }
    QString filled(const QString& text) const {
        return outcome("template", {"own.axe.flags=[true, false]", "exports.p.parts[1].template=" + text});
    }
    static QString onlyKey(const QString& key, const QString& value) {
        return QString(R"(exports.p.parts[1].keys=[{"key": "%1", "value": "%2"}])").arg(key, value);
    }

    Scratch scratch;
};

TEST_F(EngineReaders, GodotGetsNoBomAndKeepsItsFloatsAndDictionaries) {
    EXPECT_TRUE(mentions(outcome("godot", {"exports.p.bom=true"}), "exports.p.bom: Godot takes a BOM"));
    scratch.write("out/own.txt", "[axe]\n\nn=2.0\nxp={\n1: Vector2(1, 2)\n}\n");
    EXPECT_EQ(outcome("godot", {onlyKey("n", "n")}), "[axe]\n\nn=3.0\nxp={\n1: Vector2(1, 2)\n}\n");
}

TEST_F(EngineReaders, UnrealGetsItsOwnMapsAndEmptyLists) {
    EXPECT_EQ(outcome("unreal_csv", {onlyKey("resist", "resist")}), "---,resist\naxe,\"((\"\"fire\"\",5))\"\n");
    EXPECT_EQ(outcome("unreal_csv", {onlyKey("flags", "flags")}), "---,flags\naxe,\n");
    const QString theirs =
        scratch.write("own.txt", "---,resist\naxe,\"((\"\"fire\"\", 7.000000),(\"\"cold\"\", 1.500000))\"\n");
    EXPECT_EQ(
        text("own.axe.resist.fire + own.axe.resist.cold", must(readThrough(gameFor("unreal_csv"), "p", theirs)).after),
        "8.5");
}

TEST_F(EngineReaders, WhatUnrealWouldSkipStopsTheExport) {
    EXPECT_TRUE(mentions(outcome("unreal_json", {onlyKey("name", "name")}), "Unreal cannot tell the key"));
    EXPECT_TRUE(mentions(outcome("unreal_json", {"exports.p.parts[1].section=rows"}), "leave the section"));
    for (const char* id : {"none", "Axe", "two words"}) {
        const Snapshot game = must(addRecord(gameFor("unreal_json"), TableId("own"), RecordId(id)));
        EXPECT_TRUE(mentions(refusal(prepared(game, "p", "out")), "Unreal would skip or change the row")) << id;
    }
}

TEST_F(EngineReaders, UnityGetsNoObjectForAMapAndNoListOfLists) {
    EXPECT_TRUE(mentions(outcome("unity", {onlyKey("m", "default(resist, resist)")}).simplified().remove(u' '),
                         R"("m":[{"key":"fire","value":5}])"));
    EXPECT_TRUE(mentions(outcome("unity", {"own.axe.grid=[[1, 2], [3]]"}), "JsonUtility cannot read a list of lists"));
}

TEST_F(EngineReaders, TheWindowsIniApiGetsOtherLettersOnlyInAChosenEncoding) {
    const QStringList changes{"own.axe.name=Воин", onlyKey("name", "name")};
    EXPECT_TRUE(mentions(outcome("pascal_ini", changes), "Set the profile's encoding"));
    EXPECT_TRUE(
        must(prepared(gameFor("pascal_ini", changes + QStringList{"exports.p.encoding=windows-1251"}), "p", "out"))
            .files.at(0)
            .bytes.contains("name=\xc2\xee\xe8\xed"));
}

TEST_F(EngineReaders, TemplatesFollowMustache) {
    EXPECT_EQ(filled("{{ok}} {{#ok}}YES{{/ok}}{{^ok}}NO{{/ok}}"), "false NO");
    EXPECT_EQ(filled("{{#flags}}[{{.}}]{{/flags}} {{resist.fire}} {{flags}}"), "[true][false] 5 [true,false]");
    EXPECT_EQ(filled("a\n  {{! note }}\n{{=<% %>=}}\n<%#records%>\n<%id%>\n<%/records%>\nb"), "a\naxe\nb");
    for (const char* text :
         {"{{#recrods}}x{{/recrods}}", "{{=< >=}}<recrods>", "{{>recrods}}", "{{^recrods}}x{{/recrods}}"})
        EXPECT_TRUE(mentions(filled(text), "recrods")) << text;
}

} // namespace
} // namespace steelyard::test
