// When each fighter's next event is due, and the timers that run ticks, delays, regeneration and expiry.
#pragma once

#include "model/fights/engine/fight.h"

namespace steelyard {

/// Puts the fighter's next event on the agenda. A fight in turns has none.
void schedule(Fight& fight, int fighter);
/// Lets an idle fighter look again, because something about it has changed.
void wake(Fight& fight, int fighter);
/// Makes sure that the fighter's timers run no later than this.
void setTimer(Fight& fight, int fighter, Ticks due);
void runTimers(Fight& fight, int fighter);

} // namespace steelyard
