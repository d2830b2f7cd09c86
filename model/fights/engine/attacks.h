// The phases of an attack: roll, outgoing, incoming, types, layers, lethal, after.
#pragma once

#include "model/fights/engine/fight.h"

namespace steelyard {

EffectOutcome strikeAt(Fight& fight, const PlannedStrike& planned, const EffectUse& use);
/// The whole of an attack that has no phase but its roll. False, with nothing done, for any other.
bool strikeBare(Fight& fight, int attacker, const ChosenAction& chosen);

} // namespace steelyard
