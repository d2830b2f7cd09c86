// The clock in turns: what opens a round, each fighter's turn, and what closes the round.
#pragma once

#include "model/fights/engine/fighters.h"

namespace steelyard {

/// Plays the next step of the round. True if nobody can act any more.
template <typename F>
Flag<F> playRoundStep(F& fight);
/// For a fighter whose gauge is full: its time passes, and it takes a turn as if in a round of its own.
template <typename F>
void playGaugeTurn(F& fight, Who<F> fighter);
/// What follows a turn, or in seconds an action.
template <typename F>
void endTurn(F& fight, Who<F> fighter);

} // namespace steelyard
