// Fighters coming and going: falling, fleeing, reserves, waves, summons and revival.
#pragma once

#include "model/fights/engine/fighters.h"

namespace steelyard {

/// Takes a fighter who stands out of the fight. Its frame stays as it is, for the rules that are still about it.
template <typename F>
void leave(F& fight, Who<F> fighter, Presence reason);
/// Brings in a reserve or a summons. Whoever has not fought yet starts afresh, with its `fight_start` triggers.
/// `cause` is noted as soon as it stands.
void enter(Fight& fight, int fighter, const FightEvent& cause);
/// For a fallen fighter whose health is back. It waits as a reserve if its side has no room.
void rejoin(Fight& fight, int fighter);

enum class Moment { InRound, RoundEnd };

/// Fills the free places of each side whose reserves enter at this moment.
template <typename F>
void callReserves(F& fight, Moment moment);
template <typename F>
Whole<F> standingInAll(const F& fight);
/// Brings Fight::standing() up to date.
void listStanding(Fight& fight);
/// Writes `allies` and `enemies` into the frames, if some rule reads them.
template <typename F>
void countFighters(F& fight);

/// The turn or round that has begun for the fighter and is not on its clock yet, which counts if it is its last.
template <typename F>
Time<F> begunTime(const F& fight, Who<F> fighter);
/// Adds the time that the fighter has stood, and has had the statuses that it still has.
template <typename F>
void tallyTimes(F& fight, Who<F> fighter, const Time<F>& begun);

} // namespace steelyard
