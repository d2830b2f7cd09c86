#include "model/fights/engine/decisions.h"

#include "model/fights/engine/choosing.h"
#include "model/fights/engine/items.h"
#include "model/fights/engine/rules.h"
#include "model/fights/engine/targets.h"

namespace steelyard {
namespace {

/// Goes through one of a fighter's lists.
class Decider {
public:
    Decider(Fight& fight, int fighter, Decision& decision) : m_fight(fight), m_fighter(fighter), m_decision(decision) {}

    /// The common case of chooseAction(), which has nothing to weigh.
    void chooseFirstUsable() {
        const Strike blank(m_fight.strikes);
        for (const PlannedAction& action : m_fight.typeOf(m_fighter).actions) {
            if (isReady(action) && tryOnTarget(action, blank, false))
                return;
        }
    }

    void chooseAction(bool isAhead) {
        const FighterType& type = m_fight.typeOf(m_fighter);
        const auto lastResorts = std::ranges::find(type.actions, true, &PlannedAction::isLastResort);
        chooseFrom({type.actions.begin(), lastResorts}, type.choosing == Choosing::List, isAhead);
        if (!m_decision.chosen.action)
            chooseFrom({lastResorts, type.actions.end()}, true, isAhead);
    }

    void confirm(ChosenAction chosen) {
        const PlannedAction& action = *chosen.action;
        m_decision.chosen = {};
        if (!isReady(action) || !holdsWeapon(m_fight, m_fighter, chosen.weapon))
            return;
        const bool goesByPlace = action.targeting == Targeting::FirstEnemy || action.targeting == Targeting::LastEnemy;
        const bool isPickedAnew =
            (goesByPlace || action.mayBeWasted || aimsAtRandom(action.targeting)) && !action.picksByCondition();
        if (isPickedAnew || !isStillTarget(m_fight, m_fighter, action.targeting, chosen.target)) {
            if (const int target = pickFighter(m_fight, m_fighter, action.targeting); target != none)
                chosen.target = target;
        }
        const Strike blank(m_fight.strikes);
        const EffectContext context = contextOf(m_fighter, chosen, blank);
        if (isUsable(action, context, blank) && canAfford(action, context, blank))
            m_decision.chosen = chosen;
    }

    void chooseDefence(const Strike& strike) {
        for (const PlannedAction& action : m_fight.typeOf(m_fighter).defences) {
            const auto canUse = [&](ChosenAction& chosen) {
                chosen.target = strike.attacker;
                const EffectContext context = defenceContextOf(chosen, strike);
                return isUsable(action, context, strike) &&
                       (!action.condition || meetsCondition(m_fight, action, context, strike)) &&
                       canAfford(action, context, strike);
            };
            if (isReady(action) && tryAction(action, strike.attacker, canUse))
                return;
        }
    }

private:
    void chooseFrom(std::span<const PlannedAction> actions, bool takesFirst, bool isAhead) {
        const Strike blank(m_fight.strikes);
        QVarLengthArray<ActionOption, 8> options;
        for (const PlannedAction& action : actions) {
            // Chance picks a target only for the action that is taken, and only then.
            const bool keepsOpen = action.picksBest() || (aimsAtRandom(action.targeting) && (isAhead || !takesFirst) &&
                                                          !action.picksByCondition());
            if (!isReady(action) || !tryOnTarget(action, blank, keepsOpen))
                continue;
            if (takesFirst && !action.picksBest())
                return;
            ActionOption& option = options.emplace_back(ActionOption{m_decision.chosen, m_decision.price.actionPoints});
            if (keepsOpen)
                option.targets.append(m_targets.data(), std::ssize(m_targets));
            else
                option.targets.push_back(option.chosen.target);
            if (takesFirst)
                break;
        }
        if (!options.empty())
            settleOn(chooseAmong(m_fight, m_fighter, {options.data(), static_cast<std::size_t>(options.size())}),
                     isAhead);
    }

    /// With each weapon in turn. A log says that a roll of its condition went against `concerned`.
    template <typename CanUse>
    Q_ALWAYS_INLINE bool tryAction(const PlannedAction& action, int concerned, const CanUse& canUse) {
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

    Q_ALWAYS_INLINE bool tryOnTarget(const PlannedAction& action, const Strike& blank, bool keepsOpen) {
        return tryAction(action, m_fighter, [&](ChosenAction& chosen) {
            EffectContext context = contextOf(m_fighter, chosen, blank);
            chosen.target = context.other = chooseTarget(action, blank, keepsOpen);
            return chosen.target != none && canAfford(action, context, blank);
        });
    }

    void waitOn(const Rule& obstacle) {
        Wait& wait = m_decision.wait;
        if (!obstacle.isConstant())
            wait.until = std::min(wait.until, m_fight.state().time + glanceInterval);
        wait.isWaiting = wait.isWaiting || obstacle.changesOverTime;
    }

    Q_NEVER_INLINE bool isSealedOrSpent(const PlannedAction& action) {
        const double* values = m_fight.frameOf(m_fighter);
        return std::ranges::any_of(action.seals, [values](int seal) { return values[seal] > 0; }) ||
               (action.uses && values[action.usesAt] + 1 > evaluate(m_fight, *action.uses, m_fighter));
    }

    Q_ALWAYS_INLINE bool isReady(const PlannedAction& action) {
        const double* values = m_fight.frameOf(m_fighter);
        if (!action.gates.empty() &&
            std::ranges::none_of(action.gates, [values](int gate) { return values[gate] > 0; }))
            return false;
        if ((!action.seals.empty() || action.usesAt != none) && isSealedOrSpent(action))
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

    bool isUsable(const PlannedAction& action, const EffectContext& context, const Strike& strike) {
        return !action.usable || evaluate(m_fight, *action.usable, context, strike) != 0;
    }

    /// If it `keepsOpen`, this is the first of `m_targets`.
    int pickTarget(Targeting targeting, bool keepsOpen, const std::function<bool(int)>& accepts) {
        if (!keepsOpen)
            return accepts ? pickFighterWhere(m_fight, m_fighter, targeting, accepts)
                           : pickFighter(m_fight, m_fighter, targeting);
        m_targets = possibleTargets(m_fight, m_fighter, targeting, accepts);
        return m_targets.empty() ? none : m_targets.front();
    }

    Q_ALWAYS_INLINE int chooseTarget(const PlannedAction& action, const Strike& blank, bool keepsOpen) {
        if (!keepsOpen && !action.usable && !action.picksByCondition() && !action.mayBeWasted) {
            const bool holds = !action.condition || meetsCondition(m_fight, action, {m_fighter, m_fighter}, blank);
            const int target = holds ? pickFighter(m_fight, m_fighter, action.targeting) : none;
            if (target == none && action.condition)
                waitOn(*action.condition);
            return target;
        }
        return chooseAmongTargets(action, blank, keepsOpen);
    }

    Q_NEVER_INLINE int chooseAmongTargets(const PlannedAction& action, const Strike& blank, bool keepsOpen) {
        const auto holds = [&](int target) {
            const EffectContext context{m_fighter, target};
            return isUsable(action, context, blank) &&
                   (!action.condition || meetsCondition(m_fight, action, context, blank));
        };
        int target = none;
        if (action.picksByCondition()) {
            target = pickTarget(action.targeting, keepsOpen, std::cref(holds));
        } else if (holds(m_fighter)) {
            target = pickTarget(action.targeting, keepsOpen, {});
            target = target == none && action.mayBeWasted ? m_fighter : target;
        }
        for (const std::optional<Rule>* obstacle : {&action.condition, &action.usable}) {
            if (target == none && *obstacle)
                waitOn(**obstacle);
        }
        return target;
    }

    void settleOn(const ChosenAction& chosen, bool isAhead) {
        m_decision.chosen = chosen;
        if (chosen.action && !isAhead)
            confirm(chosen);
        if (m_decision.chosen.action)
            return;
        // What is worth nothing now may be worth something once others have acted, or by another roll.
        m_decision.wait.until = std::min(m_decision.wait.until, m_fight.state().time + glanceInterval);
        for (const PlannedAction& action : m_fight.typeOf(m_fighter).actions) {
            for (const std::optional<Rule>* rating : {&action.weight, &action.score}) {
                if (*rating)
                    waitOn(**rating);
            }
        }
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
    std::span<const int> m_targets;
};

/// A bare attack at the top of the list needs nothing but its weapon and a target.
bool chooseBare(Fight& fight, int fighter, ChosenAction& chosen) {
    const std::vector<PlannedAction>& actions = fight.typeOf(fighter).actions;
    if (actions.empty() || !actions.front().bareAttack || !fight.mayTakeShortCuts())
        return false;
    const PlannedAction& first = actions.front();
    const int target =
        holdsWeapon(fight, fighter, first.weapons.front()) ? pickFighter(fight, fighter, first.targeting) : none;
    if (target != none)
        chosen = {&first, target, first.weapons.front()};
    return target != none;
}

/// Apart, so that a bare attack does not pay for this function's stack.
Q_NEVER_INLINE void chooseInFull(Fight& fight, int fighter, Decision& decision) {
    if (Decider decider(fight, fighter, decision); fight.typeOf(fighter).weighsOptions)
        decider.chooseAction(false);
    else
        decider.chooseFirstUsable();
}

} // namespace

Decision decide(Fight& fight, int fighter) {
    Decision decision;
    if (!chooseBare(fight, fighter, decision.chosen))
        chooseInFull(fight, fighter, decision);
    return decision;
}

Decision decideAhead(Fight& fight, int fighter) {
    Decision decision;
    Decider(fight, fighter, decision).chooseAction(true);
    return decision;
}

Decision confirm(Fight& fight, int fighter, const ChosenAction& chosen) {
    Decision decision;
    if (chosen.action)
        Decider(fight, fighter, decision).confirm(chosen);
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
    return {fighter, chosen.target, fighter,        none,       chosen.weapon,
            none,    action.credit, action.ability, action.aim, chosen.course};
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
