// The timers that run a fighter's ticks, delays, regeneration and expiry.
#pragma once

#include "model/fights/engine/agenda.h"

namespace steelyard {

/// Lets an idle fighter look again, because something about it has changed.
template <typename F>
void wake(F& fight, Who<F> fighter);
/// Makes sure that the fighter's timers run no later than this.
template <typename F>
void setTimer(F& fight, Who<F> fighter, const Time<F>& due);
template <typename F>
void runTimers(F& fight, Who<F> fighter);

} // namespace steelyard
