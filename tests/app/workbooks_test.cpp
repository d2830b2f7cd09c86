#include "tests/app/program.h"

namespace steelyard::test {
namespace {

TEST(WorkbookCommands, LeadFromASheetToARankingWithTheDesignersOwnRoles) {
    const Scratch scratch;
    const QString book = scratch.write("b.xlsx", bytesOf(sourcePath("docs/examples/bestiary.xlsx")));
    const QString game = scratch / "b.steelyard";
    EXPECT_TRUE(
        mentions(output({"start", game, book, "--dry-run"}), "Live, and equal to the workbook's saved values: 87"));
    EXPECT_FALSE(QFileInfo::exists(game));
    EXPECT_TRUE(mentions(launch({"start", game, book, "--column", "Creatures!Name=stat"}).err, "name"));
    EXPECT_FALSE(QFileInfo::exists(game));

    output({"start", game, book, "--column", "Creatures!Stamina=health", "--table", "XP=other", "--shape", "sum"});
    EXPECT_EQ(output({"get", game, "stats.stamina.kind"}), "vital");
    EXPECT_EQ(output({"get", game, "characters.cobble.stats.stamina", "--formula"}),
              "round_down(hp * level / 25) + 10");
    EXPECT_EQ(output({"rank", game, "everyone"}).count(u'\n'), 11);
    EXPECT_TRUE(mentions(output({"checklist", game}), "[ ] A track with an XP curve → tracks.level.curve"));
    EXPECT_TRUE(mentions(output({"steps", game, "attack_rule", "--ability", "bonfire"}).simplified(), "power 100"));
    EXPECT_EQ(launch({"start", game, book}).status, 2);

    output(
        {"columns", game, "abilities", "--add", "Power * Uses", "--title", "All uses", "--format", "All uses=#,##0"});
    EXPECT_TRUE(mentions(output({"table", game, "abilities"}).simplified(), "bump Physical 50 100% 50 1,500"));
    output({"set", game, "--differ", "abilities.bump.expected_power=1"});
    EXPECT_EQ(output({"eval", game, "abilities.bump.expected_power", "=FLOOR(Abilities.Trample.Expected power, 10)"}),
              "1\t70");
}

TEST(WorkbookCommands, AnUnknownNameSuggestsTheNearest) {
    EXPECT_TRUE(mentions(launch({"eval", "sample:starter", "items.longswrod.price"}).err, "did you mean longsword?"));
    EXPECT_EQ(output({"eval", "sample:starter", "=FLOOR(17/5, 1)"}), "3");
}

} // namespace
} // namespace steelyard::test
