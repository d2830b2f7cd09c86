// What a fighter can do at the moment, on whom, and at what price.
#pragma once

#include "model/fights/engine/fighters.h"

namespace steelyard {

/// How soon, in seconds, a fighter looks again at a condition that did not hold.
constexpr Ticks glanceInterval = std::chrono::milliseconds(100);

/// What an action costs at the moment.
template <typename F>
struct Price {
    Variables<F, Var<F, double>> pools; ///< In the order of the action's costs.
    Var<F, double> actionPoints = 0;
    Var<F, double> ammo = 0;
};

/// Why a fighter that has found nothing to do may find something later.
template <typename F>
struct Wait {
    Var<F, Ticks> until = never; ///< When to look again.
    /// For a cooldown, the clock or luck: it may find something even if nothing else happens.
    Var<F, bool> isWaiting = false;
};

template <typename F>
struct Decision {
    explicit Decision(const F& fight) : price{decltype(price.pools)(fight.plan().mostCosts)} {}
    Decision(const Decision&) = delete;
    Decision& operator=(const Decision&) = delete;
    ~Decision() = default;

    Choice<F> chosen; ///< With no action if there is nothing that it can do.
    Price<F> price;
    Wait<F> wait;
};

/// An action that is taken later in the round has no target yet if chance picks that.
enum class Deciding { ForNow, Ahead };

// Each of these three fills in a new decision.
template <typename F>
void decide(F& fight, Who<F> fighter, Deciding deciding, Decision<F>& decision);
/// An action that was chosen earlier, with its target and its price as they are now. It has no action if that can no
/// longer be taken. If nobody is left to aim at, the target stays.
template <typename F>
void confirm(F& fight, Who<F> fighter, const Choice<F>& earlier, Decision<F>& decision);
/// The defence, if any, that the defender of an attack can use.
template <typename F>
void decideDefence(F& fight, const Strike<F>& strike, Decision<F>& decision);

/// Also tells the blank attack, which the action's formulas read, the weapon and the ability.
template <typename F>
EffectContext<F> contextOf(Who<F> fighter, const ChosenAction<F>& chosen, Strike<F>& blank) {
    const PlannedAction& action = *chosen.action;
    blank.setWeapon(chosen.weapon);
    blank[inStrike::ability] = static_cast<double>(action.ability);
    return {fighter, chosen.target, fighter,        none,       chosen.weapon,
            none,    action.credit, action.ability, action.aim, chosen.course};
}

template <typename F>
EffectContext<F> defenceContextOf(const ChosenAction<F>& chosen, const Strike<F>& strike) {
    return {strike.defender,       strike.attacker,       strike.defender, none, chosen.weapon, none,
            chosen.action->credit, chosen.action->ability};
}

/// One of an action's rules, outside any attack.
template <typename F>
Number<F> evaluateFor(F& fight, const Rule& rule, Who<F> fighter, const ChosenAction<F>& chosen);

} // namespace steelyard
