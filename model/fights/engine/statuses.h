// Statuses: their stacks, their time and their ticks.
#pragma once

#include "model/fights/engine/fighters.h"

namespace steelyard {

/// Its place among the statuses that the fighter may have, or `none`.
template <typename F>
int findStatus(const F& fight, Who<F> fighter, Subject status) {
    return positionOf(fight.typeOf(fighter).statuses, status, &PlannedStatus::status);
}

/// Adds stacks, for the status's own duration unless one is given. True if a tick is due at once.
template <typename F>
Flag<F> startStatus(F& fight, Who<F> fighter, int status, Who<F> source, const Number<F>& stacks,
                    const std::optional<Time<F>>& duration);
/// From the fighter itself, with the status's own values. A first tick at once is left to the timers.
template <typename F>
void giveStatus(F& fight, Who<F> fighter, int status, double stacks, const std::optional<Time<F>>& duration = {});
template <typename F>
void removeStatus(F& fight, Who<F> fighter, int status, const Number<F>& stacks = HUGE_VAL);
/// Ends them all with no event and no tally, for a fighter who is out of the fight.
void forgetStatuses(Fight& fight, int fighter);

/// What the chance of getting it from an effect is multiplied by.
template <typename F>
Number<F> susceptibility(const F& fight, Who<F> fighter, int status, const Flag<F>& isResisted);
/// Whether this attack has just ended a status that it cannot then give again.
template <typename F>
Flag<F> isBarredBy(const Strike<F>& strike, const PlannedStatus& status);
/// Ends what cannot stay beside a status that an effect gives. Says how many stacks its opposite leaves of these.
template <typename F>
Number<F> makeRoomFor(F& fight, Who<F> fighter, int status, const Number<F>& stacks);

/// For a defender who has just lost health to it.
template <typename F>
void shakeOffStatuses(F& fight, Strike<F>& strike);
/// Ends those whose time is up and which only waited for a turn to be over. False if there are none.
template <typename F>
Flag<F> endLingeringStatuses(F& fight, Who<F> fighter);
template <typename F>
void tickStatus(F& fight, Who<F> fighter, int status);
template <typename F>
void expireStatus(F& fight, Who<F> fighter, int status);

} // namespace steelyard
