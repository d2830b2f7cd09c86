#pragma once

#include "model/fights/engine/fight.h"

namespace steelyard {

/// A fight compiled down to who strikes whom from which table, where no rule reads anything that changes. Each run
/// equals the general engine's, tally and all. One thread uses it, and the plan outlives it.
class StaticFight {
public:
    /// Nothing unless the fighters take turns in the listed order, each making one bare attack on the first enemy.
    /// `fresh` is the general engine before any run.
    static std::optional<StaticFight> compile(const FightPlan& plan, const Fight& fresh);

    FightOutcome play(const RunLuck& luck, Tally& tally);
    /// As the general engine counts them.
    std::int64_t steps() const { return m_steps; }

private:
    struct Striker {
        int side = 0;
        int group = 0;
        Subject credit{};
        double start = 0;
        double full = 0;
        std::vector<const OutcomeTable*> tables; ///< By the defender's type of fighter.
        std::size_t stream = 0;
        bool isLastOfSide = false;

        // What changes in a run.
        double health = 0;
        int hitsTaken = 0;
        Striker* target = nullptr; ///< Null once it has fallen.
        const OutcomeTable* table = nullptr;
        RandomStream luck;
        GroupTally* tally = nullptr;

        /// It has attacked in each.
        void tallyTurns(std::int64_t turns) const {
            tally->timeStanding += static_cast<double>(turns);
            tally->timesUsed[static_cast<std::size_t>(credit)] += static_cast<double>(turns);
        }
    };

    explicit StaticFight(const FightPlan& plan) : m_plan(&plan) {}

    /// False if it has no enemy left.
    bool aim(Striker& striker);
    FightOutcome conclude(const Striker* last, std::int64_t rounds, Tally& tally);

    const FightPlan* m_plan;
    std::vector<Striker> m_strikers;
    std::int64_t m_steps = 0;
};

} // namespace steelyard
