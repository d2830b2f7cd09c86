// The phases of an attack: roll, outgoing, incoming, types, layers, lethal, after.
#pragma once

#include "model/fights/engine/fighters.h"

namespace steelyard {

template <typename F>
ValueIn<F, EffectOutcome> strikeAt(F& fight, const PlannedStrike& planned, const EffectUse<F>& use);
/// The whole of an attack that has no phase but its roll. False, with nothing done, for any other.
template <typename F>
bool strikeBare(F& fight, Who<F> attacker, const ChosenAction<F>& chosen);

} // namespace steelyard
