// Statuses: their stacks, their time and their ticks.
#pragma once

#include "model/fights/engine/fight.h"

namespace steelyard {

/// Its place among the statuses that the fighter may have, or `none`.
int findStatus(const Fight& fight, int fighter, Subject status);
/// Adds stacks, for the status's own duration unless one is given. True if a tick is due at once.
bool startStatus(Fight& fight, int fighter, int status, int source, double stacks, std::optional<Ticks> duration);
/// From the fighter itself, with the status's own values. A first tick at once is left to the timers.
void giveStatus(Fight& fight, int fighter, int status, double stacks, std::optional<Ticks> duration = {});
void removeStatus(Fight& fight, int fighter, int status, double stacks = HUGE_VAL);
/// Ends them all with no event and no tally, for a fighter who is out of the fight.
void forgetStatuses(Fight& fight, int fighter);
/// What the chance of getting it from an effect is multiplied by.
double susceptibility(const Fight& fight, int fighter, int status, bool isResisted);
/// Whether this attack has just ended a status that it cannot then give again.
bool isBarredBy(const Strike& strike, const PlannedStatus& status);
/// Ends what cannot stay beside a status that an effect gives. Says how many stacks its opposite leaves of these.
double makeRoomFor(Fight& fight, int fighter, int status, double stacks);
/// For a defender who has just lost health to it.
void shakeOffStatuses(Fight& fight, Strike& strike);
/// Ends those whose time is up and which only waited for a turn to be over. False if there are none.
bool endLingeringStatuses(Fight& fight, int fighter);
void tickStatus(Fight& fight, int fighter, int status);
void expireStatus(Fight& fight, int fighter, int status);

} // namespace steelyard
