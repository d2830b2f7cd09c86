#pragma once

#include "model/fights/solve/fight_player.h"

#include <atomic>
#include <mutex>

namespace steelyard {

/// The code that is kept with a plan, for all its numbers. It compiles once playing without code has cost, or is about
/// to cost, more than that will.
class CompiledFights {
public:
    static CompiledFights& of(const FightPlan& plan);

    /// Gives the player code that is kept, if any fits its numbers. It never waits for the compiler.
    bool lend(FightPlayer& player, Engine engine) const;
    /// The same, but it may compile for work of so many steps. Throws Cancelled.
    bool provide(FightPlayer& player, const FightPlan& plan, Engine engine, std::int64_t steps);
    /// For steps that were played with no code.
    void notePlayed(std::int64_t steps) { m_stepsPlayed += steps; }

    int timesCompiled() const { return m_timesCompiled; }

private:
    mutable std::mutex m_mutex;
    std::vector<FightCode> m_codes; ///< The latest first. Numbers that decide a branch, such as a 0, need their own.
    std::mutex m_compiling;
    std::int64_t m_stepsRefused = 0; ///< The code did not fit into so many.
    std::atomic<std::int64_t> m_stepsPlayed = 0;
    std::atomic<int> m_timesCompiled = 0;
};

} // namespace steelyard
