#include "tests/support/projects.h"

namespace steelyard::test {
namespace {

/// 10 XP a kill, a kill a minute, and 25 XP a level.
Snapshot grind(const QStringList& changes = {}) {
    return with(
        project(R"({"tracks": {"xp": {"curve": 25, "max_level": 5}}, "formulas": {"reward": {"text": "activity.xp"}},
        "journeys": {"j": {"tracks": ["xp"], "reward": "reward", "activities": [{"kill_time": 60, "values": {"xp": 10}}]}}})"),
        changes);
}

TEST(Journey, SpareXpCarriesOverAndMayPayForSeveralLevels) {
    EXPECT_EQ(text("journeys.j.kills_to(tracks.xp, 1)", grind()), "0");
    EXPECT_EQ(text("journeys.j.kills_to(tracks.xp, 2)", grind()), "3");
    EXPECT_EQ(text("journeys.j.kills_to(tracks.xp, 3)", grind()), "5");
    EXPECT_EQ(number("journeys.j.hours_to(tracks.xp, 5)", grind()), 10.0 / 60);
    EXPECT_EQ(text("journeys.j.level_after(tracks.xp, 1)", grind({"journeys.j.activities[1].values.xp=80"})), "4");
}

TEST(Journey, ALevelThatIsNeverReachedIsAnErrorThatSaysWhy) {
    EXPECT_TRUE(mentions(text("journeys.j.kills_to(tracks.xp, 6)", grind()), "highest level"));
    EXPECT_TRUE(mentions(text("journeys.j.kills_to(tracks.xp, 2)", grind({"formulas.reward.text=0"})), "time limit"));
    EXPECT_TRUE(mentions(text("journeys.j.kills", grind({"journeys.j.activities[1].kill_time=0"})), "kill_time"));
}

TEST(Journey, TheFirstActivityWhoseConditionHoldsIsTaken) {
    const Snapshot game =
        grind({R"(journeys.j.activities=[{"condition": "player.xp >= 2", "kill_time": 60, "values": {"xp": 100}},
        {"kill_time": 60, "values": {"xp": 10}}])"});
    EXPECT_EQ(text("journeys.j.kills", game), "4");
}

TEST(Journey, TheKillThatExceedsALimitStartsALock) {
    // Kills 1 and 2 pay, 3 starts a lock until minute 8, and kill 8 is the first of a new count.
    const Snapshot game = grind({R"(journeys.j.limits=[{"kills": 2, "window": 300}])"});
    EXPECT_EQ(text("journeys.j.kills_to(tracks.xp, 2)", game), "8");
    // A kill exactly one window old has left the window.
    EXPECT_EQ(text("journeys.j.kills", with(game, {"journeys.j.limits[1].window=120"})), "10");
}

TEST(Journey, RulesThatReadTheClockRunForEveryKill) {
    EXPECT_EQ(text("journeys.j.kills_to(tracks.xp, 2)", grind({"formulas.reward.text=journey.kills"})), "7");
}

TEST(Journey, APopulationGivesItsMedian) {
    // A 10% drop has a median of 7 tries: 0.9^6 is 0.53 and 0.9^7 is 0.48.
    const Snapshot game =
        grind({"journeys.j.activities[1].values.xp=if(chance(10%), 25, 0)", "journeys.j.players=8001"});
    EXPECT_EQ(text("journeys.j.kills_to(tracks.xp, 2)", game), "7");
}

} // namespace
} // namespace steelyard::test
