// The clock in seconds: actions that begin, take time and land.
#pragma once

#include "model/fights/engine/fight.h"

namespace steelyard {

/// Plays the next event on the agenda, and says how the fight ends if nobody can act any more.
std::optional<FightEnding> playTimedEvent(Fight& fight);

} // namespace steelyard
