// What a fighter can do at the moment, on whom, and at what price.
#pragma once

#include "model/fights/engine/fight.h"

#include <QVarLengthArray>

namespace steelyard {

/// How soon, in seconds, a fighter looks again at a condition that did not hold.
constexpr Ticks glanceInterval = std::chrono::milliseconds(100);

/// What an action costs at the moment.
struct Price {
    double actionPoints = 0;
    double ammo = 0;
    QVarLengthArray<double, 4> pools; ///< In the order of the action's costs.
};

/// Why a fighter that has found nothing to do may find something later.
struct Wait {
    Ticks until = never;    ///< When to look again.
    bool isWaiting = false; ///< For a cooldown, the clock or luck: it may find something even if nothing else happens.
};

struct Decision {
    ChosenAction chosen; ///< With no action if there is nothing that it can do.
    Price price;
    Wait wait;
};

Decision decide(Fight& fight, int fighter);
/// For an action that is taken later in the round. Chance has not picked its target yet.
Decision decideAhead(Fight& fight, int fighter);
/// An action that was chosen earlier, with its target and its price as they are now. It has no action if that can no
/// longer be taken. If nobody is left to aim at, the target stays.
Decision confirm(Fight& fight, int fighter, const ChosenAction& chosen);
/// The defence, if any, that the defender of an attack can use.
Decision decideDefence(Fight& fight, const Strike& strike);

/// Also tells the blank attack, which the action's formulas read, the weapon and the ability.
EffectContext contextOf(int fighter, const ChosenAction& chosen, const Strike& blank);
EffectContext defenceContextOf(const ChosenAction& chosen, const Strike& strike);

} // namespace steelyard
