// The commands for fights and journeys.

#include "model/base/number_text.h"
#include "tests/app/program.h"

namespace steelyard::test {
namespace {

const QStringList evenBlows{"--set", "formulas.attack.text=damage = 12"};

TEST(FightCommand, PrintsTheResultsAndANotableRunIsTheRunOfItsNumber) {
    const Data result = json(output(QStringList{"fight", "sample:starter", "duel", "--json"} + evenBlows));
    EXPECT_EQ(result[u"method"].text(), "exact");
    EXPECT_EQ(result[u"hits_to_kill"].number(), 5);
    EXPECT_EQ(result[u"characters"][u"2"][u"damage_by"][u"abilities.attack"].number(), 48);
    EXPECT_TRUE(mentions(output(QStringList{"fight", "sample:starter", "duel"} + evenBlows), "Wins: Hero, 100.0%"));

    const QStringList duel{"fight", "sample:starter", "duel", "--runs", "500"};
    const Data lengths = json(output(duel + QStringList{"--json"}))[u"durations"];
    const Data longest = json(output(duel + QStringList{"--log", "longest", "--json"}));
    EXPECT_EQ(longest[u"duration"], lengths.list().back()[u"duration"]);
    EXPECT_EQ(json(output(duel + QStringList{"--log", numberText(longest[u"run"].number()), "--json"})), longest);
    EXPECT_TRUE(mentions(output(duel + QStringList{"--log", "1"}), "[1d20: "));
}

TEST(FightCommand, CastsARecordAndRefusesWhatCannotBeCast) {
    const QStringList duel{"fight", "sample:starter", "duel"};
    EXPECT_TRUE(
        mentions(output(duel + QStringList{"--first", "items.maul", "--second", "characters.scout", "--log", "1"}),
                 "Hero uses Attack (Maul) on Scout"));
    const Finished refused = launch(duel + QStringList{"--first", "stats.armor"});
    EXPECT_EQ(refused.status, 2);
    EXPECT_TRUE(mentions(refused.err, "only a character, an item"));
}

TEST(CompareCommand, ListsThePeers) {
    const Data result = json(output({"compare", "sample:starter", "items.maul", "--on", "hero", "--against", "brigand",
                                     "--json", "--set", "formulas.attack.text=damage = mean(weapon.damage)"}));
    const Data::List& peers = result[u"peers"].list();
    const auto maul = std::ranges::find(peers, "items.maul", [](const Data& peer) { return peer[u"record"].text(); });
    ASSERT_NE(maul, peers.end());
    EXPECT_EQ((*maul)[u"time_to_kill"].number(), 9);
    EXPECT_TRUE(mentions(output({"compare", "sample:starter", "classes.rogue"}), "Time to kill (rounds)"));
}

TEST(JourneyCommands, PrintWallsACurveAndOneKill) {
    const QStringList steep{"--set", R"(tracks.level.xp={"6": 30000})"};
    const Data wall =
        json(output(QStringList{"journey", "sample:starter", "road_to_ten", "--json"} + steep))[u"walls"][u"1"];
    EXPECT_EQ(wall[u"level"].number(), 6);
    EXPECT_EQ(wall[u"rule"].text(), "tracks.level.xp[6]");
    EXPECT_EQ(json(output(QStringList{"curve", "sample:starter", "level", "--json"} + steep))[u"levels"][u"7"][u"total"]
                  .number(),
              5500 + 30000);
    EXPECT_TRUE(mentions(output({"reward", "sample:starter", "road_to_ten", "--level", "level=4"}),
                         "Level 4: 100 XP; kills for a level: 16"));
    EXPECT_EQ(launch({"reward", "sample:starter", "road_to_ten", "--level", "nonesuch=4"}).status, 2);
}

} // namespace
} // namespace steelyard::test
