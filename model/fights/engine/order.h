// Who acts first.
#pragma once

#include "model/fights/engine/fight.h"

namespace steelyard {

/// For a fight whose order is settled once.
void settleOrderOnce(Fight& fight);
/// For the round that begins, with the priorities of what has been chosen ahead.
void settleOrderOfRound(Fight& fight);
/// For the end of a round, where no action has a say.
void settleOrderOfTimers(Fight& fight);
/// Undoes what one round has done to the order.
void restoreOrder(Fight& fight);

} // namespace steelyard
