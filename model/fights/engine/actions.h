// Carrying out what a fighter has decided: paying for it, and letting it land.
#pragma once

#include "model/fights/engine/decisions.h"
#include "model/fights/engine/targets.h"

namespace steelyard {

constexpr int maxActionsAtOnce = 1000;

/// Pays for the action that has been decided on, and gives its use time.
template <typename F>
Time<F> commit(F& fight, Who<F> fighter, const ChosenAction<F>& chosen, const Decision<F>& decision);
template <typename F>
void pay(F& fight, const PlannedAction& action, const Price<F>& price, const EffectContext<F>& context,
         const Strike<F>& strike);
/// Runs the action's effects on the target. If that has fallen meanwhile, it picks another.
template <typename F>
void land(F& fight, Who<F> fighter, const ChosenAction<F>& chosen, const Whole<F>& target);
/// One of the fighter's reactions, with a weapon that it holds. It has no action if there is no such weapon.
template <typename F>
Choice<F> reactionOf(const F& fight, Who<F> fighter, int reaction, const Whole<F>& target);
/// The weapon wears and empties only now, so that its last use is a full one.
template <typename F>
void finishUse(F& fight, const PlannedAction& action, const EffectContext<F>& context, const Strike<F>& strike);

template <typename F>
Flag<F> isOnSideOf(const F& fight, Who<F> fighter, const Whole<F>& other) {
    const PlannedSide& side = fight.plan().sides[fight.sideOf(fighter)];
    return other >= side.first && other < side.end;
}

template <typename F>
Flag<F> canBeReached(const F& fight, const PlannedAction& action, Who<F> target) {
    return action.targeting == Targeting::FallenAlly ? isFallenMember(fight, target) : fight.isStanding(target);
}

/// Calls `body` with the action aimed at each one whom it may reach besides its first target, while `goesOn` holds.
template <typename F, typename GoesOn, typename Body>
void forEachAlsoReached(const F& fight, Who<F> fighter, const ChosenAction<F>& chosen, const GoesOn& goesOn,
                        const Body& body) {
    const Targeting targeting = chosen.action->targeting;
    if (targeting == Targeting::Self)
        return;
    const bool sparesUser = targeting == Targeting::OtherAlly || chosen.course == AttackCourse::Astray;
    const auto isOnSide = [isAlly = alliesOf(fight, fighter), isForAllies = !fight.areEnemies(fighter, chosen.target)](
                              int it) { return isAlly(it) == isForAllies; };
    fight.forEachWhile(isOnSide, goesOn, [&](Who<F> other) {
        const Flag<F> isSpared = (other == fighter || chosen.target == fighter) && sparesUser;
        when(other != chosen.target && !isSpared && canBeReached(fight, *chosen.action, other),
             [&] { body(ChosenAction<F>{chosen.action, other, chosen.weapon, chosen.course}); });
    });
}

} // namespace steelyard
