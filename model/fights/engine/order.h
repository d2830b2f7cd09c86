// Who acts first.
#pragma once

#include "model/fights/engine/fighters.h"

namespace steelyard {

/// Whose turn it is at that place in the order.
template <typename F, typename Body>
Q_ALWAYS_INLINE void withFighterAt(const F& fight, const Whole<F>& rank, const Body& body) {
    const bool isAsListed = fight.plan().order == TurnOrder::Listed && !fight.plan().choosesFirst;
    fight.withFighter(isAsListed ? rank : fight.order()[rank], anyone, body);
}

/// In their order, for as long as `goesOn` holds.
template <typename F, typename GoesOn, typename Body>
void forEachInOrder(const F& fight, const GoesOn& goesOn, const Body& body) {
    countUpWhile<F>(0, fight.fighterCount(), goesOn, [&](const Whole<F>& rank) { withFighterAt(fight, rank, body); });
}

/// For a fight whose order is settled once.
template <typename F>
void settleOrderOnce(F& fight);
/// For the round that begins, with the priorities of what has been chosen ahead.
template <typename F>
void settleOrderOfRound(F& fight);
/// For the end of a round, where no action has a say.
template <typename F>
void settleOrderOfTimers(F& fight);
/// Undoes what one round has done to the order.
template <typename F>
void restoreOrder(F& fight);

} // namespace steelyard
