// Pools, body parts, and falling.
#pragma once

#include "model/fights/engine/fight.h"

namespace steelyard {

/// Of its first vital pool, or else of its body parts.
double health(const Fight& fight, int fighter);
double fullHealth(const Fight& fight, int fighter);
/// 0 once it has fallen.
double healthShare(const Fight& fight, int fighter);
/// The pool, or for `none` the first vital one. `none` if its health is in its body parts.
int poolOrHealth(const FighterType& type, int pool);

// Each of these two keeps the value in range, and says by how much it changed.
double setPool(Fight& fight, int fighter, int pool, double value);
double setPart(Fight& fight, int fighter, int part, double value);

/// For when the fighter's statuses or gear have changed.
void refreshMaxima(Fight& fight, int fighter);
void regenerate(Fight& fight, int fighter);

bool wouldFall(const Fight& fight, const Strike& strike, int pool);
/// Takes a hit's damage from its defender, and says how much was lost.
double hurt(Fight& fight, const Strike& strike, int pool);
bool isOutOfHealth(const Fight& fight, int fighter);
/// Takes the victim out of the fight if its health says so. True if it has just fallen, or is on a side that
/// cannot fall and has been refilled instead.
bool settleFall(Fight& fight, int victim, int killer);

} // namespace steelyard
