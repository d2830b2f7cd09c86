#include "model/fights/engine/presence.h"

#include "model/fights/engine/gauges.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/set_up.h"
#include "model/fights/engine/timers.h"
#include "model/fights/engine/triggers.h"

namespace steelyard {
namespace {

void setPresence(Fight& fight, int fighter, Presence presence) {
    FightState& state = fight.state();
    FighterState& self = fight.stateOf(fighter);
    SideState& side = state.sides[fight.sideOf(fighter)];
    const auto count = [&](int change) {
        side.standing += self.isStanding() ? change : 0;
        side.inReserve += self.isInReserve() ? change : 0;
    };
    const bool wasLeft = side.standing + side.inReserve > 0;
    if (self.isStanding())
        std::erase(state.standing, fighter);
    count(-1);
    self.presence = presence;
    count(1);
    if (self.isStanding())
        state.standing.insert(std::ranges::lower_bound(state.standing, fighter), fighter);
    state.sidesLeft += int{side.standing + side.inReserve > 0} - int{wasLeft};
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

} // namespace

void leave(Fight& fight, int fighter, Presence reason) {
    FighterState& self = fight.stateOf(fighter);
    tallyTimes(fight, fighter, begunTime(fight, fighter));
    self.isSurprised = false;
    self.choicesLeft = self.extraActions = 0;
    setPresence(fight, fighter, reason);
    schedule(fight, fighter);
}

void enter(Fight& fight, int fighter, const FightEvent& cause) {
    FighterState& self = fight.stateOf(fighter);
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
    for (const int other : fight.state().standing)
        wake(fight, other);
    settleFall(fight, fighter, none);
    if (isNew)
        fire(fight, TriggerEvent::FightStart, fighter);
}

void rejoin(Fight& fight, int fighter) {
    setPresence(fight, fighter, Presence::Recovered);
    if (hasRoom(fight, fight.sideOf(fighter), 0))
        enter(fight, fighter, {EventKind::Enter, fighter, fighter});
}

void callReserves(Fight& fight, Moment moment) {
    // One who enters may fall at once, or fell another.
    for (bool hasCalled = true; std::exchange(hasCalled, false);) {
        for (int side = 0; side < std::ssize(fight.plan().sides); ++side) {
            const int waiting = fight.state().sides[side].inReserve;
            if (waiting > 0 && (moment == Moment::RoundEnd || !fight.plan().sides[side].entersAtRoundEnd))
                callReservesOf(fight, side);
            hasCalled = hasCalled || fight.state().sides[side].inReserve < waiting;
        }
    }
}

void countFighters(Fight& fight) {
    if (!fight.plan().countsFighters)
        return;
    const FightState& state = fight.state();
    for (int fighter = 0; fighter < fight.fighterCount(); ++fighter) {
        const int onSide = state.sides[fight.sideOf(fighter)].standing;
        fight.frameOf(fighter)[inFighter::allies] = onSide - (fight.isStanding(fighter) ? 1 : 0);
        fight.frameOf(fighter)[inFighter::enemies] = static_cast<int>(state.standing.size()) - onSide;
    }
}

Ticks begunTime(const Fight& fight, int fighter) {
    const bool hasBegun =
        fight.plan().sharesTime() ? fight.state().turn < fight.plan().endStep : fight.stateOf(fighter).isInTurn;
    return hasBegun ? oneBeat : Ticks();
}

void tallyTimes(Fight& fight, int fighter, Ticks begun) {
    const Ticks now = fight.now(fighter) + begun;
    GroupTally& tally = fight.tallyOf(fighter);
    tally.timeStanding += toSeconds(now - fight.stateOf(fighter).since);
    const std::vector<PlannedStatus>& statuses = fight.typeOf(fighter).statuses;
    for (int status = 0; status < std::ssize(statuses); ++status) {
        if (fight.hasStatus(fighter, status))
            tally.uptime[static_cast<std::size_t>(statuses[status].status)] +=
                toSeconds(now - fight.statusOf(fighter, status).since);
    }
}

} // namespace steelyard
