#include "model/fights/engine/seconds.h"

#include "model/fights/engine/actions.h"
#include "model/fights/engine/hindrances.h"
#include "model/fights/engine/presence.h"
#include "model/fights/engine/rules.h"
#include "model/fights/engine/run.h"
#include "model/fights/engine/timers.h"
#include "model/fights/engine/triggers.h"
#include "model/fights/engine/turns.h"

namespace steelyard {
namespace {

/// An action that a status makes it lose still takes its time.
void waitOutLostAction(Fight& fight, int fighter, const ChosenAction& lost) {
    Ticks useTime = oneBeat;
    if (lost.action) {
        const Strike blank(fight.strikes);
        useTime = ticksFromSeconds(evaluate(fight, lost.action->useTime, contextOf(fighter, lost, blank), blank));
    }
    FighterState& self = fight.stateOf(fighter);
    self.isIdle = false;
    self.acts = fight.state().time + std::max(useTime, glanceInterval);
}

void beginAction(Fight& fight, int fighter) {
    FighterState& self = fight.stateOf(fighter);
    Decision decision = self.stuns > 0 ? Decision() : decide(fight, fighter);
    const ChosenAction& chosen = decision.chosen;
    if (!fight.typeOf(fighter).hindrances.empty() && self.stuns == 0 && !passHindrances(fight, fighter, decision)) {
        waitOutLostAction(fight, fighter, chosen);
        return;
    }
    if (!chosen.action) {
        if (!std::exchange(self.isIdle, true))
            fight.note({self.stuns > 0 ? EventKind::Stunned : EventKind::Idle, fighter});
        self.acts = decision.wait.until;
        self.isWaiting = decision.wait.isWaiting;
        return;
    }
    self.isIdle = false;
    self.acts = never;
    self.doing = chosen;
    self.hasLanded = false;
    self.finishes = fight.state().time;
    Ticks useTime = commit(fight, fighter, decision);
    if (!self.isStanding())
        return;
    if (self.extraActions > 0) {
        --self.extraActions;
        useTime = {};
    }
    if (useTime > Ticks())
        self.burst = 0;
    if (!self.hasLanded)
        self.finishes = fight.state().time + useTime;
    fire(fight, TriggerEvent::TurnStart, fighter);
    if (chosen.action->landsAtOnce && self.isStanding() && !std::exchange(self.hasLanded, true))
        land(fight, fighter, chosen);
}

void finishAction(Fight& fight, int fighter) {
    FighterState& self = fight.stateOf(fighter);
    self.finishes = never;
    self.acts = fight.state().time;
    if (!std::exchange(self.hasLanded, true))
        land(fight, fighter, self.doing);
    if (!fight.isOver())
        endTurn(fight, fighter);
}

/// Whether everyone has looked again since the last thing happened, and nothing is left to come.
bool isStalemate(const FightState& state) {
    return state.time - state.quietSince > 2 * glanceInterval &&
           std::ranges::all_of(state.fighters, [](const FighterState& fighter) {
               return fighter.timer == never && (!fighter.isStanding() || (fighter.isIdle && !fighter.isWaiting));
           });
}

} // namespace

std::optional<FightEnding> playTimedEvent(Fight& fight) {
    FightState& state = fight.state();
    const Agenda::Event event = fight.agenda.next();
    fight.countStep(Subject::None);
    const int fighter = state.actor = state.order[event.rank];
    switch (event.phase) {
    case Phase::Timers:
        runTimers(fight, fighter);
        break;
    case Phase::Landings:
        finishAction(fight, fighter);
        break;
    case Phase::Actions:
        beginAction(fight, fighter);
        break;
    }
    schedule(fight, fighter);
    if (fight.plan().hasReserves)
        callReserves(fight, Moment::InRound);
    if (event.phase != Phase::Actions || !fight.stateOf(fighter).isIdle) {
        state.quietSince = state.time;
    } else if (isStalemate(state)) {
        setTime(fight, state.quietSince);
        return FightEnding::NobodyCanAct;
    }
    return std::nullopt;
}

} // namespace steelyard
