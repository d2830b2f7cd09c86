#pragma once

#include "model/combat/fight_plan.h"

namespace steelyard {

/// Everything that changes during a fight. Flat and copyable, and holds no statistics.
struct FightState {
    std::vector<double> pools; ///< Each fighter's pools, one fighter after another.
    int round = 0;
};

struct FightOutcome {
    std::optional<int> winningSide;
    int rounds = 0; ///< Rounds begun.
};

/// One effect as it lands.
struct FightEvent {
    int round = 0;
    int actor = 0;
    int target = 0;
    const PlannedAction* action = nullptr;
    const PlannedEffect* effect = nullptr;
    const Machine* machine = nullptr; ///< Holds the steps of the rule that has just run.
    double before = 0;
    double after = 0;
};

class FightObserver {
public:
    virtual ~FightObserver() = default;
    virtual void onEffect(const FightEvent& event) = 0;
};

/// Plays a planned fight again and again without allocating. One thread uses it.
class Fight {
public:
    explicit Fight(const FightPlan& plan);

    /// Throws FormulaError, and Cancelled.
    FightOutcome play(Chance& chance, const std::stop_token& stop = {}, FightObserver* observer = nullptr);

private:
    double* poolsOf(int fighter) { return m_state.pools.data() + fighter * m_plan.poolNames.size(); }
    const Make& makeOf(int fighter) const { return m_plan.makes[m_plan.fighters[fighter].make]; }
    Machine& machine(ProgramId id) { return m_machines[static_cast<std::size_t>(id)]; }
    bool isStanding(int fighter);
    std::optional<FightOutcome> ending();
    std::optional<int> chooseTarget(int actor, Targeting targeting);
    /// True if someone fell.
    bool takeTurn(int actor, Chance& chance, FightObserver* observer);

    const FightPlan& m_plan;
    std::vector<Machine> m_machines;
    FightState m_start;
    FightState m_state;
};

} // namespace steelyard
