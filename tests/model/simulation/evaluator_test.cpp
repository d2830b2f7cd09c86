#include "tests/support/projects.h"

#include "model/base/cancel.h"
#include "model/charts/chart_data.h"
#include "model/inspection/trial.h"
#include "model/simulation/background.h"

#include "model/charts/chart_list.h"
#include <QEventLoop>
#include <future>
#include <thread>

namespace steelyard::test {
namespace {

class Caching : public testing::Test {
protected:
    /// How many simulations it takes to answer.
    std::int64_t cost(const Snapshot& snapshot, Sampling sampling = {.runs = 100}) {
        const std::int64_t before = cache->simulationsRun;
        must(Evaluator(cache, sampling).evaluate(snapshot, {"fights.duel.win_rate + fights.duel.mean_duration"}));
        return cache->simulationsRun - before;
    }

    std::shared_ptr<SimulationCache> cache = std::make_shared<SimulationCache>();
    Snapshot game = sample("starter");
};

TEST_F(Caching, AResultLivesUntilSomethingThatItReadChanges) {
    EXPECT_EQ(cost(game), 1);
    EXPECT_EQ(cost(with(game, {"items.longsword.notes=sharp"})), 0);
    EXPECT_EQ(cost(with(game, {"items.longsword.damage=1d10"})), 1);
    EXPECT_EQ(cost(game), 0);
    EXPECT_EQ(cost(game, {Seed{2}, 100}), 1);
    EXPECT_EQ(cost(game, {.runs = 200}), 1);
}

TEST_F(Caching, ThreadsThatAskTogetherShareOneSimulation) {
    {
        std::vector<std::future<void>> charts(4);
        for (std::future<void>& chart : charts)
            chart = std::async(std::launch::async, [this] { cost(game, {.runs = 200'000}); });
    }
    EXPECT_EQ(cache->simulationsRun, 1);
}

TEST_F(Caching, WaitingForAnotherThreadsSimulationCanBeCancelled) {
    const auto claim = cache->results.claim(game, path("fights.duel"), {}, {});
    StopSource stop;
    const auto canceller = std::async(std::launch::async, [&stop] { stop.request(); });
    EXPECT_THROW((void)Evaluator(cache, {}, {1, stop.token()}).evaluate(game, {"fights.duel.win_rate"}), Cancelled);
    canceller.wait();
}

TEST_F(Caching, AbsentFieldsAndTableMembershipCountAsRead) {
    game = with(game, {"items.longsword.damage=default(this.notes == \"\", 0) + count(tags) + abs(1)"});
    EXPECT_EQ(cost(game), 1);
    EXPECT_EQ(cost(with(game, {R"(items.longsword.modifiers=[{"stat": "attack", "amount": 1}])"})), 1);
    EXPECT_EQ(cost(project(R"({"tags": {"new": {}}})", game)), 1);
    EXPECT_EQ(cost(project(R"({"formulas": {"abs": {"parameters": ["x"], "text": "9"}}})", game)), 1);
    EXPECT_EQ(cost(project(R"({"items": {"unused": {}}})", game)), 0);
}

TEST(Evaluator, WithChangesOnlyWhatIsInsideIt) {
    const Snapshot game = project(R"({"constants": {"k": {"value": 2}}})", sample("starter"));
    EXPECT_EQ(text("k * 100 + with(k = 5, k * 10) + k", game), "252");
    EXPECT_EQ(text("with(items.longsword.damage = 2d8, items.longsword.average_damage)", game), "9");
    EXPECT_EQ(text("with(characters.brigand.stats.health = 73, fights.duel.win_rate)", game),
              text("fights.duel.win_rate", with(game, {"characters.brigand.stats.health=73"})));
    EXPECT_EQ(text("min(with(r.price = 7, r.price) for r in items)", game), "7");
    EXPECT_TRUE(mentions(text("with(items.maul.prize = 1, 1)", game), "prize"));
}

TEST(Evaluator, AMarginFollowsItsResultThroughAFormula) {
    Evaluator evaluator(std::make_shared<SimulationCache>(), {.runs = 10'000});
    const Answer answer = must(evaluator.evaluate(sample("starter"), {"100 * fights.duel.win_rate"}));
    EXPECT_NEAR(answer.margin, 100 * 1.96 * std::sqrt(0.7153 * 0.2847 / 10'000), 0.02);
}

TEST(Evaluator, AGlanceIsRefinedToHalfAPoint) {
    Evaluator glance(std::make_shared<SimulationCache>(), {.effort = Effort::Glance});
    EXPECT_GT(must(glance.evaluate(sample("starter"), {"fights.duel.win_rate"})).margin, 0.005);
    EXPECT_TRUE(glance.hasGlanced());
    EXPECT_LE(must(Evaluator().evaluate(sample("starter"), {"fights.duel.win_rate"})).margin, 0.005);
}

TEST(Evaluator, CancellingStopsASimulationAndCachesNothing) {
    StopSource stop;
    const auto cache = std::make_shared<SimulationCache>();
    Evaluator evaluator(cache, {.runs = 1'000'000'000'000}, {2, stop.token(), [&stop](double) { stop.request(); }});
    EXPECT_THROW((void)evaluator.evaluate(sample("starter"), {"fights.duel.win_rate"}), Cancelled);
    EXPECT_EQ(cache->simulationsRun, 0);
}

TEST(LiveTask, NewWorkCancelsTheOldAndDeliversOnTheOwnersThread) {
    Background background;
    LiveTask task(background);
    QEventLoop loop;
    std::vector<int> delivered;
    task.start([](const Execution& execution, const LiveTask::Deliver&) {
        for (;;) {
            throwIfCancelled(execution.stop);
            std::this_thread::yield();
        }
    });
    task.start([&, owner = std::this_thread::get_id()](const Execution&, const LiveTask::Deliver& deliver) {
        for (const int result : {1, 2})
            deliver([&, result, owner] { delivered.push_back(std::this_thread::get_id() == owner ? result : -1); });
    });
    QObject::connect(&background, &Background::busyChanged, &loop, &QEventLoop::quit);
    loop.exec();
    EXPECT_EQ(delivered, (std::vector{1, 2}));
}

Result<ChartData> chartOf(const QString& fields, const Snapshot& base = {}) {
    Evaluator evaluator;
    return computeChart(evaluator, project(R"({"charts": {"c": )" + fields + "}}", base), RecordId("c"));
}

TEST(Chart, ARangeHasCleanStepsAndAFailingPointLeavesAGap) {
    const ChartData chart =
        must(chartOf(R"json({"series": [{"formula": "1 / (x - 0.3)"}], "from": 0.1, "to": 0.4, "step": 0.1})json"));
    const std::vector<QStringList> table = chartTable(chart);
    ASSERT_EQ(table.size(), 5U);
    EXPECT_EQ(table[3], (QStringList{"0.3", ""}));
    EXPECT_TRUE(mentions(chart.faults.join(u' '), "division by zero"));
}

TEST(Chart, ALevelNeverReachedIsAGapButNoFault) {
    const ChartData chart =
        must(chartOf(R"json({"series": [{"formula": "journeys.sword_grind.kills_to(tracks.swords, x)"}],
        "from": 100, "to": 101})json",
                     sample("elitemobs")));
    EXPECT_EQ(chart.series[0].points[0].y, 343'753);
    EXPECT_FALSE(chart.series[0].points[1].y);
    EXPECT_TRUE(chart.faults.isEmpty());
}

TEST(Chart, CanVaryANumberOrGoThroughATable) {
    const Snapshot game = project(R"({"items": {"a": {"name": "Axe", "price": 3}, "b": {"price": 4}}})");
    EXPECT_EQ(
        chartTable(
            must(chartOf(
                R"json({"series": [{"formula": "sum(r.price for r in items)"}], "vary": "items.a.price", "to": 2})json",
                game)))
            .back(),
        (QStringList{"2", "6"}));
    EXPECT_EQ(
        chartTable(must(chartOf(R"({"kind": "bars", "over": "items", "series": [{"formula": "x.price"}]})", game)))[1],
        (QStringList{"Axe", "3"}));
}

TEST(Chart, BarsCanBeLimitedToSomeRecords) {
    const Snapshot game = project(R"({"items": {"a": {"price": 3}, "b": {"price": 4}}})");
    const ChartData chart = must(chartOf(
        R"({"kind": "bars", "over": "items", "where": "x.price > 3", "series": [{"formula": "x.price"}]})", game));
    EXPECT_EQ(chart.categories, QStringList{"b"});
}

TEST(Chart, OddsAreExact) {
    const ChartData chart = must(chartOf(R"({"kind": "odds", "series": [{"formula": "2d6"}]})"));
    ASSERT_EQ(chart.series[0].points.size(), 11U);
    EXPECT_DOUBLE_EQ(*chart.series[0].points[5].y, 1.0 / 6);
}

TEST(Trial, ARuleIsTriedOnStandIns) {
    const Snapshot game = sample("starter");
    const Path rule = path("formulas.attack.text");
    Evaluator evaluator;
    // 13 rolls in 20 hit for 4.5 + 4, and one for 9 + 4.
    EXPECT_EQ(tryFormula(evaluator, game, rule, game.value(rule).text(), {}).text,
              "6.175 on average, from 0 to 20 (Hero with Longsword against Brigand)");
}

} // namespace
} // namespace steelyard::test
