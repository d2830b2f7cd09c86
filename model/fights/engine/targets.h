// Whom a fighter picks. A fighter who is picked is given by its number.
#pragma once

#include "model/fights/engine/rules.h"

namespace steelyard {

template <typename F>
using Accepts = std::function<Flag<F>(Who<F>)>;

/// Its target, or else the first enemy who stands, or else any enemy.
template <typename F>
Whole<F> foeOf(const F& fight, Who<F> fighter);

template <typename F, typename Body>
void withFoe(const F& fight, Who<F> fighter, const Body& body) {
    fight.withFighter(foeOf(fight, fighter), enemiesOf(fight, fighter), body);
}

/// For a rule of the fight's own, in which the other party is the owner's foe.
template <typename F>
Number<F> evaluateAgainstFoe(F& fight, const Rule& rule, Who<F> owner) {
    if (!rule.readsOther)
        return evaluate(fight, rule, owner);
    return askOf(fight, foeOf(fight, owner), enemiesOf(fight, owner),
                 [&](Who<F> foe) { return runRule(fight, rule, {owner, foe, foe}).value; });
}

/// `none` if nobody fits. Who is best is a matter of choosing, so here that is the first. With `accepts`, it picks
/// among those whom that lets through.
template <typename F>
Whole<F> pickFighter(F& fight, Who<F> chooser, Targeting targeting, const Accepts<F>& accepts = {});
/// Adds all those among whom it picks.
template <typename F>
void listTargets(F& fight, Who<F> chooser, Targeting targeting, const Accepts<F>& accepts, ShortList<F, int>& targets);
/// Whether one who was picked earlier can still be the target.
template <typename F>
Flag<F> isStillTarget(const F& fight, Who<F> chooser, Targeting targeting, Who<F> target);

/// Whether a revival can reach it.
template <typename F>
Flag<F> isFallenMember(const F& fight, Who<F> fighter) {
    const PlannedSide& side = fight.plan().sides[fight.sideOf(fighter)];
    return fight.stateOf(fighter).presence == Presence::Fallen && fighter < side.first + side.members;
}

} // namespace steelyard
