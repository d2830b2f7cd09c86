#include "model/balance/goals.h"
#include "model/charts/chart_data.h"
#include "model/charts/chart_list.h"
#include "model/checks/problems.h"
#include "model/export/export.h"
#include "model/project/builtin_ids.h"
#include "tests/support/exchange.h"
#include "tests/support/spoiling.h"

namespace steelyard::test {
namespace {

TEST(FaultyValues, AStatOfNoKnownKindIsListed) {
    EXPECT_TRUE(mentions(problems(project(R"({"stats": {"hp": {"kind": "vitla", "base": 0}}})")), "stats.hp.kind"));
}

void useAllOf(const Snapshot& game, const Scratch& scratch) {
    Evaluator evaluator(std::make_shared<SimulationCache>(), {.runs = 2});
    for (const RecordPtr& fight : game.table(tables::fights)->records())
        (void)evaluator.evaluate(game, {Path{tables::fights, fight->id, FieldId("win_rate")}.text()});
    for (const RecordPtr& chart : game.table(tables::charts)->records())
        (void)computeChart(evaluator, game, chart->id);
    judgeGoals(evaluator, game);
    (void)prepareExport(game, {.destination = scratch / "out.json"});
    for (const RecordPtr& profile : game.table(tables::exports)->records())
        (void)prepared(game, profile->id.text(), scratch / "out");
}

TEST(FaultyValues, AreListedAndStopNothingShortOfAnError) {
    const Scratch scratch;
    for (const char* name : {"starter", "spice", "shooter"}) {
        const Snapshot sound = sample(name);
        for (unsigned seed = 0; seed < 20; ++seed) {
            SCOPED_TRACE(name + (" " + std::to_string(seed)));
            const Snapshot game = Spoiler(seed).spoil(sound, seed % 2 == 0 ? 3 : 8);
            EXPECT_FALSE(findProblems(game).empty());
            EXPECT_NO_THROW(useAllOf(game, scratch));
        }
    }
}

} // namespace
} // namespace steelyard::test
