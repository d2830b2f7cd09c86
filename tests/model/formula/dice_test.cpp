// Kept and exploding dice, successes, and ranges of numbers.
#include "tests/model/fights/arena.h"

#include "model/import/cell_reading.h"

namespace steelyard::test {
namespace {

TEST(DicePools, HaveTheirKnownMeansAndOdds) {
    EXPECT_NEAR(number("mean(4d6kh3)"), 12.244599, 5e-7);
    EXPECT_NEAR(number("mean(8d10kh3)"), 24.766660, 5e-7);
    EXPECT_EQ(texts("mean(2d20kh1); mean(2d20kl1); mean(1d6!)", {}), "13.825 7.175 4.2");
    EXPECT_NEAR(number("odds(10d10cs>=8 >= 3)"), 0.617217, 5e-7);
    EXPECT_NEAR(number("odds(count(d >= 8 for d in 10d10) >= 3)"), 0.617217, 5e-7);
    // A ten succeeds and is rolled again, so one die gives 0.3 + 0.1 of itself.
    EXPECT_NEAR(number("mean(3d10!cs>7)"), 3 * 0.3 / 0.9, 1e-12);
    EXPECT_NEAR(number("odds(1d6! == 8)"), 1.0 / 36, 1e-15);
    EXPECT_EQ(number("odds(1d6! == 6)"), 0);
    EXPECT_NEAR(number("mean(40d20kh10) + mean(40d20kl30)"), 40 * 10.5, 1e-9);
}

TEST(DicePools, EverySpellingAgreesWithGoingThroughTheDice) {
    for (const QString kept : {"4d6kh3", "4D6K3", "4d6dl1", "4d6dl", "keep_highest(2 + 2, 6, 3)"})
        EXPECT_NEAR(number("odds(" + kept + " == 18)"), 21.0 / 1296, 1e-15) << kept.toStdString();
    EXPECT_NEAR(number("mean(5d8kh1)"), number("mean(max(d for d in 5d8))"), 1e-12);
    EXPECT_NEAR(number("mean(keep_lowest(3, 8, 1))"), number("mean(min(d for d in 3d8))"), 1e-12);
    EXPECT_NEAR(number("mean(2d4!kh1)"), number("mean(max(d for d in 2d4!))"), 1e-12);
    EXPECT_EQ(
        texts("mean(3d6kh9); mean(3d6kh0); mean(explode(2, 6)); mean(successes(6, 6, 5)); mean(roll_between(3, 8))",
              {}),
        "10.5 0 8.4 2 5.5");
}

TEST(DicePools, TheMarkOfAComparisonIsNoExplosion) {
    EXPECT_NEAR(number("odds(1d6!=3)"), 5.0 / 6, 1e-15);
    EXPECT_NEAR(number("odds(1d6!==3)"), 1.0 / 6, 1e-15);
    EXPECT_TRUE(mentions(text("mean(1d1!)"), "for ever"));
    EXPECT_TRUE(mentions(text("mean(sum(d for d in 4d6kh3))"), "one value"));
    EXPECT_TRUE(mentions(text("mean(5000d1000kh2500)"), "too many outcomes"));
}

TEST(DicePools, SampledRollsAgreeWithTheExactOdds) {
    constexpr int rolls = 20'000;
    SampledChance chance(Seed{7}, 1);
    for (int packed = 1; packed < 32; ++packed) {
        const DicePool pool{4, 3 + packed % 4, DiceRule::unpacked(packed)};
        const std::vector<long double> odds = *pool.odds();
        std::vector<double> seen(odds.size());
        for (int roll = 0; roll < rolls; ++roll)
            ++seen.at(static_cast<std::size_t>(chance.pool({}, pool)));
        for (std::size_t result = 0; result < odds.size(); ++result) {
            const double expected = static_cast<double>(odds[result]) * rolls;
            EXPECT_NEAR(seen[result], expected, 4.5 * std::sqrt(expected) + (expected > 0 ? 2 : 0))
                << pool.rule.text().toStdString();
        }
    }
}

TEST(DicePools, AFightIsSolvedWithThemAndItsLogNamesThem) {
    const Snapshot game = arena("{}", {"abilities.strike.effects[1].amount=8d10kh3", limitOf(1)});
    EXPECT_NEAR(exactly(game, "damage_dealt"), 24.766660, 5e-7);
    EXPECT_TRUE(tells(bout(game), "8d10kh3: "));
}

TEST(DicePools, ACellOfASheetMayHoldThem) {
    EXPECT_EQ(diceOf(u"4D6kh3 + 2"), "4d6kh3 + 2");
    EXPECT_EQ(diceOf(u"d6!"), "1d6!");
    EXPECT_EQ(diceOf(u"4d6dl1"), "4d6dl1");
    EXPECT_EQ(diceOf(u"d6 knives"), std::nullopt);
}

TEST(Ranges, IncludeBothEnds) {
    EXPECT_NEAR(number("sum(15 * 1.15 ^ n for n in range(0, 9))"), 304.5558, 5e-5);
    EXPECT_EQ(texts("count(range(1, 0)); sum(range(10, 1, -3)); count(x == 0.3 for x in range(0, 1, 0.1))", {}),
              "0 22 1");
    EXPECT_TRUE(mentions(text("sum(range(1, 5, 0))"), "not 0"));
}

} // namespace
} // namespace steelyard::test
