#include "model/fights/engine/presence.h"

#include "model/fights/engine/gauges.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/set_up.h"
#include "model/fights/engine/timers.h"
#include "model/fights/engine/triggers.h"

namespace steelyard {
namespace {

template <typename F>
void setPresence(F& fight, Who<F> fighter, Presence presence) {
    FighterState<F>& self = fight.stateOf(fighter);
    SideState<F>& side = fight.sideState(fight.sideOf(fighter));
    const auto isLeft = [&side] { return convert<int>(side.standing + side.inReserve > 0); };
    fight.state().sidesLeft -= isLeft();
    side.standing -= convert<int>(self.isStanding());
    side.inReserve -= convert<int>(self.isInReserve());
    self.presence = presence;
    side.standing += convert<int>(self.isStanding());
    side.inReserve += convert<int>(self.isInReserve());
    fight.state().sidesLeft += isLeft();
    if (fight.plan().isCrowded())
        callDirectly(fight, listStanding);
    countFighters(fight);
}

/// Whether a member of this wave may stand now.
bool hasRoom(const Fight& fight, int side, int wave) {
    const PlannedSide& planned = fight.plan().sides[side];
    int standing = 0;
    for (int member = planned.first; member < planned.first + planned.members; ++member) {
        if (fight.isStanding(member) && (++standing == planned.active || fight.plan().fighters[member].wave < wave))
            return false;
    }
    return true;
}

void callReservesOf(Fight& fight, int side) {
    const PlannedSide& planned = fight.plan().sides[side];
    for (int member = planned.first; member < planned.first + planned.members && !fight.isOver(); ++member) {
        if (!fight.stateOf(member).isInReserve())
            continue;
        const bool isNew = fight.stateOf(member).presence == Presence::Waiting;
        if (!hasRoom(fight, side, isNew ? fight.plan().fighters[member].wave : 0))
            return;
        enter(fight, member, {EventKind::Enter, member, member});
    }
}

void callAllReserves(Fight& fight, Moment moment) {
    // One who enters may fall at once, or fell another.
    for (bool hasCalled = true; std::exchange(hasCalled, false);) {
        for (int side = 0; side < std::ssize(fight.plan().sides); ++side) {
            const int waiting = fight.sideState(side).inReserve;
            if (waiting > 0 && (moment == Moment::RoundEnd || !fight.plan().sides[side].entersAtRoundEnd))
                callReservesOf(fight, side);
            hasCalled = hasCalled || fight.sideState(side).inReserve < waiting;
        }
    }
}

} // namespace

template <typename F>
void leave(F& fight, Who<F> fighter, Presence reason) {
    FighterState<F>& self = fight.stateOf(fighter);
    tallyTimes(fight, fighter, begunTime(fight, fighter));
    self.isSurprised = false;
    self.choicesLeft = self.extraActions = 0;
    setPresence(fight, fighter, reason);
    schedule(fight, fighter);
}

void enter(Fight& fight, int fighter, const FightEvent& cause) {
    FighterState<Fight>& self = fight.stateOf(fighter);
    const bool isNew = self.presence != Presence::Recovered;
    setPresence(fight, fighter, Presence::Standing);
    self.since = fight.now(fighter);
    self.isIdle = self.hasLanded = false;
    self.target = none;
    self.burst = 0;
    self.finishes = never;
    self.acts = fight.state().time;
    if (isNew)
        resetFighter(fight, fighter);
    fight.note(cause);
    isNew ? setUpFighter(fight, fighter) : resumeFighter(fight, fighter);
    fight.state().mayChange = fight.plan().takesTurns();
    if (fight.plan().hasGauges)
        restartGauge(fight, fighter);
    schedule(fight, fighter);
    for (int other = 0; other < fight.fighterCount(); ++other) {
        if (fight.isStanding(other))
            wake(fight, other);
    }
    settleFall(fight, fighter, none);
    if (isNew)
        fire(fight, TriggerEvent::FightStart, fighter);
}

void rejoin(Fight& fight, int fighter) {
    setPresence(fight, fighter, Presence::Recovered);
    if (hasRoom(fight, fight.sideOf(fighter), 0))
        enter(fight, fighter, {EventKind::Enter, fighter, fighter});
}

template <typename F>
void callReserves(F& fight, Moment moment) {
    if (!fight.plan().hasReserves)
        return;
    Var<F, bool> mayHaveRoom = false;
    for (int side = 0; side < std::ssize(fight.plan().sides); ++side) {
        const PlannedSide& planned = fight.plan().sides[side];
        const int places = planned.active + planned.end - planned.first - planned.members;
        mayHaveRoom = mayHaveRoom || (fight.sideState(side).inReserve > 0 && fight.sideState(side).standing < places);
    }
    when(mayHaveRoom, [&] { callDirectly(fight, callAllReserves, moment); });
}

template <typename F>
Whole<F> standingInAll(const F& fight) {
    Var<F, int> count = 0;
    for (int side = 0; side < std::ssize(fight.plan().sides); ++side)
        count += fight.sideState(side).standing;
    return count;
}

void listStanding(Fight& fight) {
    int count = 0;
    for (int fighter = 0; fighter < fight.fighterCount(); ++fighter) {
        fight.standing().set(count, fighter);
        count += fight.isStanding(fighter) ? 1 : 0;
    }
}

template <typename F>
void countFighters(F& fight) {
    if (!fight.plan().countsFighters)
        return;
    const Whole<F> all = standingInAll(fight);
    forEachFighter(fight, anyone, [&](Who<F> fighter) {
        const Whole<F> onSide = fight.sideState(fight.sideOf(fighter)).standing;
        fight.valueOf(fighter, inFighter::allies) = convert<double>(onSide - convert<int>(fight.isStanding(fighter)));
        fight.valueOf(fighter, inFighter::enemies) = convert<double>(all - onSide);
    });
}

template <typename F>
Time<F> begunTime(const F& fight, Who<F> fighter) {
    const Flag<F> hasBegun = fight.plan().sharesTime() ? fight.state().turn < fight.plan().endStep
                                                       : Flag<F>(fight.stateOf(fighter).isInTurn);
    return either(hasBegun, oneBeat, Ticks());
}

template <typename F>
void tallyTimes(F& fight, Who<F> fighter, const Time<F>& begun) {
    const Time<F> now = fight.now(fighter) + begun;
    fight.tallyOf(fighter).timeStanding += toSeconds(now - fight.stateOf(fighter).since);
    const std::vector<PlannedStatus>& statuses = fight.typeOf(fighter).statuses;
    for (int status = 0; status < std::ssize(statuses); ++status) {
        when(fight.hasStatus(fighter, status), [&] {
            fight.uptime(fighter, statuses[status].status) += toSeconds(now - fight.statusOf(fighter, status).since);
        });
    }
}

FOR_BOTH_FIGHTS(leave);
FOR_BOTH_FIGHTS(callReserves);
FOR_BOTH_FIGHTS(standingInAll);
FOR_BOTH_FIGHTS(countFighters);
FOR_BOTH_FIGHTS(begunTime);
FOR_BOTH_FIGHTS(tallyTimes);

} // namespace steelyard
