#pragma once

#include "model/fights/engine/fighters.h"

namespace steelyard {

/// Takes a hit through what protects its defender: shields, armour, resists. Says how much they drained.
template <typename F>
Number<F> passLayers(F& fight, Strike<F>& strike);

} // namespace steelyard
