#include "model/fights/engine/prices.h"

#include "model/fights/engine/rules.h"

namespace steelyard {

template <typename F>
void PriceCheck<F>::waitOn(const Rule& obstacle) {
    Wait<F>& wait = m_decision.wait;
    if (!obstacle.isConstant())
        wait.until = lesser(wait.until, m_fight.state().time + glanceInterval);
    if (obstacle.changesOverTime)
        wait.isWaiting = true;
}

template <typename F>
Flag<F> PriceCheck<F>::isOpen(const PlannedAction& action) {
    const auto isAnySet = [this](const std::vector<int>& places) -> Flag<F> {
        Var<F, bool> isSet = false;
        for (const int place : places)
            isSet = isSet || m_fight.valueOf(m_fighter, place) > 0.0;
        return isSet;
    };
    return (isAnySet(action.gates) || action.gates.empty()) && !isAnySet(action.seals);
}

template <typename F>
Flag<F> PriceCheck<F>::hasCooledDown(const PlannedAction& action) {
    if (action.cooldownTimer == none)
        return true;
    const Time<F> ready = m_fight.cooldownOf(m_fighter, action.cooldownTimer);
    return anyOf(ready <= m_fight.now(m_fighter), [&] {
        m_decision.wait.until = lesser(m_decision.wait.until, ready);
        m_decision.wait.isWaiting = true;
        return Flag<F>(false);
    });
}

template <typename F>
Flag<F> PriceCheck<F>::isReady(const PlannedAction& action) {
    const auto hasUsesLeft = [&]() -> Flag<F> {
        return action.uses
                   ? m_fight.valueOf(m_fighter, action.usesAt) + 1.0 <= evaluate(m_fight, *action.uses, m_fighter)
                   : true;
    };
    const auto isInStock = [&]() -> Flag<F> {
        return action.stock == none ? true : m_fight.stockOf(m_fighter, action.stock) >= 1.0;
    };
    const auto hasWornOff = [&]() -> Flag<F> {
        return action.useStatus == none ? true : !m_fight.hasStatus(m_fighter, action.useStatus);
    };
    return allOf(isOpen(action), hasUsesLeft, isInStock, hasWornOff, [&] { return hasCooledDown(action); });
}

template <typename F>
Flag<F> PriceCheck<F>::isUsable(const PlannedAction& action, const EffectContext<F>& context, const Strike<F>& strike) {
    return action.usable ? evaluate(m_fight, *action.usable, context, strike) != 0.0 : true;
}

/// The first effect that has a say decides.
template <typename F>
Flag<F> PriceCheck<F>::areEffectsPossible(const PlannedAction& action, const EffectContext<F>& context) {
    m_decision.price.actionPoints = 0.0;
    Var<F, bool> isPossible = true;
    Var<F, bool> isDecided = !action.mayBeImpossible;
    for (const PlannedEffect& effect : action.effects) {
        when(!isDecided, [&] {
            const EffectCost<F> cost = effect.action->rulesFor(m_fight).cost(m_fight, effect, context);
            isDecided = cost.hasSay;
            isPossible = cost.isPossible;
            m_decision.price.actionPoints = cost.actionPoints;
        });
    }
    return isPossible;
}

template <typename F>
Flag<F> PriceCheck<F>::hasEnoughInPools(const PlannedAction& action, const EffectContext<F>& context,
                                        const Strike<F>& strike) {
    const int actionPool = m_fight.plan().actionPool;
    Price<F>& price = m_decision.price;
    Var<F, bool> hasEnough = true;
    for (int cost = 0; cost < std::ssize(action.costs); ++cost) {
        when(hasEnough, [&] {
            const auto& [pool, rule] = action.costs[cost];
            Var<F, double>& amount = price.pools[cost] = greater(0.0, evaluate(m_fight, rule, context, strike));
            if (pool == actionPool)
                price.actionPoints = amount += price.actionPoints;
            when(amount > m_fight.poolOf(m_fighter, pool), [&] {
                waitOn(action.costs[cost].rule);
                hasEnough = false;
            });
        });
    }
    return hasEnough && (actionPool == none ? true : price.actionPoints <= m_fight.poolOf(m_fighter, actionPool));
}

template <typename F>
Flag<F> PriceCheck<F>::hasEnoughAmmo(const PlannedAction& action, const EffectContext<F>& context,
                                     const Strike<F>& strike) {
    Var<F, double>& shots = m_decision.price.ammo = 0.0;
    if (!action.ammo || context.weapon == none || !m_fight.typeOf(m_fighter).items[context.weapon].fresh.ammo.exists())
        return true;
    shots = greater(0.0, evaluate(m_fight, *action.ammo, context, strike));
    return anyOf(m_fight.gaugeOf(m_fighter, context.weapon, GaugeKind::Ammo) >= shots, [&] {
        waitOn(*action.ammo);
        return Flag<F>(false);
    });
}

template <typename F>
Flag<F> PriceCheck<F>::canAfford(const PlannedAction& action, const EffectContext<F>& context,
                                 const Strike<F>& strike) {
    return allOf(
        areEffectsPossible(action, context), [&] { return hasEnoughInPools(action, context, strike); },
        [&] { return hasEnoughAmmo(action, context, strike); });
}

template class PriceCheck<Fight>;
template class PriceCheck<StagedFight>;

} // namespace steelyard
