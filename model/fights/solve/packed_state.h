// A fight's state as plain words with the clock taken out, so that equal situations can be told to be equal.
#pragma once

#include "model/fights/engine/fight.h"

namespace steelyard {

using StateWord = std::uint64_t;

/// The state after advanceClock(), with every time counted from now. The time that has passed goes into the tally.
void packState(Fight& fight, std::vector<StateWord>& words);
void unpackState(Fight& fight, const StateWord* in);

} // namespace steelyard
