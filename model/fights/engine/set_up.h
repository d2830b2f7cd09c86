#pragma once

#include "model/fights/engine/fight.h"

namespace steelyard {

/// Fills the pools, and gives each fighter the statuses and gear that it starts with.
void setUpFighters(Fight& fight);
/// Undoes all that a fight has done to one fighter, and leaves its pools full.
void resetFighter(Fight& fight, int fighter);
void setUpFighter(Fight& fight, int fighter);
/// Gives one who has been revived its regeneration back, and those of its own statuses and its gear's that never end.
void resumeFighter(Fight& fight, int fighter);

} // namespace steelyard
