#pragma once

#include "model/fights/engine/fight.h"

namespace steelyard {

/// Fills the pools, and gives each fighter the statuses and gear that it starts with.
void setUpFighters(Fight& fight);

} // namespace steelyard
