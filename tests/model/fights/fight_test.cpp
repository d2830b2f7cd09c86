#include "tests/support/fights.h"

namespace steelyard::test {
namespace {

std::shared_ptr<const FightResult> duels(const Snapshot& game, std::int64_t runs, int threads = 0,
                                         Seed seed = Seed{1}) {
    return sampled(game, "duel", runs, threads, seed);
}

Snapshot duelWith(const QString& rule, const QStringList& changes = {}) {
    return with(sample("starter"), QStringList{"formulas.attack.text=" + rule} + changes);
}

TEST(Fight, TheStarterDuelAgreesWithItsExactSolution) {
    const auto result = duels(sample("starter"), 400'000);
    EXPECT_NEAR(result->winRate().value, 0.715291, 4 * std::sqrt(0.715291 * 0.284709 / 400'000));
    EXPECT_NEAR(result->meanDuration().value, 9.2362, 2 * result->meanDuration().margin);
}

TEST(Fight, TheThreadCountChangesNothingAndTheSeedDoes) {
    const Snapshot game = sample("starter");
    const auto one = duels(game, 20'001, 1);
    EXPECT_EQ(one->runs, 20'001);
    EXPECT_EQ(duels(game, 20'001, 3)->winsBySide, one->winsBySide);
    EXPECT_EQ(duels(game, 20'001, 3)->meanDuration().value, one->meanDuration().value);
    EXPECT_NE(duels(game, 20'001, 1, Seed{2})->meanDuration().value, one->meanDuration().value);
}

TEST(Fight, FixedDamageEndsOnTheComputedRound) {
    // 58 health falls to the fifth hit of 12, before the brigand's own fifth.
    const auto result = duels(duelWith("damage = 12"), 10);
    EXPECT_EQ(result->winRate().value, 1);
    EXPECT_EQ(result->meanDuration().value, 5);
}

TEST(Fight, TheTimeLimitMakesADraw) {
    const auto result = duels(duelWith("hit = false\ndamage = 99"), 10);
    EXPECT_EQ(result->drawRate().value, 1);
    EXPECT_EQ(result->meanDuration().value, 300);
}

TEST(Fight, TwoStrikesEachAtSixtyPercent) {
    const auto result = duels(duelWith("hit = chance(60%)\ndamage = 999", {"fights.duel.time_limit=2"}), 100'000);
    EXPECT_NEAR(1 - result->lossRate().value, 0.7216, 0.006);
}

TEST(Fight, RulesReadCurrentAndHighestPools) {
    // The hero deals 29, 14.5, 7.25 … and never the last point, so nobody falls.
    EXPECT_EQ(duels(duelWith("damage = defender.health / 2", {"fights.duel.time_limit=20"}), 1)->drawRate().value, 1);
    EXPECT_EQ(duels(duelWith("damage = defender.health.max / 2"), 1)->meanDuration().value, 2);
}

TEST(Fight, APriorityListHealsOnlyWhenItsConditionHolds) {
    const Snapshot game = with(
        project(R"({"abilities": {"mend": {"effects": [{"do": "restore", "amount": 999}]}}})", duelWith("damage = 20")),
        {R"(characters.hero.priorities=[{"ability": "mend", "target": "self", "condition": "attacker.health <= 20"}, {"ability": "attack"}])"});
    // Two hits, a heal in the third round, and the third hit in the fourth.
    EXPECT_EQ(duels(game, 1)->meanDuration().value, 4);
    EXPECT_EQ(duels(game, 1)->winRate().value, 1);
}

TEST(Fight, APartyActsInOrder) {
    const Snapshot game = duelWith("damage = 10", {"fights.duel.sides[2].members=brigand, brigand"});
    EXPECT_EQ(duels(game, 1)->winRate(1).value, 1);
    EXPECT_EQ(duels(game, 1)->meanDuration().value, 3);
}

TEST(Fight, AReplayIsTheRunThatWasSampled) {
    const Snapshot game = sample("starter");
    std::int64_t wins = 0;
    double rounds = 0;
    for (int run = 0; run < 50; ++run) {
        const FightLog log = replay(game, "duel", run);
        wins += log.winner() == u"Hero" ? 1 : 0;
        rounds += toSeconds(log.outcome.duration);
    }
    EXPECT_EQ(duels(game, 50)->winsBySide[0], wins);
    EXPECT_EQ(duels(game, 50)->meanDuration().value, rounds / 50);
}

TEST(Fight, VariantsMeetTheSameLuck) {
    const auto attackRolls = [](const Snapshot& game) {
        QStringList rolls;
        for (const LoggedEvent& attack : eventsOf(replay(game, "duel", 3), EventKind::Rule))
            rolls << attack.steps.front().second.text();
        return rolls.first(8);
    };
    EXPECT_EQ(attackRolls(sample("starter")), attackRolls(with(sample("starter"), {"items.longsword.damage=3d2"})));
}

TEST(Fight, AnErrorInMidFightNamesItsPlace) {
    EXPECT_EQ(text("fights.duel.win_rate", duelWith("roll = 1d20\ndamage = 1 / (20 - roll)")),
              "error: formulas.attack.text, line 2, column 12: division by zero (in run 1)");
}

} // namespace
} // namespace steelyard::test
