#include "model/fights/engine/timers.h"

#include "model/fights/engine/effects.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/items.h"
#include "model/fights/engine/statuses.h"

namespace steelyard {
namespace {

template <typename F>
Time<F> nextTimer(F& fight, Who<F> fighter) {
    const FighterType& type = fight.typeOf(fighter);
    Var<F, Ticks> next = fight.stateOf(fighter).nextDelayed;
    when(fight.isStanding(fighter), [&] {
        for (int status = 0; status < std::ssize(type.statuses); ++status) {
            const PlannedStatus& planned = type.statuses[status];
            const StatusState<F>& state = fight.statusOf(fighter, status);
            const Flag<F> lingers = state.ends <= fight.now(fighter) && planned.endsAfterTurn;
            next = lesser(next, either(lingers, never, state.ends));
            if (!planned.effects.empty())
                next = lesser(next, state.nextTick);
        }
        for (int item = 0; item < std::ssize(type.items); ++item) {
            if (type.items[item].fresh.timeLeft > 0)
                next = lesser(next, fight.itemOf(fighter, item).ends);
        }
        next = lesser(next, fight.stateOf(fighter).beat);
    });
    return next;
}

template <typename F>
void runDueTimers(F& fight, Who<F> fighter) {
    FighterState<F>& self = fight.stateOf(fighter);
    const FighterType& type = fight.typeOf(fighter);
    const Time<F> due = self.timer;
    const auto ifDue = [&](const Time<F>& time, const auto& run) {
        when(time <= due && self.isStanding() && !fight.isOver(), run);
    };
    for (int status = 0; status < std::ssize(type.statuses); ++status) {
        if (!type.statuses[status].effects.empty())
            ifDue(fight.statusOf(fighter, status).nextTick, [&] { tickStatus(fight, fighter, status); });
    }
    when(self.nextDelayed <= due && type.hasDelays, [&] { callDirectly(fight, runDelayedEffects, fighter, due); });
    if (!type.regeneration.empty())
        ifDue(self.beat, [&] { regenerate(fight, fighter); });
    for (int status = 0; status < std::ssize(type.statuses); ++status) {
        if (!type.statuses[status].endsAfterTurn)
            ifDue(fight.statusOf(fighter, status).ends, [&] { expireStatus(fight, fighter, status); });
    }
    for (int item = 0; item < std::ssize(type.items); ++item) {
        if (type.items[item].fresh.timeLeft > 0)
            ifDue(fight.itemOf(fighter, item).ends,
                  [&] { callDirectly(fight, takeOff, fighter, item, ItemPlace::Gone); });
    }
    settleFall(fight, fighter, none);
    self.timer = nextTimer(fight, fighter);
}

} // namespace

template <typename F>
void wake(F& fight, Who<F> fighter) {
    if (fight.plan().takesTurns())
        return;
    FighterState<F>& self = fight.stateOf(fighter);
    when(self.isIdle && self.acts > fight.state().time, [&] {
        self.acts = fight.state().time;
        schedule(fight, fighter);
    });
}

template <typename F>
void setTimer(F& fight, Who<F> fighter, const Time<F>& due) {
    when(due < fight.stateOf(fighter).timer, [&] {
        fight.stateOf(fighter).timer = due;
        schedule(fight, fighter);
    });
}

template <typename F>
void runTimers(F& fight, Who<F> fighter) {
    if (!fight.typeOf(fighter).hasTimers)
        return;
    fight.share(fighter, [](F& own, Who<F> it) {
        repeatWhile([&] { return own.stateOf(it).timer <= own.now(it) && !own.isOver(); },
                    [&] {
                        own.checkStepsIfDue();
                        runDueTimers(own, it);
                    });
    });
}

FOR_BOTH_FIGHTS(wake);
FOR_BOTH_FIGHTS(setTimer);
FOR_BOTH_FIGHTS(runTimers);

} // namespace steelyard
