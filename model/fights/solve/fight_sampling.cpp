// Plays a fight many times, on any number of threads, to the same digits.

#include "model/fights/solve/fight_sampling.h"
#include "model/base/cancel.h"
#include "model/base/tr.h"
#include "model/fights/solve/compiled_fights.h"
#include "model/fights/solve/exact_odds.h"

namespace steelyard {
namespace {

/// One thread at a time plays a batch, in order. So sums are made in one order.
constexpr auto fullBatches = static_cast<std::int64_t>(batchCount);
constexpr std::int64_t glanceRuns = 2000;
constexpr std::int64_t glanceSteps = 30'000;
constexpr std::int64_t stageSteps = 2'000'000;
constexpr std::int64_t forcedStageSteps = 20'000'000;
constexpr std::int64_t mostStageRuns = 10'000;
constexpr std::int64_t mostSettlingSteps = 200'000'000;

/// Each further thread has its own copy of the plan and its programs. Shared ones lie on the heap among the first
/// thread's changing state, and the cache lines that they share made two threads slower than one.
FightPlan ownCopy(FightPlan plan) {
    for (std::shared_ptr<const Program>& program : plan.code.programs)
        program = std::make_shared<const Program>(*program);
    return plan;
}

struct FightWorker {
    FightWorker(const FightPlan& shared, bool isFirst, Seed seed, const Execution& execution)
        : copy(isFirst ? std::nullopt : std::optional(ownCopy(shared))),
          player(copy ? *copy : shared, seed, execution.engine, execution.stop) {}

    std::optional<FightPlan> copy;
    FightPlayer player;
};

class FightSampler {
public:
    FightSampler(const FightPlan& plan, Seed seed, const Execution& execution)
        : m_plan(plan),
          m_seed(seed),
          m_execution(execution),
          m_result(plan.outline()),
          m_workers(workerCount(execution)) {}

    /// Plays the first run, and keeps it as the whole result if chance had no say in it.
    bool playIfCertain() {
        playUpTo(1);
        return m_result.isExact = !playerOf(0).hasVaried();
    }

    void playExactly(std::int64_t runs, Effort effort) {
        playUpTo(1);
        if (effort == Effort::Glance)
            borrowCode();
        else
            findCode(runs);
        playUpTo(std::min(fullBatches, runs));
        const std::int64_t stage = std::max(fullBatches, forcedStageSteps / stepsPerRun());
        while (m_result.runs < runs) {
            playUpTo(std::min(runs, m_result.runs + stage));
            report(static_cast<double>(m_result.runs) / static_cast<double>(runs));
        }
    }

    void glance() {
        borrowCode();
        playUpTo(fullBatches);
        playUpTo(std::min(glanceRuns, glanceSteps / stepsPerRun()));
    }

    /// The runs that a rate needs are known from the rate, so a stage goes about as far as is still needed.
    void settle(double precision) {
        const auto fewest = std::min(mostStageRuns, static_cast<std::int64_t>(0.25 / (precision * precision)));
        const std::int64_t stage = std::max(fullBatches, std::min(fewest, stageSteps / stepsPerRun()));
        findCode(std::max(fewest / 4, runsNeeded(precision)));
        playUpTo(std::min(stage, fewest / 4));
        while (margin() > precision && m_result.steps < mostSettlingSteps) {
            const double share = std::pow(precision / margin(), 2);
            report(share);
            const auto needed = static_cast<std::int64_t>(static_cast<double>(m_result.runs) * (1.02 / share - 1));
            playUpTo(m_result.runs + std::clamp(needed, fullBatches, stage));
        }
    }

    FightResult take() {
        m_result.noteRuns(m_endings);
        return m_result;
    }

private:
    double margin() const { return std::max(m_result.winRate().margin, m_result.lossRate().margin); }
    std::int64_t stepsPerRun() const { return std::max<std::int64_t>(1, m_result.steps / m_result.runs); }

    /// In all, by the runs so far.
    std::int64_t runsNeeded(double precision) const {
        return static_cast<std::int64_t>(static_cast<double>(m_result.runs) * std::pow(margin() / precision, 2));
    }

    FightPlayer& playerOf(int worker) {
        if (!m_workers[worker])
            m_workers[worker] = std::make_unique<FightWorker>(m_plan, worker == 0, m_seed, m_execution);
        return m_workers[worker]->player;
    }

    void borrowCode() {
        if (CompiledFights::of(m_plan).lend(playerOf(0), m_execution.engine))
            m_code = playerOf(0).code();
    }

    /// For playing on up to so many runs.
    void findCode(std::int64_t runs) {
        const std::int64_t steps = std::clamp<std::int64_t>(runs - m_result.runs, 0, mostSettlingSteps) * stepsPerRun();
        if (!m_code.compiled && CompiledFights::of(m_plan).provide(playerOf(0), m_plan, m_execution.engine, steps))
            m_code = playerOf(0).code();
    }

    void report(double share) const {
        if (m_execution.progress)
            m_execution.progress(share);
    }

    void playUpTo(std::int64_t runs) {
        if (runs <= m_result.runs)
            return;
        m_result.batches.resize(std::min(runs, fullBatches), Tally(m_plan));
        // Starting a thread takes as long as a few thousand steps.
        const bool isBrief = runs <= fullBatches || (runs - m_result.runs) * stepsPerRun() < 2 * glanceSteps;
        std::vector<FightEndings> latest(m_result.batches.size(), FightEndings(m_plan.sideNames.size()));
        m_endings.resize(latest.size(), latest.front());
        try {
            forEachInParallel(std::ssize(latest), {isBrief ? 1 : m_execution.threads, m_execution.stop},
                              [&](int worker, std::int64_t batch) { latest[batch] = playBatch(worker, batch, runs); });
        } catch (const Failure&) {
            throwFirstFailure(runs);
            throw;
        }
        m_result.runs = runs;
        m_result.endingsByBatch.clear();
        for (std::size_t batch = 0; batch < latest.size(); ++batch) {
            m_result.add(latest[batch]);
            m_endings[batch].add(latest[batch]);
            std::vector<double>& counts = m_result.endingsByBatch.emplace_back(m_endings[batch].winsBySide);
            counts.push_back(m_result.batches[batch].runs - std::accumulate(counts.begin(), counts.end(), 0.0));
        }
        std::int64_t steps = 0;
        for (const std::unique_ptr<FightWorker>& worker : m_workers)
            steps += worker ? std::exchange(worker->player.steps, 0) : 0;
        m_result.steps += steps;
        if (!m_code.compiled)
            CompiledFights::of(m_plan).notePlayed(steps);
    }

    /// Batches take every so many runs, so the failure that one meets need not be the first.
    void throwFirstFailure(std::int64_t runs) {
        if (runs == m_result.runs + 1)
            return;
        Tally tally(m_plan);
        FightEndings endings(m_plan.sideNames.size());
        playerOf(0).play({m_result.runs, runs}, tally, endings);
    }

    FightEndings playBatch(int worker, std::int64_t batch, std::int64_t runs) {
        FightPlayer& player = playerOf(worker);
        player.use(m_code);
        FightEndings endings(m_plan.sideNames.size());
        Tally tally = m_result.batches[batch];
        player.play({batch + static_cast<std::int64_t>(tally.runs) * fullBatches, runs, fullBatches}, tally, endings);
        m_result.batches[batch] = std::move(tally);
        return endings;
    }

    const FightPlan& m_plan;
    Seed m_seed;
    const Execution& m_execution;
    FightResult m_result;
    std::vector<std::unique_ptr<FightWorker>> m_workers;
    FightCode m_code;
    std::vector<FightEndings> m_endings; ///< By batch.
};

} // namespace

FightResult sampleFight(const FightPlan& plan, const Sampling& sampling, const Execution& execution) {
    FightSampler sampler(plan, sampling.seed, execution);
    if (sampling.runs)
        sampler.playExactly(*sampling.runs, Effort::Settled);
    if (sampling.runs || sampler.playIfCertain())
        return sampler.take();
    sampler.glance();
    FightResult glanced = sampler.take();
    if (sampling.effort == Effort::Glance) {
        glanced.isFinal = false;
        return glanced;
    }
    // Where a coarse answer will do, less is spent on an exact one.
    const double budget = exactTransitionBudget * std::min(1.0, std::pow(Sampling().precision / sampling.precision, 2));
    if (std::optional<FightResult> solved = solveFight(plan, budget, execution.stop)) {
        solved->notableRuns = glanced.notableRuns;
        return std::move(*solved);
    }
    sampler.settle(sampling.precision);
    return sampler.take();
}

FightResult probeFight(const FightPlan& plan, Seed seed, ProbeEffort effort, const StopToken& stop) {
    const Execution execution{1, stop};
    FightSampler sampler(plan, seed, execution);
    if (sampler.playIfCertain())
        return sampler.take();
    if (std::optional<FightResult> solved =
            effort.transitions > 0 ? solveFight(plan, effort.transitions, stop) : std::nullopt)
        return std::move(*solved);
    sampler.playExactly(effort.runs, effort.kind);
    return sampler.take();
}

} // namespace steelyard
