// The right values of the sample `idle`.
#include "tests/support/projects.h"

#include "model/journeys/economy_result.h"
#include "model/journeys/journey_study.h"

namespace steelyard::test {
namespace {

TEST(Idle, TheClickerSavesForTheCheapest) {
    const Snapshot game = sample("idle");
    EXPECT_NEAR(number("journeys.clicker.earned(currencies.gold)", game), 3897.7, 1e-8);
    EXPECT_NEAR(number("journeys.clicker.left(currencies.gold)", game), 154.6412, 5e-5);
    EXPECT_EQ(texts("journeys.clicker.bought(purchases.miner); journeys.clicker.bought(purchases.smelter); "
                    "journeys.clicker.bought(purchases.foundry)",
                    game),
              "22 9 0");
    const auto result = must(Evaluator().run<JourneyStudy>(game, RecordId("clicker")));
    EXPECT_TRUE(result->isExact);
    ASSERT_EQ(economyNotes(*result).size(), 1U);
    EXPECT_EQ(economyNotes(*result).front().text, "Nobody buys Foundry.");
}

TEST(Idle, TenThousandMillionSecondsTakeAStepForEachPurchase) {
    const Snapshot game = with(
        sample("idle"), {"constants.clicker_seconds.value=1e10", R"(journeys.clicker.buys=[{"purchase": "miner"}])"});
    EXPECT_NEAR(number("journeys.clicker.earned(currencies.gold)", game), 153'308'849'166, 1);
}

TEST(Idle, ResetsKeepTheirBonus) {
    for (const auto& [nth, seconds] : {std::pair(1, 203), std::pair(2, 387), std::pair(3, 556)})
        EXPECT_EQ(number(QString("journeys.prestige.seconds_to_buy(purchases.rebirth, %1)").arg(nth), sample("idle")),
                  seconds);
}

TEST(Idle, EnergyRefillsOfflineUpToItsCap) {
    EXPECT_EQ(texts("journeys.daily.kills; with(logins_a_day = 2, journeys.daily.kills); "
                    "journeys.daily.earned(currencies.gold)",
                    sample("idle")),
              "240 273 24000");
}

TEST(Idle, TheBannerHasSoftAndHardPityAndACoinToss) {
    const Snapshot game = sample("idle");
    EXPECT_NEAR(number("loot.banner.mean_tries(items.relic)", game), 62.29733, 5e-6);
    EXPECT_EQ(number("loot.banner.median_tries(items.relic)", game), 76);
    EXPECT_NEAR(number("loot.featured_banner.mean_tries(items.featured_relic)", game), 93.44600, 5e-6);
    EXPECT_EQ(number("loot.featured_banner.tries_for(items.featured_relic, 90%)", game), 155);
    EXPECT_EQ(number("with(hard_pity = 60, loot.banner.tries_for(items.relic, 100%))", game), 60);
}

TEST(Idle, TemperDropsALevelOnAFailure) {
    EXPECT_NEAR(number("upgrades.temper.mean_tries(3)", sample("idle")), 17, 1e-12);
    EXPECT_EQ(texts("upgrades.temper.median_tries(3); upgrades.temper.tries_for(3, 90%)", sample("idle")), "13 37");
}

TEST(Idle, TheFourShardsAreASet) {
    EXPECT_NEAR(number("loot.shards.set_mean_tries", sample("idle")), 21.971665, 5e-7);
    EXPECT_NEAR(number("loot.shards.set_mean_hours", sample("idle")), 21.971665 / 60, 5e-7);
}

TEST(Idle, TheSwordCostsLessThanItSellsFor) {
    EXPECT_EQ(texts("items.sword.cheapest_cost; recipes.forge.profit; items.sword.time_to_gather", sample("idle")),
              "29 1 170");
}

} // namespace
} // namespace steelyard::test
