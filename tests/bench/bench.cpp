#include "model/analysis/evaluator.h"
#include "model/store/document.h"
#include "model/store/location.h"

#include <benchmark/benchmark.h>

#include <QCoreApplication>
#include <QTemporaryDir>

namespace steelyard {
namespace {

void measureFormula(benchmark::State& state, const QString& sample, const QString& formula, Sampling sampling,
                    int threads) {
    const Snapshot snapshot = *readProject(sampleLocation(sample));
    while (state.KeepRunning()) {
        Evaluator evaluator(std::make_shared<SimulationCache>(), sampling, {threads});
        if (!evaluator.evaluate(snapshot, {formula}))
            state.SkipWithError("the formula failed");
    }
}

void starterDuel(benchmark::State& state) {
    constexpr std::int64_t runs = 200'000;
    measureFormula(state, "starter", "fights.duel.win_rate", {.runs = runs}, static_cast<int>(state.range(0)));
    state.SetItemsProcessed(state.iterations() * runs);
}

void settledDuel(benchmark::State& state) {
    measureFormula(state, "starter", "fights.duel.win_rate", {}, 0);
}

void swordGrind(benchmark::State& state) {
    measureFormula(state, "elitemobs", "journeys.sword_grind.hours", {}, 1);
}

void studyOf(benchmark::State& state, const char* sample, const char* formula) {
    measureFormula(state, sample, formula, {}, 0);
}

void durableEdit(benchmark::State& state) {
    const QTemporaryDir folder;
    const QString file = folder.filePath("game.steelyard");
    if (!createProject(file, *readProject(sampleLocation("starter")))) {
        state.SkipWithError("the project cannot be created");
        return;
    }
    const std::unique_ptr<Document> document = std::move(*Document::open(file));
    int price = 100;
    while (state.KeepRunning()) {
        if (!document->apply(
                "edit", [&](const Snapshot& now) { return setValue(now, *parsePath("items.maul.price"), ++price); }))
            state.SkipWithError("the edit failed");
    }
}

BENCHMARK(starterDuel)->ArgName("threads")->Arg(1)->Arg(2)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(settledDuel)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK(swordGrind)->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(studyOf, spiceDuel, "spice", "fights.duel.win_rate")->UseRealTime()->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(studyOf, eliteRaid, "elitemobs", "fights.raid.win_rate")
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(studyOf, fightingJourney, "starter", "journeys.adventure.hours")
    ->UseRealTime()
    ->Unit(benchmark::kMillisecond);
BENCHMARK(durableEdit)->UseRealTime()->Unit(benchmark::kMillisecond);

} // namespace
} // namespace steelyard

int main(int argc, char** argv) {
    benchmark::Initialize(&argc, argv);
    const QCoreApplication application(argc, argv);
    benchmark::RunSpecifiedBenchmarks();
    return 0;
}
