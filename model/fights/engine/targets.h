// Whom a fighter picks.
#pragma once

#include "model/fights/engine/fight.h"

#include <functional>

namespace steelyard {

/// Its target, or else the first enemy who stands, or else any enemy.
int foeOf(const Fight& fight, int fighter);
/// `none` if nobody fits.
int pickFighter(Fight& fight, int chooser, Targeting targeting);
/// The same among those whom `accepts` lets through.
int pickFighterWhere(Fight& fight, int chooser, Targeting targeting, const std::function<bool(int)>& accepts);

} // namespace steelyard
