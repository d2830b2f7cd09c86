// Statuses that spoil an action: by making its user lose it, or by turning it on someone else.
#pragma once

#include "model/fights/engine/decisions.h"

namespace steelyard {

/// False if the action is lost. Confusion changes the decision, and may give an action to one who had none.
template <typename F>
Flag<F> passHindrances(F& fight, Who<F> fighter, Decision<F>& decision);
/// The share of its actions with which it can still hurt an enemy.
double shareUnhindered(Fight& fight, int fighter);

} // namespace steelyard
