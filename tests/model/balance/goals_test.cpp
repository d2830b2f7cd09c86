#include "model/balance/goals.h"
#include "model/balance/patch.h"
#include "model/balance/tuner.h"
#include "model/base/cancel.h"
#include "model/charts/sensitivity.h"
#include "model/charts/sweep.h"
#include "model/store/location.h"
#include "model/store/presets.h"
#include "tests/model/fights/arena.h"

namespace steelyard::test {
namespace {

Result<Proposal> tuned(const Snapshot& game, const QStringList& knobs, const QStringList& goals,
                       const Execution& execution = {}) {
    Tuning tuning;
    for (const QString& knob : knobs)
        tuning.knobs.push_back(must(parseKnob(game, knob)));
    for (const QString& goal : goals)
        tuning.goals.push_back(must(parseGoal(game, goal)));
    Evaluator evaluator(std::make_shared<SimulationCache>(), {}, execution);
    return tune(evaluator, game, tuning);
}

Snapshot twoConstants() {
    return project(R"({"constants": {"p": {"value": 10}, "q": {"value": 10}, "r": {"value": 0.5}}})");
}

TEST(Goals, PassOnlyIfTheWholeIntervalIsInside) {
    const GoalRange range{0.45, 0.55};
    EXPECT_EQ(range.judge({0.5, 0.01}), Verdict::Pass);
    EXPECT_EQ(range.judge({0.55, 0}), Verdict::Pass);
    EXPECT_EQ(range.judge({0.545, 0.01}), Verdict::TooClose);
    EXPECT_EQ(range.judge({0.555, 0.01}), Verdict::TooClose);
    EXPECT_EQ(range.judge({0.57, 0.01}), Verdict::Fail);
}

TEST(Goals, ApplyOnceOrToEachRecordAndFailIfTheyCannotBeWorkedOut) {
    const Snapshot game =
        project(R"({"items": {"a": {"price": 5}, "b": {"price": 50}, "c": {"price": 500, "draft": true}},
        "goals": {"cheap": {"value": "a.price", "max": 10, "applies": "each", "over": "items"}, "holds": {"value": "items.a.price < items.b.price"},
                  "broken": {"value": "items.z.price", "min": 1}, "later": {"value": "0", "min": 1, "draft": true}}})");
    Evaluator evaluator;
    const std::vector<GoalResult> results = judgeGoals(evaluator, game);
    ASSERT_EQ(results.size(), 3U);
    ASSERT_EQ(results[0].checks.size(), 2U);
    EXPECT_EQ(results[0].checks[0].verdict, Verdict::Pass);
    EXPECT_EQ(results[0].checks[1].verdict, Verdict::Fail);
    EXPECT_EQ(results[1].verdict(), Verdict::Pass);
    EXPECT_EQ(results[2].verdict(), Verdict::Fail);
    EXPECT_TRUE(mentions(results[2].summary(), "z"));
}

TEST(Goals, LeaveADesignersOwnTableOfThatNameAlone) {
    const Scratch scratch;
    must(createProject(scratch / "game", sample("spice")));
    scratch.write(
        "game/goals.json",
        R"({"label": "Quests", "fields": [{"id": "value", "type": "integer"}], "records": [{"id": "slay", "value": 0}]})");
    const Snapshot game = must(readProject(scratch / "game"));
    EXPECT_EQ(problems(game), problems(sample("spice")));
    EXPECT_EQ(text("goals.slay.value", game), "0");
    EXPECT_TRUE(activeGoals(game).empty());
}

TEST(Sweeps, MarkTheStepFromFourHitsToThree) {
    const Snapshot game = arena();
    const Sweep sweep{{sweepAxis(game, path("stats.power.base"), must(steppedValues(18, 28, 1, 100)))},
                      {{"fights.f.hits_to_kill"}}};
    Evaluator evaluator;
    const ChartData chart = sweepChart(sweep, runSweep(evaluator, game, sweep));
    for (const ChartPoint& point : chart.series.front().points) {
        const double damage = 10 + point.x;
        EXPECT_EQ(point.y, std::ceil(100 / damage));
        EXPECT_EQ(point.isBreakpoint, damage == 34) << damage;
    }
}

TEST(Sweeps, OfTwoNumbersAreAHeatMap) {
    const Snapshot game = twoConstants();
    const Sweep sweep{
        {sweepAxis(game, path("constants.p.value"), {1, 2, 3}), sweepAxis(game, path("constants.q.value"), {10, 20})},
        {{"p * q"}}};
    Evaluator evaluator;
    const ChartData chart = sweepChart(sweep, runSweep(evaluator, game, sweep));
    EXPECT_EQ(chart.shape, ChartShape::HeatMap);
    ASSERT_EQ(chart.series.size(), 2U);
    EXPECT_EQ(*chart.series[0].points[2].y + *chart.series[1].points[2].y, 90);
}

TEST(Sensitivity, RanksNumbersAndFindsThoseThatDoNothing) {
    Evaluator evaluator;
    const Sensitivity found = must(findSensitivity(evaluator, twoConstants(), {"p + 3 * q + 0 * r"}));
    ASSERT_EQ(found.influences.size(), 3U);
    EXPECT_EQ(found.influences[0].number, path("constants.q.value"));
    EXPECT_EQ(found.influences[0].results[0], 37);
    EXPECT_EQ(found.influences[0].results[1], 43);
    EXPECT_EQ(found.influences[2].number, path("constants.r.value"));
    EXPECT_EQ(found.influences[2].swing, 0);
}

TEST(Sensitivity, ReportsProgressAndSaysThatItSampled) {
    double done = 0;
    Evaluator evaluator(std::make_shared<SimulationCache>(), {.runs = 100},
                        {.threads = 1, .progress = [&done](double share) { done = share; }});
    const Sensitivity found = must(findSensitivity(evaluator, sample("starter"), {"fights.duel.win_rate"}));
    EXPECT_EQ(done, 1);
    EXPECT_EQ(tornadoChart(found, {}, true).method, Method::Sampled);
}

TEST(Tuning, FindsTheSmallestChangeAndKeepsToSteps) {
    EXPECT_EQ(must(tuned(twoConstants(), {"p=0..100"}, {"p * 3=50..90"})).values, Numbers{17});
    EXPECT_EQ(must(tuned(twoConstants(), {"p=0..100:5"}, {"p * 3=50..90"})).values, Numbers{20});
    EXPECT_EQ(must(tuned(twoConstants(), {"p=0..100", "q=0..100"}, {"p=30..", "q=..60"})).values, (Numbers{30, 10}));
    EXPECT_TRUE(must(tuned(twoConstants(), {"p=0..100"}, {"p=5..15"})).changes().empty());
}

TEST(Tuning, SaysWhichGoalCannotBeMetAndHowNearItCame) {
    const Proposal proposal = must(tuned(twoConstants(), {"p=0..100"}, {"q=..20", "p * 2=500.."}));
    EXPECT_FALSE(proposal.meetsGoals());
    EXPECT_EQ(proposal.values, Numbers{100});
    EXPECT_TRUE(mentions(proposal.conclusion(), "p * 2"));
    EXPECT_TRUE(mentions(proposal.conclusion(), "200"));
}

TEST(Tuning, CanBeCancelled) {
    StopSource source;
    const Execution execution{0, source.token(), [&source](double) { source.request(); }};
    EXPECT_THROW((void)tuned(sample("starter"), {"characters.brigand.stats.health=30..120"},
                             {"fights.duel.win_rate=0.49..0.51"}, execution),
                 Cancelled);
}

TEST(Patches, ListTheEditTheEnemiesThatFallSoonerAndTheGoalThatNowFails) {
    const Snapshot before = arena(
        R"({"characters": {"wolf": {}, "rat": {"stats": {"health": 20}}}, "goals": {"long": {"name": "Four rounds", "value": "fights.f.mean_duration", "min": 4}}})",
        {"characters.a.stats.power=23"});
    Evaluator evaluator;
    const Patch patch =
        comparePatch(evaluator, before, with(before, {"characters.a.stats.power=24"}), PatchDepth::Outcomes);
    ASSERT_EQ(patch.fields.size(), 1U);
    EXPECT_EQ(patch.fields[0].text(), "23 → 24");
    ASSERT_EQ(patch.goals.size(), 1U);
    EXPECT_EQ(patch.goals[0].after.verdict(), Verdict::Fail);
    ASSERT_EQ(patch.hits.size(), 1U);
    EXPECT_EQ(patch.hits[0].more, -1);
    QStringList enemies;
    for (const HitsChange::Enemy& enemy : patch.hits[0].enemies)
        enemies << enemy.id.text();
    EXPECT_EQ(enemies, (QStringList{"b", "wolf"}));
    EXPECT_TRUE(comparePatch(evaluator, before, before, PatchDepth::Charts).sections().empty());
}

TEST(Presets, EveryAnswerGivesAGameWithNoProblemsThatMeetsItsGoals) {
    std::vector<QHash<QString, QString>> games(1);
    std::vector<QHash<QString, QString>> withOwnRules;
    for (const PresetQuestion& question : presetQuestions()) {
        std::vector<QHash<QString, QString>> wider;
        for (QHash<QString, QString> answers : games) {
            for (const PresetAnswer& answer : question.answers) {
                answers[question.id] = answer.id;
                (answer.sample.isEmpty() ? wider : withOwnRules).push_back(answers);
            }
        }
        games = wider;
    }
    EXPECT_GT(games.size(), 10U);
    EXPECT_FALSE(withOwnRules.empty());
    games.insert(games.end(), withOwnRules.begin(), withOwnRules.end());
    for (const auto& answers : games) {
        const Snapshot game = must(gameFromAnswers("Mine", answers));
        const std::string which = QStringList(answers.values()).join(u' ').toStdString();
        EXPECT_EQ(problems(game), "") << which;
        for (const RecordId& id : activeGoals(game)) {
            // A journey has as many players as there are runs, and a few tell its pace.
            Evaluator few(
                std::make_shared<SimulationCache>(),
                {.runs = game.value({TableId("goals"), id, FieldId("value")}).text().startsWith("journeys") ? 3 : 400});
            const GoalResult result = measureGoal(few, game, must(readGoal(game, id)));
            EXPECT_NE(result.verdict(), Verdict::Fail) << which << ": " << result.summary().toStdString();
        }
    }
}

} // namespace
} // namespace steelyard::test
