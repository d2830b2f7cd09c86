#include "model/fights/solve/fight_player.h"

#include "model/base/cancel.h"
#include "model/base/tr.h"
#include "model/fights/engine/run.h"

namespace steelyard {

FightPlayer::FightPlayer(const FightPlan& plan, Seed seed, Engine engine, const StopToken& stop)
    : m_plan(plan), m_seed(seed), m_engine(engine), m_stop(stop) {
    makeFight(0);
}

void FightPlayer::makeFight(int cells) {
    std::shared_ptr<Appraiser> appraiser = m_fight ? m_fight->appraiser : nullptr;
    m_fight.emplace(m_plan, m_engine, cells).appraiser = std::move(appraiser);
    m_fight->attach(m_chance.emplace(m_seed, m_fight->luckCells()), m_stop);
}

bool FightPlayer::use(const FightCode& code) {
    if (code.compiled && code.compiled != m_code.compiled) {
        m_code = {};
        if (!code.compiled->hasProgramsOf(m_plan))
            return false;
        makeFight(code.compiled->cellsFor(m_plan));
        if (!code.compiled->load(*m_fight))
            return false;
    }
    m_code = code;
    return true;
}

FightOutcome FightPlayer::playDirectly(std::int64_t run) {
    m_chance->beginRun(run);
    try {
        return playRun(*m_fight, *m_chance, m_stop);
    } catch (Failure& error) {
        error.cause = Tr::tr("%1 (in run %2)").arg(error.cause, QString::number(run + 1));
        throw;
    }
}

bool FightPlayer::playCompiled(std::int64_t run) {
    m_chance->beginRun(run);
    bool hasEnded = false;
    try {
        withOwnSums(*m_fight, [&] {
            m_fight->restart();
            hasEnded = m_code.compiled->playToEnd(*m_fight, m_code.backEnd);
        });
    } catch (const Failure&) {
        return false; // Setting up can roll, and so fail.
    }
    return hasEnded;
}

bool FightPlayer::agreesWithEngine() {
    constexpr int mostRuns = 32;
    constexpr int enoughSteps = 2'000;
    const std::span<double> sums = m_fight->sums();
    const auto traceOfRun = [&] {
        const std::span<const std::uint64_t> luck = m_fight->luckCells();
        return std::tuple(outcomeOf(*m_fight), int{m_fight->state().steps}, std::vector(sums.begin(), sums.end()),
                          std::vector(luck.begin(), luck.end()));
    };
    for (int run = 0, played = 0; run < mostRuns && played < enoughSteps; ++run) {
        std::ranges::fill(sums, 0);
        const bool hasEnded = playCompiled(run);
        const auto compiled = traceOfRun();
        std::ranges::fill(sums, 0);
        if (!catching([&] { return playDirectly(run); }))
            return !hasEnded;
        if (hasEnded && compiled != traceOfRun())
            return false;
        played += m_fight->state().steps;
    }
    return true;
}

/// Code that gives up has spoilt the sums, so they are saved, but only once in a stretch of runs. Gives the next run.
std::int64_t FightPlayer::playStretch(RunRange runs, FightEndings& endings) {
    constexpr int mostRuns = 64;
    throwIfCancelled(m_stop);
    const std::span<double> sums = m_fight->sums();
    m_earlierSums.assign(sums.begin(), sums.end());
    std::array<FightOutcome, mostRuns> outcomes;
    int played = 0;
    std::int64_t ownSteps = 0;
    bool hasGivenUp = false;
    const auto runAt = [&runs](int index) { return runs.first + index * runs.stride; };
    for (; played < mostRuns && runAt(played) < runs.end && !hasGivenUp; ++played) {
        hasGivenUp = !playCompiled(runAt(played));
        outcomes[played] = outcomeOf(*m_fight);
        ownSteps += m_fight->state().steps;
    }
    if (hasGivenUp) {
        ++runsGivenUp;
        std::ranges::copy(m_earlierSums, sums.begin());
        ownSteps = 0;
        for (int index = 0; index < played; ++index) {
            outcomes[index] = playDirectly(runAt(index));
            ownSteps += m_fight->state().steps;
        }
    }
    for (int index = 0; index < played; ++index)
        endings.count(outcomes[index], 1, runAt(index));
    steps += ownSteps;
    return runAt(played);
}

void FightPlayer::play(RunRange runs, Tally& tally, FightEndings& endings) {
    m_fight->setTally(tally);
    while (runs.first < runs.end) {
        if (m_code.compiled) {
            runs.first = playStretch(runs, endings);
            continue;
        }
        endings.count(playDirectly(runs.first), 1, runs.first);
        steps += m_fight->state().steps;
        runs.first += runs.stride;
    }
    m_fight->copyTallyTo(tally);
}

} // namespace steelyard
