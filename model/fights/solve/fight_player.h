#pragma once

#include "model/fights/results/fight_endings.h"
#include "model/fights/solve/compiled_fight.h"

namespace steelyard {

/// Compiled code, and how it is run.
struct FightCode {
    std::shared_ptr<const CompiledFight> compiled;
    BackEnd backEnd = BackEnd::Interpreter;

    bool operator==(const FightCode&) const = default;
};

/// Runs from `first` up to before `end`, with so many from each to the next.
struct RunRange {
    std::int64_t first = 0;
    std::int64_t end = 0;
    std::int64_t stride = 1;
};

/// Plays sampled runs on one thread, with compiled code if it has any, and to the same digits if not.
class FightPlayer {
public:
    /// The plan outlives it. Throws Failure.
    FightPlayer(const FightPlan& plan, Seed seed, Engine engine, const StopToken& stop);

    const StopToken& stop() const { return m_stop; }
    const FightCode& code() const { return m_code; }
    /// False, and it has none, if the code does not fit the plan's numbers.
    bool use(const FightCode& code);
    /// Whether its code plays the first runs just as the engine does. Throws Cancelled.
    bool agreesWithEngine();

    /// Adds the runs to both. Throws Failure, and Cancelled.
    void play(RunRange runs, Tally& tally, FightEndings& endings);

    /// Whether some draw of a run that was not compiled could have come out otherwise.
    bool hasVaried() const { return m_chance->hasVaried(); }

    std::int64_t steps = 0;
    std::int64_t runsGivenUp = 0; ///< By its code, and then played by the engine.

private:
    void makeFight(int cells);
    FightOutcome playDirectly(std::int64_t run);
    bool playCompiled(std::int64_t run);
    std::int64_t playStretch(RunRange runs, FightEndings& endings);

    const FightPlan& m_plan;
    Seed m_seed;
    Engine m_engine;
    StopToken m_stop;
    std::optional<Fight> m_fight;
    std::optional<SampledChance> m_chance;
    FightCode m_code;
    std::vector<double> m_earlierSums;
};

} // namespace steelyard
