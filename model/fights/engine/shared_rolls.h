#pragma once

#include "model/fights/plan/fight_plan.h"

namespace steelyard {

/// The dice that effects with one roll for all have thrown, for as long as they have more targets to reach.
class SharedRolls {
public:
    /// While it lives, these effects keep their rolls. Scopes nest.
    class Scope {
    public:
        Scope(SharedRolls& rolls, std::span<const PlannedEffect> effects);
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;
        ~Scope();

    private:
        SharedRolls& m_owner;
        std::size_t m_outerFirst;
        std::span<const PlannedEffect> m_outerEffects;
    };

    bool isInScope(const PlannedEffect& effect) const;
    /// Runs the effect's amount. Rolls that only decide something are made anew. Throws Failure.
    double run(const PlannedEffect& effect, Machine& machine, const Frames& frames, Chance& chance);

private:
    struct Roll {
        const PlannedEffect* effect = nullptr;
        const Failure* site = nullptr;
        double a = 0;
        double b = 0;
        double value = 0;
        bool isTaken = false; ///< In this run. A place inside `for` rolls once for each entry.
    };

    void findAmounts(const Program& program);
    double keptRoll(const PlannedEffect& effect, Machine& machine, int position, Chance& chance);

    std::vector<Roll> m_rolls;
    std::size_t m_first = 0; ///< Of the innermost scope's.
    std::span<const PlannedEffect> m_effects;
    std::vector<bool> m_isInAmount; ///< By register of the program at work.
};

} // namespace steelyard
