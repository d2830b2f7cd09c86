#include "model/fights/engine/decisions.h"

#include "model/fights/engine/items.h"
#include "model/fights/engine/rules.h"
#include "model/fights/engine/targets.h"

namespace steelyard {
namespace {

/// Goes through one of a fighter's lists.
class Decider {
public:
    Decider(Fight& fight, int fighter, Decision& decision) : m_fight(fight), m_fighter(fighter), m_decision(decision) {}

    void chooseAction() {
        const Strike blank(m_fight.strikes);
        for (const PlannedAction& action : m_fight.typeOf(m_fighter).actions) {
            const auto canUse = [&](ChosenAction& chosen) {
                EffectContext context = contextOf(m_fighter, chosen, blank);
                chosen.target = context.other = chooseTarget(action, blank);
                return chosen.target != none && canAfford(action, context, blank);
            };
            if (tryAction(action, m_fighter, canUse))
                return;
        }
    }

    void chooseDefence(const Strike& strike) {
        for (const PlannedAction& action : m_fight.typeOf(m_fighter).defences) {
            const auto canUse = [&](ChosenAction& chosen) {
                chosen.target = strike.attacker;
                const EffectContext context = defenceContextOf(chosen, strike);
                return (!action.condition || meetsCondition(m_fight, action, context, strike)) &&
                       canAfford(action, context, strike);
            };
            if (tryAction(action, strike.attacker, canUse))
                return;
        }
    }

private:
    /// With each weapon in turn. A log says that a roll of its condition went against `concerned`.
    template <typename CanUse>
    bool tryAction(const PlannedAction& action, int concerned, CanUse canUse) {
        if (!isReady(action))
            return false;
        m_fight.decisionLuck.forget();
        for (const int weapon : action.weapons) {
            if (ChosenAction chosen{&action, none, weapon}; holdsWeapon(m_fight, m_fighter, weapon) && canUse(chosen)) {
                m_decision.chosen = chosen;
                return true;
            }
        }
        if (action.condition && action.condition->rolls)
            m_fight.note({EventKind::PassedOver, m_fighter, concerned, action.credit});
        return false;
    }

    void waitOn(const Rule& obstacle) {
        Wait& wait = m_decision.wait;
        if (!obstacle.isConstant())
            wait.until = std::min(wait.until, m_fight.state().time + glanceInterval);
        wait.isWaiting = wait.isWaiting || obstacle.changesOverTime;
    }

    bool isReady(const PlannedAction& action) {
        const double* values = m_fight.frameOf(m_fighter);
        if (!action.gates.empty() &&
            std::ranges::none_of(action.gates, [values](int gate) { return values[gate] > 0; }))
            return false;
        if (action.stock != none && m_fight.stockOf(m_fighter, action.stock) < 1)
            return false;
        if (action.useStatus != none && values[m_fight.typeOf(m_fighter).statuses[action.useStatus].at] > 0)
            return false;
        if (action.cooldownTimer == none)
            return true;
        const Ticks ready = m_fight.cooldownOf(m_fighter, action.cooldownTimer);
        if (ready <= m_fight.now(m_fighter))
            return true;
        m_decision.wait = {std::min(m_decision.wait.until, ready), true};
        return false;
    }

    int chooseTarget(const PlannedAction& action, const Strike& blank) {
        if (!action.condition)
            return pickFighter(m_fight, m_fighter, action.targeting);
        const auto holds = [&](int target) { return meetsCondition(m_fight, action, {m_fighter, target}, blank); };
        int target = none;
        if (action.condition->readsOther)
            target = pickFighterWhere(m_fight, m_fighter, action.targeting, std::cref(holds));
        else if (holds(m_fighter))
            target = pickFighter(m_fight, m_fighter, action.targeting);
        if (target == none)
            waitOn(*action.condition);
        return target;
    }

    /// The first effect that has a say decides.
    EffectCost costOfEffects(const PlannedAction& action, const EffectContext& context) const {
        for (const PlannedEffect& effect : action.effects) {
            if (const std::optional<EffectCost> cost = effect.action->cost(m_fight, effect, context))
                return *cost;
        }
        return {};
    }

    /// Leaves the price in the decision.
    bool canAfford(const PlannedAction& action, const EffectContext& context, const Strike& strike) {
        const EffectCost effects = action.mayBeImpossible ? costOfEffects(action, context) : EffectCost();
        if (!effects.isPossible)
            return false;
        const double* values = m_fight.frameOf(m_fighter);
        const int actionPool = m_fight.plan().actionPool;
        Price& price = m_decision.price;
        price.actionPoints = effects.actionPoints;
        price.pools.clear();
        for (const auto& [pool, rule] : action.costs) {
            price.pools.push_back(std::max(0.0, evaluate(m_fight, rule, context, strike)));
            if (pool == actionPool)
                price.actionPoints = price.pools.back() += effects.actionPoints;
            if (price.pools.back() > values[inFighter::pool(pool)]) {
                waitOn(rule);
                return false;
            }
        }
        if (actionPool != none && price.actionPoints > values[inFighter::pool(actionPool)])
            return false;

        price.ammo = 0;
        if (!action.ammo || context.weapon == none)
            return true;
        ContainerState& weapon = m_fight.itemOf(m_fighter, context.weapon).container;
        if (!weapon.ammo.exists())
            return true;
        price.ammo = std::max(0.0, evaluate(m_fight, *action.ammo, context, strike));
        if (weapon.takeAmmo(price.ammo, Probe::JustCheck))
            return true;
        waitOn(*action.ammo);
        return false;
    }

    Fight& m_fight;
    int m_fighter;
    Decision& m_decision;
};

/// A bare attack at the top of the list needs nothing but its weapon and a target.
ChosenAction bareChoice(Fight& fight, int fighter) {
    const std::vector<PlannedAction>& actions = fight.typeOf(fighter).actions;
    if (actions.empty() || !actions.front().bareAttack || !fight.mayTakeShortCuts())
        return {};
    const PlannedAction& first = actions.front();
    const int target =
        holdsWeapon(fight, fighter, first.weapons.front()) ? pickFighter(fight, fighter, first.targeting) : none;
    return target == none ? ChosenAction() : ChosenAction{&first, target, first.weapons.front()};
}

} // namespace

Decision decide(Fight& fight, int fighter) {
    Decision decision;
    decision.chosen = bareChoice(fight, fighter);
    if (!decision.chosen.action)
        Decider(fight, fighter, decision).chooseAction();
    return decision;
}

Decision decideDefence(Fight& fight, const Strike& strike) {
    Decision decision;
    if (fight.stateOf(strike.defender).stuns == 0)
        Decider(fight, strike.defender, decision).chooseDefence(strike);
    return decision;
}

EffectContext contextOf(int fighter, const ChosenAction& chosen, const Strike& blank) {
    const PlannedAction& action = *chosen.action;
    blank[inStrike::weapon] = chosen.weapon;
    blank[inStrike::ability] = static_cast<double>(action.ability);
    return {fighter, chosen.target, fighter, none, chosen.weapon, none, action.credit, action.ability, action.aim};
}

EffectContext defenceContextOf(const ChosenAction& chosen, const Strike& strike) {
    EffectContext context{strike.defender, strike.attacker, strike.defender, none, chosen.weapon};
    if (chosen.action) {
        context.credit = chosen.action->credit;
        context.ability = chosen.action->ability;
    }
    return context;
}

} // namespace steelyard
