#pragma once

#include "model/fights/engine/decisions.h"

namespace steelyard {

/// Whether an action's limits and costs allow it. Each test that fails leaves in the decision when to look again.
template <typename F>
class PriceCheck {
public:
    PriceCheck(F& fight, Who<F> fighter, Decision<F>& decision)
        : m_fight(fight), m_fighter(fighter), m_decision(decision) {}

    /// By all that depends on no weapon and no target.
    Flag<F> isReady(const PlannedAction& action);
    Flag<F> isUsable(const PlannedAction& action, const EffectContext<F>& context, const Strike<F>& strike);
    /// Leaves the price in the decision.
    Flag<F> canAfford(const PlannedAction& action, const EffectContext<F>& context, const Strike<F>& strike);
    void waitOn(const Rule& obstacle);

private:
    Flag<F> isOpen(const PlannedAction& action);
    Flag<F> hasCooledDown(const PlannedAction& action);
    Flag<F> areEffectsPossible(const PlannedAction& action, const EffectContext<F>& context);
    Flag<F> hasEnoughInPools(const PlannedAction& action, const EffectContext<F>& context, const Strike<F>& strike);
    Flag<F> hasEnoughAmmo(const PlannedAction& action, const EffectContext<F>& context, const Strike<F>& strike);

    F& m_fight;
    Who<F> m_fighter;
    Decision<F>& m_decision;
};

} // namespace steelyard
