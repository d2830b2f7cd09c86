// Carrying out what a fighter has decided: paying for it, and letting it land.
#pragma once

#include "model/fights/engine/decisions.h"

namespace steelyard {

constexpr int maxActionsAtOnce = 1000;

/// Pays for the action, and gives its use time.
Ticks commit(Fight& fight, int fighter, const Decision& decision);
void pay(Fight& fight, const Decision& decision, const EffectContext& context, const Strike& strike);
/// Runs its effects. If its target has fallen meanwhile, it picks another.
void land(Fight& fight, int fighter, const ChosenAction& chosen);
/// Whether an action with several targets may reach this one besides its first.
bool mayAlsoReach(const Fight& fight, int fighter, const ChosenAction& chosen, int other);
/// One of the fighter's reactions, with a weapon that it holds. It has no action if there is no such weapon.
ChosenAction reactionOf(const Fight& fight, int fighter, int reaction, int target);
/// The weapon wears and empties only now, so that its last use is a full one.
void finishUse(Fight& fight, const PlannedAction& action, const EffectContext& context, const Strike& strike);

} // namespace steelyard
