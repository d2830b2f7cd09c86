#include "model/fights/engine/statuses.h"

#include "model/base/tr.h"
#include "model/fights/engine/effects.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/rules.h"
#include "model/fights/engine/timers.h"

namespace steelyard {
namespace {

/// `change` is 1 when the status begins, and -1 when it ends.
template <typename F>
void countStunsAndTaunts(F& fight, Who<F> fighter, const PlannedStatus& planned, int change) {
    if (planned.stuns)
        fight.stateOf(fighter).stuns += change;
    if (planned.taunts) {
        fight.stateOf(fighter).taunts += change;
        fight.state().taunters += change;
    }
}

template <typename F>
void interrupt(F& fight, Who<F> fighter, Who<F> source) {
    FighterState<F>& self = fight.stateOf(fighter);
    const auto noteLost = [&](const Choice<F>& lost) {
        if constexpr (!isStaged<F>) {
            if (lost.action != none)
                fight.note({EventKind::Interrupted, source, fighter,
                            fight.typeOf(fighter).actionNumbered(lost.action).credit});
        }
    };
    if constexpr (!isStaged<F>) {
        for (int index = self.choicesLeft; index-- > 0;)
            noteLost(fight.choiceOf(fighter, index));
    }
    self.choicesLeft = 0;
    if (fight.plan().takesTurns())
        return;
    when(self.finishes != never && !self.hasLanded, [&] {
        self.hasLanded = true;
        noteLost(self.doing);
        self.finishes = fight.now(fighter);
        schedule(fight, fighter);
    });
}

/// For a status that is applied again.
template <typename When>
When refreshedEnd(Refresh refresh, const When& ends, const When& time, const When& duration) {
    const When anew = (refresh == Refresh::Extend ? greater(ends, time) : time) + duration;
    // What lasts for ever, as a status from gear does, is not cut short.
    return either(ends == never || refresh == Refresh::Keep, ends,
                  refresh == Refresh::Longer ? greater(ends, anew) : anew);
}

template <typename F>
void startTicks(F& fight, Who<F> fighter, int status) {
    const PlannedStatus& planned = fight.typeOf(fighter).statuses[status];
    StatusState<F>& state = fight.statusOf(fighter, status);
    const Time<F> period = state.period = ticksFromSeconds(evaluate(fight, planned.period, fighter));
    failIf(period <= Ticks(), [&] {
        throw Failure{ErrorKind::BadValue, Tr::tr("the time between ticks must be above 0"),
                      (fight.plan()[planned.status].path / &StatusFields::period).text()};
    });
    const Time<F> time = fight.now(fighter);
    state.nextTick = planned.ticksAtOnce ? time : time + period;
    setTimer(fight, fighter, time + period);
}

/// Says whether the fighter had none of it.
template <typename F>
Flag<F> addStacks(F& fight, Who<F> fighter, int status, Who<F> source, const Number<F>& stacks,
                  const Time<F>& duration) {
    const PlannedStatus& planned = fight.typeOf(fighter).statuses[status];
    StatusState<F>& state = fight.statusOf(fighter, status);
    const Time<F> time = fight.now(fighter);
    const Number<F> before = fight.valueOf(fighter, planned.at);
    const Number<F> after =
        greater(before, lesser(before + stacks, greater(1.0, evaluate(fight, planned.maxStacks, fighter))));
    const Flag<F> isNew = before <= 0.0;
    fight.valueOf(fighter, planned.at) = after;
    state.source = source;
    state.duration = duration;
    when(
        isNew,
        [&] {
            state.ends = lesser(never, time + duration);
            state.since = time;
            countStunsAndTaunts(fight, fighter, planned, 1);
        },
        [&] { state.ends = lesser(never, refreshedEnd<Time<F>>(planned.refresh, state.ends, time, duration)); });
    fight.note({EventKind::StatusOn, source, fighter, planned.status, Subject::None,
                either(state.ends == never, 0.0, toSeconds(greater(state.ends, time) - time)), before, after});
    return isNew;
}

} // namespace

template <typename F>
Flag<F> startStatus(F& fight, Who<F> fighter, int status, Who<F> source, const Number<F>& stacks,
                    const std::optional<Time<F>>& duration) {
    const PlannedStatus& planned = fight.typeOf(fighter).statuses[status];
    const StatusState<F>& state = fight.statusOf(fighter, status);
    const auto ownDuration = [&]() -> Time<F> {
        return planned.duration ? ticksFromSeconds(evaluate(fight, *planned.duration, fighter)) : never;
    };
    const Time<F> lasts = duration ? *duration : ownDuration();
    Var<F, bool> ticksNow = false;
    when(lasts > Ticks(), [&] {
        const Flag<F> isNew = addStacks(fight, fighter, status, source, stacks, lasts);
        when((isNew && planned.interrupts) || planned.stuns, [&] { interrupt(fight, fighter, source); });
        for (const int other : planned.cutsShort)
            removeStatus(fight, fighter, other);
        const Exit<F> exit;
        if (exit.when(!fight.hasStatus(fighter, status)))
            return;
        refreshMaxima(fight, fighter);
        when(state.ends > fight.now(fighter) || !planned.endsAfterTurn, [&] { setTimer(fight, fighter, state.ends); });
        if (planned.effects.empty() || exit.when(!isNew && planned.refresh != Refresh::Replace))
            return;
        startTicks(fight, fighter, status);
        ticksNow = planned.ticksAtOnce;
    });
    return ticksNow;
}

template <typename F>
void giveStatus(F& fight, Who<F> fighter, int status, double stacks, const std::optional<Time<F>>& duration) {
    const PlannedStatus& planned = fight.typeOf(fighter).statuses[status];
    for (int value = 0; value < std::ssize(planned.values); ++value)
        fight.valueOf(fighter, planned.at + 1 + value) = evaluate(fight, planned.values[value], fighter);
    when(startStatus(fight, fighter, status, fighter, stacks, duration),
         [&] { setTimer(fight, fighter, fight.now(fighter)); });
}

template <typename F>
void removeStatus(F& fight, Who<F> fighter, int status, const Number<F>& stacks) {
    const PlannedStatus& planned = fight.typeOf(fighter).statuses[status];
    const Number<F> before = fight.valueOf(fighter, planned.at);
    const Exit<F> exit;
    if (exit.when(before <= 0.0 || stacks <= 0.0))
        return;
    const Number<F> after = fight.valueOf(fighter, planned.at) =
        chosenBy(stacks == HUGE_VAL, 0.0, greater(0.0, before - stacks));
    when(after == 0.0, [&] {
        StatusState<F>& state = fight.statusOf(fighter, status);
        state.ends = state.nextTick = never;
        when(fight.isStanding(fighter),
             [&] { fight.uptime(fighter, planned.status) += toSeconds(fight.now(fighter) - state.since); });
        countStunsAndTaunts(fight, fighter, planned, -1);
    });
    fight.note({EventKind::StatusOff, fighter, fighter, planned.status, Subject::None, 0.0, before, after});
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

template <typename F>
Number<F> susceptibility(const F& fight, Who<F> fighter, int status, const Flag<F>& isResisted) {
    const PlannedStatus& planned = fight.typeOf(fighter).statuses[status];
    Var<F, bool> hasRival = false;
    for (const int rival : planned.rivals)
        hasRival = hasRival || (fight.hasStatus(fighter, rival) && !planned.replacesRivals);
    return chosenBy(hasRival, 0.0, [&] {
        Var<F, double> factor = 1;
        for (const StatusResist& resist : planned.resists) {
            const Number<F> times = resist.times * (resist.gate == none ? 1 : fight.valueOf(fighter, resist.gate));
            when(times > 0.0 && (isResisted || resist.isImmunity), [&] {
                const Number<F> share = greater(0.0, 1.0 - fight.number(resist.share));
                factor *= chosenBy(times == 1.0, share, [&] { return powerOf(share, times); });
            });
        }
        return Number<F>(factor);
    });
}

template <typename F>
Flag<F> isBarredBy(const Strike<F>& strike, const PlannedStatus& status) {
    if (status.endedBit == none)
        return false;
    const auto fromBit = shiftedDown(convert<std::int64_t>(strike[inStrike::ended]), status.endedBit);
    return fromBit != shiftedDown(fromBit, 1) * 2;
}

template <typename F>
Number<F> makeRoomFor(F& fight, Who<F> fighter, int status, const Number<F>& stacks) {
    const std::vector<PlannedStatus>& statuses = fight.typeOf(fighter).statuses;
    const PlannedStatus& planned = statuses[status];
    for (const std::vector<int>* others : {&planned.rivals, &planned.removes}) {
        for (const int other : *others)
            removeStatus(fight, fighter, other);
    }
    if (planned.opposite == none)
        return stacks;
    const Number<F> cancelled = lesser(stacks, fight.valueOf(fighter, statuses[planned.opposite].at));
    removeStatus(fight, fighter, planned.opposite, cancelled);
    return stacks - cancelled;
}

template <typename F>
void shakeOffStatuses(F& fight, Strike<F>& strike) {
    const Who<F> fighter = strike.defender;
    const FighterType& type = fight.typeOf(fighter);
    for (const int status : type.brittleStatuses) {
        const PlannedStatus& planned = type.statuses[status];
        const auto ends = [&] {
            return comesUp(fight, fighter, rolls::status, evaluate(fight, *planned.endsOnDamage, fighter));
        };
        when(allOf(fight.hasStatus(fighter, status), ends), [&] {
            removeStatus(fight, fighter, status);
            if (planned.endedBit != none)
                strike[inStrike::ended] += std::ldexp(1.0, planned.endedBit);
        });
    }
}

template <typename F>
Flag<F> endLingeringStatuses(F& fight, Who<F> fighter) {
    Var<F, bool> hasEnded = false;
    for (const int status : fight.typeOf(fighter).lingeringStatuses) {
        StatusState<F>& state = fight.statusOf(fighter, status);
        when(state.ends <= fight.now(fighter) && fight.isStanding(fighter), [&] {
            state.ends = fight.now(fighter);
            expireStatus(fight, fighter, status);
            setTimer(fight, fighter, state.ends);
            settleFall(fight, fighter, none);
            hasEnded = true;
        });
    }
    return hasEnded;
}

template <typename F>
void tickStatus(F& fight, Who<F> fighter, int status) {
    const PlannedStatus& planned = fight.typeOf(fighter).statuses[status];
    StatusState<F>& state = fight.statusOf(fighter, status);
    state.nextTick += state.period;
    fight.withFighter(state.source, mayHaveApplied(fight, planned), [&](Who<F> source) {
        Strike blank(fight);
        fight.note({EventKind::Tick, source, fighter, planned.status});
        runEffects(fight, planned.effects, {fighter, source, source, source, none, none, planned.status}, blank);
    });
}

template <typename F>
void expireStatus(F& fight, Who<F> fighter, int status) {
    const PlannedStatus& planned = fight.typeOf(fighter).statuses[status];
    fight.countStep(planned.status);
    if (!planned.decaysByOne) {
        removeStatus(fight, fighter, status);
        return;
    }
    StatusState<F>& state = fight.statusOf(fighter, status);
    state.ends = lesser(never, state.ends + state.duration);
    removeStatus(fight, fighter, status, 1);
}

FOR_BOTH_FIGHTS(startStatus);
FOR_BOTH_FIGHTS(giveStatus);
FOR_BOTH_FIGHTS(removeStatus);
FOR_BOTH_FIGHTS(susceptibility);
FOR_BOTH_FIGHTS(isBarredBy);
FOR_BOTH_FIGHTS(makeRoomFor);
FOR_BOTH_FIGHTS(shakeOffStatuses);
FOR_BOTH_FIGHTS(endLingeringStatuses);
FOR_BOTH_FIGHTS(tickStatus);
FOR_BOTH_FIGHTS(expireStatus);

} // namespace steelyard
