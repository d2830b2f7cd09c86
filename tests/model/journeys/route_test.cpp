// Journeys along a route of areas and fights, with companions, shops and drops.
#include "tests/model/journeys/road.h"

namespace steelyard::test {
namespace {

/// Two wins cross the field, whose `b` falls at once. The boss strikes for 10, and takes a player of level 4.
Snapshot touring(const QStringList& changes = {}) {
    const QString records = R"({
        "characters": {"boss": {"stats": {"health": 400}, "priorities": [{"ability": "strike"}]}, "friend": {"based_on": "a"}},
        "fights": {"lair": {"sides": [{"members": ["a"]}, {"members": ["boss"]}]}},
        "items": {"sword": {"kind": "arm", "price": 30, "modifiers": [{"stat": "power", "amount": 30}]}},
        "areas": {"town": {"shop": [{"item": "sword", "price": 5}]}, "field": {"encounters": [{"fight": "f"}]}}})";
    return road(
        QStringList{"journeys.j.character=a", "characters.a.stats.power=10 * (owner.levels.xp - 1)",
                    "characters.b.stats.health=1", "journeys.j.gear_policy=best", "journeys.j.power=owner.power",
                    setActivity(R"(route=[{"area": "field"}, {"fight": "lair"}])"), setActivity("wins_to_cross=2")} +
            changes,
        records);
}

TEST(Route, ThePlayerTrainsInTheLastAreaUntilReadyAndThatIsAWall) {
    const JourneyResult result = travelled(touring());
    EXPECT_EQ(result.ending(), JourneyEnding::RouteDone);
    // Level 4 takes 75 XP, which is eight kills, and the boss is the ninth.
    EXPECT_EQ(number("journeys.j.kills", touring()), 9);
    ASSERT_EQ(result.stages.size(), 2U);
    EXPECT_EQ(result.stages[1].levelOnArrival, 1);
    EXPECT_EQ(result.stages[1].levelAtStart, 4);
    ASSERT_EQ(result.walls.size(), 1U);
    EXPECT_TRUE(mentions(result.describe(result.walls[0]), "the player trains from level 1 to 4"));
}

TEST(Route, AFightThatCannotBeWonIsWhereItEnds) {
    const JourneyResult result = travelled(touring({"characters.boss.stats.health=9000"}));
    EXPECT_EQ(result.stages.at(1).passedShare, 0);
    EXPECT_EQ(result.walls.at(0).place, path("fights.lair"));
}

TEST(Route, AShopSellsAtItsOwnPriceOnceItIsReached) {
    const QString rich = "journeys.j.start_money=6";
    const Snapshot early =
        touring({rich, setActivity(R"(route=[{"area": "field"}, {"area": "town"}, {"fight": "lair"}])")});
    EXPECT_EQ(texts("journeys.j.kills; journeys.j.money", early), "3 1");
    const Snapshot late =
        touring({rich, setActivity(R"(route=[{"area": "field"}, {"fight": "lair"}, {"area": "town"}])")});
    EXPECT_EQ(number("journeys.j.kills", late), 9);
}

TEST(Route, WhatTheBeatenDropIsWorn) {
    EXPECT_EQ(number("journeys.j.kills", touring({R"(characters.b.drops=[{"item": "sword"}])"})), 3);
}

TEST(Route, CompanionsFightAtThePlayersLevel) {
    // At level 1 two deal 20 a round for ten rounds, and one 10 for ten more: 300. At level 2 it is 600.
    EXPECT_EQ(travelled(touring({"journeys.j.companions=friend"})).stages.at(1).levelAtStart, 2);
}

TEST(Route, EncountersComeByTheirWeights) {
    const Snapshot game = with(project(R"({"fights": {"g": {"based_on": "f"}}})", touring()),
                               {R"(areas.field.encounters[2]={"fight": "g", "weight": 3})", "tracks.xp.curve=1e9",
                                setActivity(R"(route=[{"area": "field"}])"), setActivity("wins_to_cross=4000"),
                                setActivity("income=if(activity.fight == fights.g, 1, 0)")});
    EXPECT_NEAR(number("journeys.j.money", game), 3000, 4 * std::sqrt(4000 * 0.75 * 0.25));
}

} // namespace
} // namespace steelyard::test
