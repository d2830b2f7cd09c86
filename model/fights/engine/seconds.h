// The clock in seconds: actions that begin, take time and land.
#pragma once

#include "model/fights/engine/agenda.h"

namespace steelyard {

/// Plays the event that is next on the agenda. True if nobody can act any more.
template <typename F>
Flag<F> playTimedEvent(F& fight, const AgendaEvent<F>& event);

} // namespace steelyard
