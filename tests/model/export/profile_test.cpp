#include "model/base/json.h"
#include "model/export/yaml_update.h"
#include "model/formats/tree.h"
#include "tests/support/exchange.h"

#include <QFileInfo>

#include <random>

namespace steelyard::test {
namespace {

class Profiles : public testing::Test {
protected:
    static Snapshot game(const QString& profile, const QStringList& changes = {}) {
        return with(
            project(R"({"@tables": {"own": {"fields": [{"id": "n", "type": "number"}, {"id": "word", "type": "text"},
            {"id": "list", "type": "list", "of": {"type": "text"}}, {"id": "map", "type": "map", "of": {"type": "integer"}}]}},
            "own": {"a": {"n": 1.5, "word": "x"}, "b": {"n": 2, "list": ["p"], "map": {"fire": 3}}, "c": {"n": 300, "list": ["p", "q"]}},
            "exports": {"p": )" +
                    profile + "}}"),
            changes);
    }
    QByteArray first(const Snapshot& snapshot) const { return must(prepared(snapshot, "p", out)).files.at(0).bytes; }
    QString refused(const Snapshot& snapshot) const { return refusal(prepared(snapshot, "p", out)); }

    Scratch scratch;
    QString out = scratch / "out";
};

TEST_F(Profiles, KeysComeFromFormulasForTheRecordsThatAreChosen) {
    EXPECT_EQ(json(first(game(R"({"parts": [{"file": "w.json", "table": "own", "where": "n < 100", "layout": "keyed",
        "keys": [{"key": "cost.gold", "value": "n * 2", "type": "int32"}, {"key": "Tag", "value": "id", "letters": "upper"}]}]})"))),
              json(R"({"a": {"cost": {"gold": 3}, "Tag": "A"}, "b": {"cost": {"gold": 4}, "Tag": "B"}})"));
}

TEST_F(Profiles, CsvWithNoGuardsKeepsTheDesignersOwnApostrophe) {
    for (const QString dialect : {R"("format": "unreal_csv")", R"("format": "csv", "unguarded": true)"}) {
        const Snapshot before = game(u'{' + dialect + R"(, "parts": [{"file": "w.csv", "table": "own"}]})");
        const Snapshot after = must(setValue(before, path("own.a.word"), QString("'=A1")));
        EXPECT_EQ(must(readThrough(before, "p", written(after, "p", out))).after.value(path("own.a.word")).text(),
                  "'=A1");
    }
}

TEST_F(Profiles, ListsOfAnyLengthAreArraysAndUnityGetsAnObjectWithoutMaps) {
    const QString parts =
        R"("parts": [{"file": "w.json", "table": "own", "keys": [{"key": "list", "value": "list"}, {"key": "map", "value": "map"}]}]})";
    EXPECT_EQ(json(first(game("{" + parts))),
              json(R"([{"list": []}, {"list": ["p"], "map": {"fire": 3}}, {"list": ["p", "q"]}])"));
    EXPECT_EQ(
        json(first(game(R"({"format": "unity", )" + parts))),
        json(
            R"({"own": [{"list": []}, {"list": ["p"], "map": [{"key": "fire", "value": 3}]}, {"list": ["p", "q"]}]})"));
}

TEST_F(Profiles, AFaultIsNamedAndStopsTheExport) {
    const Snapshot base = game(
        R"({"format": "ini", "parts": [{"file": "{id}.ini", "table": "own", "keys": [{"key": "K", "value": "n"}]}]})");
    EXPECT_EQ(must(prepared(base, "p", out)).files.size(), 3U);
    EXPECT_TRUE(
        mentions(refused(with(base, {"exports.p.parts[1].keys[1].value=n +"})), "exports.p.parts[1].keys[1].value"));
    EXPECT_TRUE(mentions(refused(with(base, {"exports.p.parts[1].keys[1].type=int32"})), "own.a, key K"));
    EXPECT_TRUE(
        mentions(refused(with(base, {"exports.p.parts[1].keys[1].type=byte", "own.a.n=1"})), "own.c, key K: 300"));
    const Snapshot words = with(base, {"exports.p.parts[1].keys[1].value=word"});
    EXPECT_TRUE(mentions(refused(with(words, {"own.a.word=剣", "exports.p.encoding=windows-1251"})), "剣"));
    EXPECT_TRUE(mentions(refused(must(setValue(words, path("own.a.word"), "two\nlines"))), "own.a"));
}

TEST_F(Profiles, NoIdMakesAPathOutsideTheFolder) {
    const Snapshot base = game(R"({"parts": [{"file": "{id}.json", "table": "own", "layout": "alone"}]})");
    for (const char* id : {"../up", "/root", "..\\up", "C:x", "a/../../b", "CON"})
        EXPECT_TRUE(mentions(refused(must(addRecord(base, TableId("own"), RecordId(id)))), "file")) << id;
    EXPECT_TRUE(mentions(refused(with(base, {"exports.p.parts[1].file=../{id}.json"})), "file"));
}

TEST_F(Profiles, EncodingBomAndDecimalMarkAreSettings) {
    const Snapshot medic =
        must(addRecord(game(R"({"format": "pascal_ini", "decimal": "comma", "crlf": true, "encoding": "windows-1251",
        "parts": [{"file": "w.ini", "table": "own", "where": "n == 0.5", "keys": [{"key": "K", "value": "n"}]}]})"),
                       TableId("own"), RecordId("Медик"), Data::Map{{"n", 0.5}}));
    EXPECT_EQ(first(medic), "[\xcc\xe5\xe4\xe8\xea]\r\nK=0,5\r\n");
    EXPECT_EQ(first(with(medic, {"exports.p.encoding=utf-8", "exports.p.bom=true", "exports.p.decimal=point"})),
              "\xef\xbb\xbf[Медик]\r\nK=0.5\r\n");
}

TEST_F(Profiles, UpdatingAnIniFileChangesOnlyTheMappedValues) {
    const QByteArray old = "; mine\r\n[Other]\r\nK=9\r\n\r\n[B]\r\nfirst=1\r\nk = 7 ; why\r\nlast=2\r\n";
    must(writeFiles({{out + "/w.ini", old}}));
    EXPECT_EQ(
        first(game(
            R"({"format": "ini", "parts": [{"file": "w.ini", "table": "own", "where": "n == 2", "keys": [{"key": "K", "value": "n"}]}]})")),
        QByteArray(old).replace("= 7", "= 2"));
}

TEST_F(Profiles, StaleFilesAreThoseThatAreMissingOrDiffer) {
    const Snapshot base = game(R"({"parts": [{"file": "{id}.json", "table": "own", "layout": "alone"}]})");
    EXPECT_EQ(staleFiles(must(prepared(base, "p", out)).files).size(), 3U);
    written(base, "p", out);
    EXPECT_TRUE(staleFiles(must(prepared(base, "p", out)).files).empty());
    const std::vector<FileContent> stale = staleFiles(must(prepared(with(base, {"own.b.n=3"}), "p", out)).files);
    ASSERT_EQ(stale.size(), 1U);
    EXPECT_EQ(QFileInfo(stale.front().path).fileName(), "b.json");
}

TEST(Yaml, AnUpdateKeepsCommentsOrderAndUnknownKeys) {
    const QString old =
        "# top\nz: 1   # why\nmine: [a, b]\nnest:\n  # inner\n  rate: 0.50\n  list:\n  - x\n  - y\nend: 'q'\n";
    EXPECT_EQ(must(updateYaml(old, json(R"({"nest": {"rate": 0.5}, "end": "q"})"))), old);
    EXPECT_EQ(must(updateYaml(old, json(R"({"nest": {"rate": 0.75}, "z": 2})"))),
              QString(old).replace("0.50", "0.75").replace("z: 1", "z: 2"));
    const QString grown = must(updateYaml(old, json(R"({"nest": {"list": ["x"], "fresh": true}})")));
    const Data read = must(readDocument("w.yml", grown.toUtf8()))->tree()->valueOf(NodeId::Root).typed;
    EXPECT_EQ(read[u"nest"], json(R"({"rate": 0.5, "list": ["x"], "fresh": true})"));
    EXPECT_TRUE(mentions(grown, "  # inner\n  rate: 0.50\n"));
    EXPECT_FALSE(updateYaml("a: &shared 1\nb: *shared\n", json(R"({"a": 2})")));
}

/// Records full of the values that formats tend to spoil.
class AwkwardRecords {
public:
    explicit AwkwardRecords(unsigned seed) : m_random(seed) {}

    Snapshot fill(Snapshot game, bool mayBreakLines) {
        for (int i = 0; i < 6; ++i) {
            Data::List list(m_random() % 3);
            std::ranges::generate(list, [&] { return Data(word(mayBreakLines)); });
            // One draw a statement, since compilers differ in the order in which they work out arguments.
            const double digits = static_cast<double>(m_random() % 100'000) - 50'000;
            const double fraction = std::ldexp(digits, static_cast<int>(m_random() % 12) - 10);
            const auto shift = 1 + m_random() % 63;
            const auto big = static_cast<qint64>(m_random() >> shift);
            Data fields = Data::Map{{"word", word(mayBreakLines)},
                                    {"n", Data::fromNumber(fraction)},
                                    {"big", big},
                                    {"on", m_random() % 2 == 0}};
            if (!list.empty())
                fields = fields.with("list", list);
            game = must(addRecord(game, TableId("own"),
                                  RecordId(QStringList{"005", "5", "1E3", "меч", "true", "a-b"}[i]), fields));
        }
        return game;
    }

private:
    QString word(bool mayBreakLines) {
        static const QStringList pieces{"a", "Меч", "剣", "😀", "\"", "'", ",",   ";",   "=",  "#",    ": ", "\\", "%",
                                        "[", "]",   "{",  "(",  ")",  "-", "007", "1.5", "no", "null", "&x", "<b>"};
        QString made = pieces[static_cast<qsizetype>(m_random() % pieces.size())];
        for (auto more = m_random() % 4; more > 0; --more) {
            made += mayBreakLines && m_random() % 6 == 0 ? "\n" : "";
            made += pieces[static_cast<qsizetype>(m_random() % pieces.size())];
        }
        return made.trimmed();
    }

    std::mt19937_64 m_random;
};

Snapshot awkwardTable() {
    return project(
        R"({"@tables": {"own": {"fields": [{"id": "word", "type": "text"}, {"id": "n", "type": "number"}, {"id": "big", "type": "integer"},
        {"id": "on", "type": "boolean"}, {"id": "list", "type": "list", "of": {"type": "text"}}]}}})");
}

TEST(RoundTrip, WholeTablesComeBackAsTheyWere) {
    const Scratch scratch;
    for (unsigned seed = 0; seed < 40; ++seed) {
        const Snapshot game = AwkwardRecords(seed).fill(awkwardTable(), true);
        for (const auto& [name, format] : plainFormats()) {
            const QString file = scratch.write(
                "own." + name, must(prepareExport(game, {format, {TableId("own")}, "out"})).front().bytes);
            EXPECT_TRUE(sameContent(must(imported(awkwardTable(), file, "own")), game))
                << name.toStdString() << ", seed " << seed;
        }
    }
}

TEST(RoundTrip, AProfileReadsBackWhatItWrote) {
    for (const QString format : {"json", "unity", "unreal_json", "unreal_csv", "ini", "pascal_ini", "godot", "yaml",
                                 "csv", "xlsx", "sqlite"}) {
        const Snapshot empty =
            project(R"({"exports": {"p": {"format": ")" + format +
                        R"(", "anew": true, "encoding": "utf-8", "parts": [{"file": "own.dat", "table": "own"}]}}})",
                    awkwardTable());
        const Scratch scratch;
        for (unsigned seed = 0; seed < 20; ++seed) {
            const Snapshot game = AwkwardRecords(seed).fill(empty, !format.endsWith("ini"));
            EXPECT_TRUE(sameContent(must(readThrough(empty, "p", written(game, "p", scratch / "out"))).after, game))
                << format.toStdString() << ", seed " << seed;
        }
    }
}

} // namespace
} // namespace steelyard::test
