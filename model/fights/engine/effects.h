// What all kinds of effect share: their recipients, conditions, repeats and delays.
#pragma once

#include "model/fights/engine/fight.h"

namespace steelyard {

constexpr int maxDelayedEffects = 10'000;

void runEffects(Fight& fight, const std::vector<PlannedEffect>& effects, const EffectContext& context, Strike& strike);
/// Those of one owner that are due.
void runDelayedEffects(Fight& fight, int fighter, Ticks due);

} // namespace steelyard
