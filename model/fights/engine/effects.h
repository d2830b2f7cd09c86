// What all kinds of effect share: their recipients, conditions, repeats and delays.
#pragma once

#include "model/fights/engine/fighters.h"

namespace steelyard {

constexpr int maxDelayedEffects = 10'000;

template <typename F>
void runEffects(F& fight, const std::vector<PlannedEffect>& effects, const EffectContext<F>& context,
                Strike<F>& strike);
/// Those of one owner that are due.
void runDelayedEffects(Fight& fight, int fighter, Ticks due);
/// Brings the fighter's `nextDelayed` up to date.
void findNextDelayed(Fight& fight, int fighter);

} // namespace steelyard
