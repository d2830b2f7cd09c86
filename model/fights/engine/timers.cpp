#include "model/fights/engine/timers.h"

#include "model/fights/engine/effects.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/items.h"
#include "model/fights/engine/statuses.h"

namespace steelyard {
namespace {

Ticks nextTimer(Fight& fight, int fighter) {
    Ticks next = never;
    for (const DelayedEffect& delayed : fight.state().delayed) {
        if (delayed.context.owner == fighter)
            next = std::min(next, delayed.due);
    }
    if (!fight.isStanding(fighter))
        return next;
    const std::vector<PlannedStatus>& statuses = fight.typeOf(fighter).statuses;
    for (int status = 0; status < std::ssize(statuses); ++status) {
        const StatusState& state = fight.statusOf(fighter, status);
        const bool lingers = state.ends <= fight.now(fighter) && statuses[status].endsAfterTurn;
        next = std::min({next, lingers ? never : state.ends, state.nextTick});
    }
    for (const ItemState& item : fight.itemsOf(fighter))
        next = std::min(next, item.ends);
    return std::min(next, fight.stateOf(fighter).beat);
}

} // namespace

void schedule(Fight& fight, int fighter) {
    if (fight.plan().takesTurns())
        return;
    const FighterState& self = fight.stateOf(fighter);
    Agenda::Event event{self.timer, Phase::Timers, self.rank};
    if (self.isStanding() && self.finishes < event.time)
        event = {self.finishes, Phase::Landings, self.rank};
    if (self.isStanding() && self.acts < event.time)
        event = {self.acts, Phase::Actions, self.rank};
    fight.agenda.set(event);
}

void wake(Fight& fight, int fighter) {
    FighterState& self = fight.stateOf(fighter);
    if (self.isIdle && self.acts > fight.state().time) {
        self.acts = fight.state().time;
        schedule(fight, fighter);
    }
}

void setTimer(Fight& fight, int fighter, Ticks due) {
    if (Ticks& timer = fight.stateOf(fighter).timer; due < timer) {
        timer = due;
        schedule(fight, fighter);
    }
}

void runTimers(Fight& fight, int fighter) {
    FighterState& self = fight.stateOf(fighter);
    const FighterType& type = fight.typeOf(fighter);
    const int statuses = static_cast<int>(type.statuses.size());
    const auto goesOn = [&] { return self.isStanding() && !fight.isOver(); };
    while (self.timer <= fight.now(fighter) && !fight.isOver()) {
        const Ticks due = self.timer;
        for (int status = 0; status < statuses && goesOn(); ++status) {
            if (fight.statusOf(fighter, status).nextTick <= due)
                tickStatus(fight, fighter, status);
        }
        runDelayedEffects(fight, fighter, due);
        if (self.beat <= due && goesOn())
            regenerate(fight, fighter);
        for (int status = 0; status < statuses && goesOn(); ++status) {
            if (fight.statusOf(fighter, status).ends <= due && !type.statuses[status].endsAfterTurn)
                expireStatus(fight, fighter, status);
        }
        for (int item = 0; item < std::ssize(type.items) && goesOn(); ++item) {
            if (fight.itemOf(fighter, item).ends <= due)
                takeOff(fight, fighter, item, ItemPlace::Gone);
        }
        settleFall(fight, fighter, none);
        self.timer = nextTimer(fight, fighter);
    }
    schedule(fight, fighter);
}

} // namespace steelyard
