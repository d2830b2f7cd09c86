#pragma once

#include "model/fights/engine/fight.h"

namespace steelyard {

/// Takes a hit through what protects its defender: shields, armour, resists. Says how much they drained.
double passLayers(Fight& fight, Strike& strike);

} // namespace steelyard
