#include "model/fights/engine/statuses.h"

#include "model/fights/engine/effects.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/rules.h"
#include "model/fights/engine/timers.h"

namespace steelyard {
namespace {

/// `change` is 1 when the status begins, and -1 when it ends.
void countStunsAndTaunts(Fight& fight, int fighter, const PlannedStatus& planned, int change) {
    if (planned.stuns)
        fight.stateOf(fighter).stuns += change;
    if (planned.taunts) {
        fight.stateOf(fighter).taunts += change;
        fight.state().taunters += change;
    }
}

void interrupt(Fight& fight, int fighter, int source) {
    FighterState& self = fight.stateOf(fighter);
    for (; self.choicesLeft > 0; --self.choicesLeft) {
        if (const PlannedAction* lost = fight.choiceOf(fighter, self.choicesLeft - 1).action)
            fight.note({EventKind::Interrupted, source, fighter, lost->credit});
    }
    if (self.finishes == never || std::exchange(self.hasLanded, true))
        return;
    fight.note({EventKind::Interrupted, source, fighter, self.doing.action->credit});
    self.finishes = fight.now(fighter);
    schedule(fight, fighter);
}

/// For a status that is applied again.
Ticks refreshedEnd(Refresh refresh, Ticks ends, Ticks time, Ticks duration) {
    // What lasts for ever, as a status from gear does, is not cut short.
    if (ends == never || refresh == Refresh::Keep)
        return ends;
    const Ticks anew = (refresh == Refresh::Extend ? std::max(ends, time) : time) + duration;
    return refresh == Refresh::Longer ? std::max(ends, anew) : anew;
}

void startTicks(Fight& fight, int fighter, int status) {
    const PlannedStatus& planned = fight.typeOf(fighter).statuses[status];
    StatusState& state = fight.statusOf(fighter, status);
    state.period = ticksFromSeconds(evaluate(fight, planned.period, fighter));
    if (state.period <= Ticks())
        throw Failure{ErrorKind::BadValue, Tr::tr("the time between ticks must be above 0"),
                      (fight.plan()[planned.status].path / &StatusFields::period).text()};
    const Ticks time = fight.now(fighter);
    state.nextTick = planned.ticksAtOnce ? time : time + state.period;
    setTimer(fight, fighter, time + state.period);
}

} // namespace

int findStatus(const Fight& fight, int fighter, Subject status) {
    return positionOf(fight.typeOf(fighter).statuses, status, &PlannedStatus::status);
}

bool startStatus(Fight& fight, int fighter, int status, int source, double stacks, std::optional<Ticks> duration) {
    const PlannedStatus& planned = fight.typeOf(fighter).statuses[status];
    if (!duration)
        duration = planned.duration ? ticksFromSeconds(evaluate(fight, *planned.duration, fighter)) : never;
    if (*duration <= Ticks())
        return false;

    StatusState& state = fight.statusOf(fighter, status);
    const Ticks time = fight.now(fighter);
    const double before = fight.frameOf(fighter)[planned.at];
    const double after =
        std::max(before, std::min(before + stacks, std::max(1.0, evaluate(fight, planned.maxStacks, fighter))));
    const bool isNew = before <= 0;
    fight.frameOf(fighter)[planned.at] = after;
    state.source = source;
    state.duration = *duration;
    state.ends = std::min(never, isNew ? time + *duration : refreshedEnd(planned.refresh, state.ends, time, *duration));
    if (isNew) {
        state.since = time;
        countStunsAndTaunts(fight, fighter, planned, 1);
    }
    fight.note({EventKind::StatusOn, source, fighter, planned.status, Subject::None,
                state.ends == never ? 0 : toSeconds(std::max(state.ends, time) - time), before, after});
    if (planned.stuns || (planned.interrupts && isNew))
        interrupt(fight, fighter, source);
    for (const int other : planned.cutsShort)
        removeStatus(fight, fighter, other);
    if (!fight.hasStatus(fighter, status))
        return false;
    refreshMaxima(fight, fighter);
    if (state.ends > time || !planned.endsAfterTurn)
        setTimer(fight, fighter, state.ends);
    if (planned.effects.empty() || (!isNew && planned.refresh != Refresh::Replace))
        return false;
    startTicks(fight, fighter, status);
    return planned.ticksAtOnce;
}

void giveStatus(Fight& fight, int fighter, int status, double stacks, std::optional<Ticks> duration) {
    const PlannedStatus& planned = fight.typeOf(fighter).statuses[status];
    for (int value = 0; value < std::ssize(planned.values); ++value)
        fight.frameOf(fighter)[planned.at + 1 + value] = evaluate(fight, planned.values[value], fighter);
    if (startStatus(fight, fighter, status, fighter, stacks, duration))
        setTimer(fight, fighter, fight.now(fighter));
}

void removeStatus(Fight& fight, int fighter, int status, double stacks) {
    const PlannedStatus& planned = fight.typeOf(fighter).statuses[status];
    double& held = fight.frameOf(fighter)[planned.at];
    if (held <= 0 || stacks <= 0)
        return;
    const double before = std::exchange(held, std::max(0.0, held - stacks));
    if (held == 0) {
        StatusState& state = fight.statusOf(fighter, status);
        state.ends = state.nextTick = never;
        if (fight.isStanding(fighter))
            fight.tallyOf(fighter).uptime[static_cast<std::size_t>(planned.status)] +=
                toSeconds(fight.now(fighter) - state.since);
        countStunsAndTaunts(fight, fighter, planned, -1);
    }
    fight.note({EventKind::StatusOff, fighter, fighter, planned.status, Subject::None, 0, before, held});
    refreshMaxima(fight, fighter);
}

void forgetStatuses(Fight& fight, int fighter) {
    const std::vector<PlannedStatus>& statuses = fight.typeOf(fighter).statuses;
    for (int status = 0; status < std::ssize(statuses); ++status) {
        if (std::exchange(fight.frameOf(fighter)[statuses[status].at], 0) > 0)
            countStunsAndTaunts(fight, fighter, statuses[status], -1);
        fight.statusOf(fighter, status) = {};
    }
}

double susceptibility(const Fight& fight, int fighter, int status, bool isResisted) {
    const PlannedStatus& planned = fight.typeOf(fighter).statuses[status];
    if (!planned.replacesRivals &&
        std::ranges::any_of(planned.rivals, [&](int rival) { return fight.hasStatus(fighter, rival); }))
        return 0;
    double factor = 1;
    for (const StatusResist& resist : planned.resists) {
        const double times = resist.times * (resist.gate == none ? 1 : fight.frameOf(fighter)[resist.gate]);
        if (times > 0 && (isResisted || resist.isImmunity))
            factor *= std::pow(std::max(0.0, 1 - fight.plan().code[resist.share]), times);
    }
    return factor;
}

bool isBarredBy(const Strike& strike, const PlannedStatus& status) {
    return status.endedBit != none &&
           (static_cast<std::uint64_t>(strike[inStrike::ended]) >> status.endedBit & 1U) != 0;
}

double makeRoomFor(Fight& fight, int fighter, int status, double stacks) {
    const std::vector<PlannedStatus>& statuses = fight.typeOf(fighter).statuses;
    const PlannedStatus& planned = statuses[status];
    for (const std::vector<int>* others : {&planned.rivals, &planned.removes}) {
        for (const int other : *others)
            removeStatus(fight, fighter, other);
    }
    if (planned.opposite == none)
        return stacks;
    const double cancelled = std::min(stacks, fight.frameOf(fighter)[statuses[planned.opposite].at]);
    removeStatus(fight, fighter, planned.opposite, cancelled);
    return stacks - cancelled;
}

void shakeOffStatuses(Fight& fight, Strike& strike) {
    const int fighter = strike.defender;
    const FighterType& type = fight.typeOf(fighter);
    for (const int status : type.brittleStatuses) {
        const PlannedStatus& planned = type.statuses[status];
        if (!fight.hasStatus(fighter, status) ||
            !comesUp(fight, fighter, rolls::status, evaluate(fight, *planned.endsOnDamage, fighter)))
            continue;
        removeStatus(fight, fighter, status);
        if (planned.endedBit != none)
            strike[inStrike::ended] += std::ldexp(1.0, planned.endedBit);
    }
}

bool endLingeringStatuses(Fight& fight, int fighter) {
    bool hasEnded = false;
    for (const int status : fight.typeOf(fighter).lingeringStatuses) {
        StatusState& state = fight.statusOf(fighter, status);
        if (!fight.isStanding(fighter) || state.ends > fight.now(fighter))
            continue;
        state.ends = fight.now(fighter);
        expireStatus(fight, fighter, status);
        setTimer(fight, fighter, state.ends);
        settleFall(fight, fighter, none);
        hasEnded = true;
    }
    return hasEnded;
}

void tickStatus(Fight& fight, int fighter, int status) {
    const PlannedStatus& planned = fight.typeOf(fighter).statuses[status];
    StatusState& state = fight.statusOf(fighter, status);
    state.nextTick += state.period;
    Strike blank(fight.strikes);
    fight.note({EventKind::Tick, state.source, fighter, planned.status});
    runEffects(fight, planned.effects, {fighter, state.source, state.source, state.source, none, none, planned.status},
               blank);
}

void expireStatus(Fight& fight, int fighter, int status) {
    const PlannedStatus& planned = fight.typeOf(fighter).statuses[status];
    fight.countStep(planned.status);
    if (!planned.decaysByOne) {
        removeStatus(fight, fighter, status);
        return;
    }
    StatusState& state = fight.statusOf(fighter, status);
    state.ends = std::min(never, state.ends + state.duration);
    removeStatus(fight, fighter, status, 1);
}

} // namespace steelyard
