// Pools, body parts, and falling.
#pragma once

#include "model/fights/engine/fighters.h"

namespace steelyard {

/// Of its first vital pool, or else of its body parts.
template <typename F>
Number<F> health(const F& fight, Who<F> fighter);
template <typename F>
Number<F> fullHealth(const F& fight, Who<F> fighter);
/// 0 once it has fallen.
template <typename F>
Number<F> healthShare(const F& fight, Who<F> fighter);
/// The pool, or for `none` the first vital one. `none` if its health is in its body parts.
int poolOrHealth(const FighterType& type, int pool);

// Each of these two keeps the value in range, and says by how much it changed.
template <typename F>
Number<F> setPool(F& fight, Who<F> fighter, int pool, const Number<F>& value);
template <typename F>
Number<F> setPart(F& fight, Who<F> fighter, int part, const Number<F>& value);
/// For when the fighter's statuses or gear have changed.
template <typename F>
void refreshMaxima(F& fight, Who<F> fighter);
template <typename F>
void regenerate(F& fight, Who<F> fighter);

template <typename F>
Flag<F> wouldFall(const F& fight, const Strike<F>& strike, int pool);
/// Takes a hit's damage from its defender, and says how much was lost.
template <typename F>
Number<F> hurt(F& fight, const Strike<F>& strike, int pool);
template <typename F>
Flag<F> isOutOfHealth(const F& fight, Who<F> fighter);
/// Takes the victim out of the fight if its health says so. True if it has just fallen, or is on a side that
/// cannot fall and has been refilled instead.
template <typename F>
Flag<F> settleFall(F& fight, Who<F> victim, Who<F> killer);

} // namespace steelyard
