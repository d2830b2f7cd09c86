#include "tests/support/projects.h"

#include "model/inspection/loot_report.h"

namespace steelyard::test {
namespace {

Snapshot lootGame(const QString& tables) {
    return project(R"({"items": {"a": {}, "b": {}, "c": {}}, "loot": {)" + tables + "}}");
}

TEST(Loot, ATwoPercentDropGuaranteedOnTheFiftiethChest) {
    const Snapshot game =
        lootGame(R"("chest": {"entries": [{"item": "a", "weight": 2, "guarantee": 50}, {"weight": 98}]})");
    EXPECT_NEAR(number("loot.chest.mean_tries(items.a)", game), 31.79, 0.005);
    EXPECT_EQ(number("loot.chest.median_tries(items.a)", game), 35);
    EXPECT_NEAR(number("1 - loot.chest.within(items.a, 49)", game), 0.3716, 0.00005);
    EXPECT_NEAR(number("loot.chest.within(items.a, 50)", game), 1, 1e-12);
    EXPECT_NEAR(number("loot.chest.odds(items.a)", game), 0.02 / (1 - std::pow(0.98, 50)), 1e-12);
}

TEST(Loot, ChancesNeedNotAddUpToExactlyAHundred) {
    for (const double last : {33.33, 33.35}) {
        const Snapshot game = lootGame(
            QString(
                R"("t": {"entries": [{"item": "a", "weight": 33.33}, {"item": "b", "weight": 33.33}, {"item": "c", "weight": %1}]})")
                .arg(last));
        EXPECT_EQ(problems(game), "");
        EXPECT_DOUBLE_EQ(number("loot.t.odds(items.c)", game), last / (66.66 + last));
    }
}

TEST(Loot, NestedOddsMultiplyAndARareDropIsGeometric) {
    const Snapshot game = lootGame(R"("outer": {"entries": [{"table": "inner"}, {"item": "a", "weight": 999}]},
        "inner": {"entries": [{"item": "b"}, {"item": "a", "weight": 999}]})");
    EXPECT_NEAR(number("loot.outer.mean_tries(items.b)", game), 1e6, 1e-3);
    EXPECT_EQ(number("loot.outer.median_tries(items.b)", game), 693'147);
    EXPECT_TRUE(mentions(text("loot.outer.mean_tries(items.c)", game), "never drops"));
}

TEST(Loot, ExactOddsAgreeWithOpeningUnderSeveralGuarantees) {
    Evaluator evaluator;
    const LootReport report = must(lootReport(
        evaluator,
        lootGame(
            R"("outer": {"entries": [{"item": "a", "guarantee": 7}, {"table": "inner", "weight": 2, "guarantee": 4}, {"weight": 17}]},
        "inner": {"entries": [{"item": "b", "guarantee": 3}, {"item": "c", "weight": 9}]})"),
        RecordId("outer")));
    const QHash<Path, qint64> got = openLoot(report.plan, 100'000, Seed{1});
    ASSERT_EQ(report.drops.size(), 3U);
    for (const LootReport::Drop& drop : report.drops)
        EXPECT_NEAR(static_cast<double>(got[drop.prize]) / 100'000, drop.share.value, 0.003);
}

TEST(Loot, AnEntryThatOnlyItsGuaranteeBringsComesOnTime) {
    EXPECT_NEAR(number("loot.t.odds(items.a)",
                       lootGame(R"("t": {"entries": [{"item": "a", "weight": 0, "guarantee": 10}, {}]})")),
                0.1, 1e-12);
}

TEST(Loot, ATableInsideItselfIsAProblem) {
    EXPECT_TRUE(mentions(
        problems(lootGame(R"("t": {"entries": [{"table": "u"}]}, "u": {"entries": [{"table": "t"}]})")), "cycle"));
}

} // namespace
} // namespace steelyard::test
