// A run from its start to its end, on either clock.
#pragma once

#include "model/fights/engine/fight.h"

namespace steelyard {

/// Adds the run to the tally. Throws Failure, and Cancelled.
FightOutcome playRun(Fight& fight, Chance& chance, Tally& tally, const std::stop_token& stop = {},
                     FightObserver* observer = nullptr);

// The steps of playRun(), for following every branch. Each of the middle two says how the fight ends, if it does.
void beginRun(Fight& fight);
/// Moves the clock to the next turn or event.
std::optional<FightEnding> advanceClock(Fight& fight, Ticks timeLimit);
std::optional<FightEnding> playEvent(Fight& fight);
FightOutcome endRun(Fight& fight, FightEnding ending);

void setTime(Fight& fight, Ticks time);

} // namespace steelyard
