// What each type of fighter may do, given its priorities, its abilities and how its side plays.
#pragma once

#include "model/fights/compile/roster.h"

namespace steelyard {

/// Lists its actions anew, since the gear and statuses that it may come to have bring abilities, and aims its
/// reactions. Throws Failure.
void listActions(Environment& environment, Roster& roster, int type);

/// The character's own way of choosing, or else its class's.
struct ChoosingFields {
    Choosing choosing = Choosing::List;
    StoredNumber weightRange;
    StoredNumber scoreNoise;
};
ChoosingFields choosingOf(Environment& environment, const RosterEntry& entry);

} // namespace steelyard
