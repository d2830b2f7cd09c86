// Plays a fight many times, on any number of threads, to the same digits.

#include "model/base/tr.h"
#include "model/combat/fight.h"
#include "model/combat/fight_result.h"

namespace steelyard {
namespace {

/// Run n goes to lane n mod this, and one thread at a time plays a lane in order. So sums are made in one order.
constexpr std::int64_t laneCount = 32;
constexpr std::int64_t glanceRuns = 2000;
constexpr std::int64_t glanceSteps = 60'000;
constexpr std::int64_t stageSteps = 2'000'000;
constexpr std::int64_t mostStageRuns = 10'000;
constexpr std::int64_t mostSettlingSteps = 200'000'000;

/// Each thread has its own copy of the plan. A shared one lies on the heap among the first thread's changing state,
/// and the cache lines that they share made two threads slower than one.
struct FightWorker {
    explicit FightWorker(FightPlan shared) : plan(std::move(shared)) {}

    FightPlan plan;
    Fight fight{plan};
};

Ticks toFourDigits(Ticks duration) {
    Ticks::rep scale = 1;
    while (duration.count() >= 10'000 * scale)
        scale *= 10;
    return Ticks(duration.count() / scale * scale);
}

class FightSampler {
public:
    FightSampler(const FightPlan& plan, Seed seed, const Execution& execution)
        : m_plan(plan),
          m_seed(seed),
          m_execution(execution),
          m_result{plan.outline()},
          m_workers(workerCount(execution)) {
        m_result.winsBySide.resize(plan.sideNames.size());
    }

    FightResult sample(const Sampling& sampling) {
        playUpTo(std::min(laneCount, sampling.runs.value_or(laneCount)));
        if (sampling.runs) {
            const std::int64_t stage =
                std::max(laneCount, stageSteps / std::max<std::int64_t>(1, m_steps / m_result.runs));
            while (m_result.runs < *sampling.runs) {
                playUpTo(std::min(*sampling.runs, m_result.runs + stage));
                report(static_cast<double>(m_result.runs) / static_cast<double>(*sampling.runs));
            }
            return std::move(m_result);
        }
        const std::int64_t stepsPerRun = std::max<std::int64_t>(1, m_steps / m_result.runs);
        if (sampling.effort == Effort::Glance) {
            playUpTo(std::min(glanceRuns, glanceSteps / stepsPerRun));
            m_result.isFinal = false;
            return std::move(m_result);
        }
        const auto enough = static_cast<std::int64_t>(0.25 / (sampling.precision * sampling.precision));
        const std::int64_t stage = std::max(laneCount, std::min({mostStageRuns, enough, stageSteps / stepsPerRun}));
        double margin = 1;
        while (margin > sampling.precision && m_steps < mostSettlingSteps) {
            playUpTo(m_result.runs / stage * stage + stage);
            margin = std::max(m_result.winRate().margin, m_result.lossRate().margin);
            report(std::min(1.0, std::pow(sampling.precision / margin, 2)));
        }
        return std::move(m_result);
    }

    /// Plays the first run, and keeps it as the whole result if chance had no say in it.
    bool playIfExact() {
        playUpTo(1);
        return m_result.isExact = !m_hasVaried;
    }

    FightResult take() { return std::move(m_result); }

private:
    void report(double share) const {
        if (m_execution.progress)
            m_execution.progress(share);
    }

    void playUpTo(std::int64_t runs) {
        if (runs <= m_result.runs)
            return;
        m_result.lanes.resize(std::min(runs, laneCount), Tally(m_plan));
        const Execution execution{runs <= laneCount ? 1 : m_execution.threads, m_execution.stop};
        forEachInParallel(std::ssize(m_result.lanes), execution,
                          [&](int worker, std::int64_t lane) { playLane(worker, lane, runs); });
        m_result.runs = runs;
    }

    void playLane(int worker, std::int64_t lane, std::int64_t runs) {
        std::unique_ptr<FightWorker>& own = m_workers[worker];
        if (!own)
            own = std::make_unique<FightWorker>(m_plan);
        SampledChance chance(m_seed, m_plan.fighters.size());
        Tally tally = m_result.lanes[lane];
        std::vector<std::pair<std::int64_t, FightOutcome>> outcomes;
        std::int64_t steps = 0;
        const auto handIn = [&] {
            const std::scoped_lock lock(m_mutex);
            for (const auto& [run, outcome] : outcomes)
                count(run, outcome);
            outcomes.clear();
            m_steps += std::exchange(steps, 0);
            m_hasVaried = m_hasVaried || chance.hasVaried();
        };
        for (auto run = lane + static_cast<std::int64_t>(tally.runs) * laneCount; run < runs; run += laneCount) {
            chance.beginRun(run);
            try {
                outcomes.emplace_back(run, own->fight.play(chance, tally, m_execution.stop));
            } catch (FormulaError& error) {
                error.cause = Tr::tr("%1 (in run %2)").arg(error.cause, QString::number(run + 1));
                throw;
            }
            steps += own->fight.steps();
            if (outcomes.size() == 4096)
                handIn();
        }
        handIn();
        m_result.lanes[lane] = std::move(tally);
    }

    /// Counts and minima do not depend on the order in which they are handed in.
    void count(std::int64_t run, const FightOutcome& outcome) {
        FightResult::Endings& endings = m_result.byDuration[toFourDigits(outcome.duration)];
        if (endings.total() == 0 || run < endings.firstRun) {
            endings.firstRun = run;
            endings.duration = outcome.duration;
        }
        const std::optional<int>& side = outcome.winningSide;
        ++(!side ? endings.draws : side == 0 ? endings.wins : endings.losses);
        ++m_result.byEnding[outcome.ending];
        if (side)
            ++m_result.winsBySide[*side];
    }

    const FightPlan& m_plan;
    Seed m_seed;
    const Execution& m_execution;
    FightResult m_result;
    std::vector<std::unique_ptr<FightWorker>> m_workers;
    std::mutex m_mutex;
    std::int64_t m_steps = 0;
    bool m_hasVaried = false;
};

} // namespace

FightResult sampleFight(const FightPlan& plan, const Sampling& sampling, const Execution& execution) {
    FightSampler sampler(plan, sampling.seed, execution);
    return !sampling.runs && sampler.playIfExact() ? sampler.take() : sampler.sample(sampling);
}

FightResult probeFight(const FightPlan& plan, Seed seed, std::int64_t runs, const std::stop_token& stop) {
    const Execution execution{1, stop};
    FightSampler sampler(plan, seed, execution);
    return sampler.playIfExact() ? sampler.take() : sampler.sample({seed, runs});
}

} // namespace steelyard
