#include "model/combat/fight_result.h"

#include "model/combat/fight.h"

#include <numeric>

namespace steelyard {
namespace {

constexpr double z95 = 1.959964;
constexpr std::int64_t batchSize = 500;
constexpr std::int64_t glanceRuns = 2000;
constexpr std::int64_t stageRuns = 10'000;
constexpr double settledMargin = 0.005;

/// Each thread has its own copy of the plan. A shared one lies on the heap among the first thread's changing state,
/// and the cache lines that they share made two threads slower than one.
struct FightWorker {
    explicit FightWorker(FightPlan shared) : plan(std::move(shared)) {}

    FightPlan plan;
    Fight fight{plan};
};

std::int64_t decidedRuns(const FightResult& result) {
    return std::reduce(result.winsBySide.begin(), result.winsBySide.end());
}

/// Counts are integers, so the order in which threads add them up cannot matter.
void playRuns(const FightPlan& plan, Seed seed, std::int64_t runs, const Execution& execution, FightResult& total) {
    const std::int64_t first = total.runs;
    std::mutex mutex;
    std::vector<std::unique_ptr<FightWorker>> workers(workerCount(execution));
    forEachInParallel((runs + batchSize - 1) / batchSize, execution, [&](int worker, std::int64_t batch) {
        std::unique_ptr<FightWorker>& own = workers[worker];
        if (!own)
            own = std::make_unique<FightWorker>(plan);
        SampledChance chance(seed, plan.fighters.size());
        std::vector<FightOutcome> outcomes;
        outcomes.reserve(batchSize);
        for (std::int64_t run = batch * batchSize; run < std::min(runs, (batch + 1) * batchSize); ++run) {
            chance.beginRun(first + run);
            outcomes.push_back(own->fight.play(chance, execution.stop));
        }
        const std::scoped_lock lock(mutex);
        for (const auto& [side, rounds] : outcomes) {
            FightResult::Endings& endings = total.byRounds[rounds];
            ++(!side ? endings.draws : side == 0 ? endings.wins : endings.losses);
            if (side)
                ++total.winsBySide[*side];
        }
    });
    total.runs += runs;
}

} // namespace

Estimate FightResult::rateOf(std::int64_t count) const {
    // Agresti and Coull's interval, which does not shrink to nothing at 0% or 100%.
    const double trials = static_cast<double>(runs) + z95 * z95;
    const double centre = (static_cast<double>(count) + z95 * z95 / 2) / trials;
    return {static_cast<double>(count) / static_cast<double>(runs), z95 * std::sqrt(centre * (1 - centre) / trials)};
}

Estimate FightResult::lossRate() const {
    return rateOf(decidedRuns(*this) - winsBySide.front());
}

Estimate FightResult::drawRate() const {
    return rateOf(runs - decidedRuns(*this));
}

Estimate FightResult::meanDuration() const {
    const auto count = static_cast<double>(runs);
    double sum = 0;
    for (const auto& [rounds, endings] : byRounds)
        sum += rounds * static_cast<double>(endings.total());
    const double mean = sum / count;
    double squares = 0;
    for (const auto& [rounds, endings] : byRounds)
        squares += (rounds - mean) * (rounds - mean) * static_cast<double>(endings.total());
    return {mean, z95 * std::sqrt(squares / std::max(1.0, count - 1) / count)};
}

double FightResult::durationQuantile(double share) const {
    std::int64_t seen = 0;
    for (const auto& [rounds, endings] : byRounds) {
        seen += endings.total();
        if (static_cast<double>(seen) >= share * static_cast<double>(runs))
            return rounds;
    }
    return byRounds.rbegin()->first;
}

FightResult sampleFight(const FightPlan& plan, const Sampling& sampling, const Execution& execution) {
    FightResult result{plan.sideNames, 0, std::vector<std::int64_t>(plan.sideNames.size())};
    if (sampling.runs || sampling.effort == Effort::Glance) {
        playRuns(plan, sampling.seed, sampling.runs.value_or(glanceRuns), execution, result);
        result.isFinal = sampling.runs.has_value();
        return result;
    }
    do {
        playRuns(plan, sampling.seed, stageRuns, execution, result);
    } while (std::max(result.winRate().margin, result.lossRate().margin) > settledMargin);
    return result;
}

} // namespace steelyard
