#include "model/formats/format.h"
#include "model/store/location.h"
#include "tests/app/program.h"
#include "tests/support/exchange.h"

namespace steelyard::test {
namespace {

TEST(SampleProfiles, ASaveIsReadBackAsACharacter) {
    const Scratch scratch;
    written(sample("shooter"), "saves", scratch / "saves");
    const Snapshot game = must(readThrough(sample("shooter"), "saves",
                                           scratch.write("newcomer.ini", bytesOf(scratch / "saves/veteran.ini"))))
                              .after;
    EXPECT_EQ(game.value(path("characters.newcomer.class")), Data("gunner"));
    for (const QString stat : {"strength", "vitality", "accuracy", "carry", "speed"})
        EXPECT_EQ(number("characters.newcomer.natural." + stat, game),
                  number("characters.veteran.natural." + stat, game));
    EXPECT_EQ(number("characters.newcomer.ranks.marksmanship", game), 5);
}

TEST(SampleProfiles, AValuePastAByteStopsTheExportAndLeavesTheOldFiles) {
    const Scratch scratch;
    const QStringList command{"export", "sample:shooter", "--profile", "saves", "--out", scratch / "saves"};
    EXPECT_EQ(launch(command + QStringList{"--check"}).status, 1);
    output(command);
    const Finished run = launch(command + QStringList{"--set", "characters.destroyer.ranks.athletics=6", "--set",
                                                      "characters.veteran.experience=1"});
    EXPECT_EQ(run.status, 2);
    EXPECT_TRUE(mentions(run.err, "characters.destroyer, key Pers_Atlet: 260"));
    EXPECT_EQ(launch(command + QStringList{"--check"}).status, 0);
    EXPECT_EQ(launch(command + QStringList{"--check", "--set", "characters.veteran.experience=1"}).status, 1);
}

TEST(SampleProfiles, SpiceGetsItsOwnShapeOfJson) {
    const Data sword = json(must(prepared(sample("spice"), "spice_json", "out")).files.at(0).bytes)[u"Holdable"][u"1"];
    EXPECT_EQ(sword[u"uid"], Data("bleeding_sword"));
    EXPECT_EQ(sword[u"skill_req"], json(R"({"VITAISM": 15})"));
    EXPECT_EQ(sword[u"rarity"], Data("COMMON"));
    EXPECT_EQ(sword[u"abilities"][u"abilities_list"][u"1"][u"ability"], Data("falcon_punch"));
}

TEST(SampleProfiles, ThePluginsFilesGoBothWays) {
    const Scratch scratch;
    const QString game = scratch / "game.steelyard";
    const QString plugin = scratch / "plugin";
    output({"new", game, "--from", "sample:elitemobs"});
    output({"export", game, "--profile", "plugin", "--out", plugin});
    output({"import", game, plugin, "--profile", "plugin"});
    EXPECT_TRUE(sameContent(must(readProject(game)), sample("elitemobs")));
    for (const char* file : {"skills.yml", "AntiExploit.yml", "skillbonuses/swords_lacerate.yml"}) {
        const DocumentPtr document = must(readDocument(file, bytesOf(plugin + u'/' + file)));
        EXPECT_FALSE(document->tree()->children(NodeId::Root).empty()) << file;
    }

    const QByteArray king =
        "# Mine\nname: King\nlevel: dynamic\nhealthMultiplier: 10\ndamageMultiplier: 2\nentityType: ZOMBIE\n";
    scratch.write("plugin/custombosses/king.yml", king);
    output({"import", game, plugin, "--profile", "plugin"});
    EXPECT_EQ(
        output({"eval", game, "characters.king.sheet.health == 10 * mob_health(characters.king.sheet.mob_level)"}),
        "true");
    output({"export", game, "--profile", "plugin", "--out", plugin});
    EXPECT_TRUE(bytesOf(plugin + "/custombosses/king.yml").startsWith(king));
}

TEST(SampleProfiles, ThePluginsExportWarnsOfNumbersThatItCannotCarry) {
    const auto warnings = [](const QStringList& changes) {
        return must(prepared(with(sample("elitemobs"), changes), "plugin", "out")).warnings.join(u'\n');
    };
    EXPECT_EQ(warnings({}), "");
    EXPECT_TRUE(mentions(warnings({"constants.xp_curve_factor.value=9"}), "xp_curve_factor"));
    EXPECT_TRUE(mentions(warnings({"perks.swords_lacerate.baseValue=9"}), "ignores"));
}

} // namespace
} // namespace steelyard::test
