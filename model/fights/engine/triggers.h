#pragma once

#include "model/fights/engine/fight.h"

namespace steelyard {

void runTriggers(Fight& fight, TriggerEvent event, int owner, int other, Strike& strike);
/// With no attack under way. The other party is the owner's foe.
void runTriggers(Fight& fight, TriggerEvent event, int owner);

// Most fighters have no trigger for most events, so these two ask first.
inline void fire(Fight& fight, TriggerEvent event, int owner, int other, Strike& strike) {
    if (!fight.typeOf(owner).triggersAt(event).empty())
        runTriggers(fight, event, owner, other, strike);
}

inline void fire(Fight& fight, TriggerEvent event, int owner) {
    if (!fight.typeOf(owner).triggersAt(event).empty())
        runTriggers(fight, event, owner);
}

} // namespace steelyard
