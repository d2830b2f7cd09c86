// The clock in turns: what opens a round, each fighter's turn, and what closes the round.
#pragma once

#include "model/fights/engine/fight.h"

namespace steelyard {

/// Plays the next step of the round, and says how the fight ends if nobody can act any more.
std::optional<FightEnding> playRoundStep(Fight& fight);
/// For a fighter whose gauge is full: its time passes, and it takes a turn as if in a round of its own.
void playGaugeTurn(Fight& fight, int fighter);
/// What follows a turn, or in seconds an action.
void endTurn(Fight& fight, int fighter);

} // namespace steelyard
