#pragma once

#include "model/fights/engine/targets.h"

namespace steelyard {

template <typename F>
void runTriggers(F& fight, TriggerEvent event, Who<F> owner, Who<F> other, Strike<F>& strike);

// Most fighters have no trigger for most events, so these two ask first.

template <typename F>
void fire(F& fight, TriggerEvent event, Who<F> owner, Who<F> other, Strike<F>& strike) {
    if (!fight.typeOf(owner).triggersAt(event).empty())
        runTriggers(fight, event, owner, other, strike);
}

/// With no attack under way. The other party is the owner's foe.
template <typename F>
void fire(F& fight, TriggerEvent event, Who<F> owner) {
    if (fight.typeOf(owner).triggersAt(event).empty())
        return;
    withFoe(fight, owner, [&](Who<F> foe) {
        Strike blank(fight);
        runTriggers(fight, event, owner, foe, blank);
    });
}

} // namespace steelyard
