// The commands for ladders, recipes, random gear, areas and economies.
#include "tests/app/program.h"

namespace steelyard::test {
namespace {

TEST(EconomyCommands, PrintTheSamplesFigures) {
    EXPECT_EQ(json(output({"ladder", "sample:idle", "temper", "--json"}))[u"levels"].list().at(2)[u"tries"][u"p90"],
              Data(37));
    EXPECT_TRUE(mentions(output({"recipes", "sample:idle"}), "It costs 29 and brings 30. (recipes.forge)"));
    EXPECT_TRUE(mentions(output({"recipes", "sample:idle", "items.sword", "--gather"}), "6 Ore: gathered; 120 s"));
    EXPECT_NEAR(json(output({"loot", "sample:idle", "shards", "--json"}))[u"set"][u"mean_tries"].number(), 21.971665,
                5e-7);
    EXPECT_EQ(json(output({"rolls", "sample:idle", "magic_sword", "--json"}))[u"wanted_odds"][u"margin"], Data(0));
    EXPECT_TRUE(mentions(output({"journey", "sample:idle", "clicker", "--beside", "shrewd"}), "Shrewd clicker"));
    const Data economy = json(output({"journey", "sample:idle", "clicker", "--json"}))[u"economy"];
    EXPECT_EQ(economy[u"bought"][u"purchases.smelter"][u"value"], Data(9));
}

TEST(EconomyCommands, SheetsFillAreasAndLaddersOrChangeNothing) {
    const Scratch scratch;
    const QString game = scratch / "game.steelyard";
    output({"new", game, "--from", "sample:idle"});
    output({"set-areas", game, scratch.write("a.csv", "Area;Enemy;Levels;Weight\r\nMine;2 Golem;;0,5\r\n")});
    const QString listed = output({"areas", game});
    EXPECT_TRUE(mentions(listed, "Mine\t2 Golem\t\t0.5"));
    EXPECT_TRUE(mentions(launch({"set-areas", game, scratch.write("b.csv", "Area,Enemy\nMine,Golem\nPit,Troll\n")}).err,
                         "b.csv: row 3, Enemies"));
    EXPECT_EQ(output({"areas", game}), listed);
    output({"set-ladder", game, "temper", scratch.write("c.csv", "Level,Chance,Price\n1,20%,7\n")});
    EXPECT_EQ(output({"eval", game, "upgrades.temper.mean_cost(1)"}).trimmed(), "35");
}

TEST(EconomyCommands, TheTunerMeetsAGoalOnAPurchasesTime) {
    const Scratch scratch;
    const QString game = scratch / "game.steelyard";
    output({"new", game, "--from", "sample:idle"});
    output({"set", game, "goals.first_rebirth.min=280", "goals.temper_tries.max=20"});
    output({"tune", game, "--tuning", "pace", "--apply"});
    EXPECT_GE(output({"eval", game, "journeys.prestige.seconds_to_buy(purchases.rebirth, 1)"}).toDouble(), 280);
    EXPECT_LE(output({"eval", game, "upgrades.temper.tries_for(3, 90%)"}).toDouble(), 20);
}

} // namespace
} // namespace steelyard::test
