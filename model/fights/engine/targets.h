// Whom a fighter picks.
#pragma once

#include "model/fights/engine/fight.h"

#include <functional>

namespace steelyard {

/// Its target, or else the first enemy who stands, or else any enemy.
int foeOf(const Fight& fight, int fighter);
/// `none` if nobody fits. Who is best is a matter of choosing, so here that is the first.
int pickFighter(Fight& fight, int chooser, Targeting targeting);
/// The same among those whom `accepts` lets through.
int pickFighterWhere(Fight& fight, int chooser, Targeting targeting, const std::function<bool(int)>& accepts);
/// All those among whom it picks. The list lasts until the next pick.
std::span<const int> possibleTargets(Fight& fight, int chooser, Targeting targeting,
                                     const std::function<bool(int)>& accepts);
/// Whether one who was picked earlier can still be the target.
bool isStillTarget(const Fight& fight, int chooser, Targeting targeting, int target);
/// Whether a revival can reach it.
bool isFallenMember(const Fight& fight, int fighter);

} // namespace steelyard
