#include "model/fights/engine/seconds.h"

#include "model/fights/engine/actions.h"
#include "model/fights/engine/hindrances.h"
#include "model/fights/engine/presence.h"
#include "model/fights/engine/run.h"
#include "model/fights/engine/timers.h"
#include "model/fights/engine/triggers.h"
#include "model/fights/engine/turns.h"

namespace steelyard {
namespace {

/// An action that a status makes it lose still takes its time.
template <typename F>
void waitOutLostAction(F& fight, Who<F> fighter, const Choice<F>& lost) {
    Var<F, Ticks> useTime = oneBeat;
    when(lost.action != none, [&] {
        withChoice(fight, fighter, lost, [&](const ChosenAction<F>& chosen) {
            useTime = ticksFromSeconds(evaluateFor(fight, chosen.action->useTime, fighter, chosen));
        });
    });
    FighterState<F>& self = fight.stateOf(fighter);
    self.isIdle = self.hasLanded = false;
    self.acts = fight.state().time + greater(useTime, glanceInterval);
}

template <typename F>
void standIdle(F& fight, Who<F> fighter, const Wait<F>& wait) {
    FighterState<F>& self = fight.stateOf(fighter);
    fight.noteIf(!exchanged(self.isIdle, true), {either(self.stuns > 0, EventKind::Stunned, EventKind::Idle), fighter});
    when(exchanged(self.hasLanded, false), [&] { fight.state().quietSince = fight.state().time; });
    self.acts = wait.until;
    self.isWaiting = wait.isWaiting;
}

template <typename F>
void startAction(F& fight, Who<F> fighter, const ChosenAction<F>& chosen, const Decision<F>& decision) {
    FighterState<F>& self = fight.stateOf(fighter);
    // If nothing happens at the action's end, that needs no event of its own.
    const bool endsUnseen = chosen.action->landsAtOnce && fight.mayTakeShortCuts() &&
                            !fight.typeOf(fighter).hasShields &&
                            fight.typeOf(fighter).triggersAt(TriggerEvent::TurnEnd).empty();
    self.isIdle = false;
    self.acts = never;
    if (!endsUnseen)
        self.doing = decision.chosen;
    self.hasLanded = false;
    self.finishes = fight.state().time;
    Var<F, Ticks> useTime = commit(fight, fighter, chosen, decision);
    const Exit<F> exit;
    if (exit.when(!self.isStanding()))
        return;
    when(self.extraActions > 0 && fight.plan().hasExtraActions, [&] {
        --self.extraActions;
        useTime = Ticks();
    });
    when(useTime > Ticks(), [&] { self.burst = 0; });
    when(!self.hasLanded, [&] { self.finishes = fight.state().time + useTime; });
    if (!fight.typeOf(fighter).triggersAt(TriggerEvent::TurnStart).empty())
        fight.share(fighter, [](F& own, Who<F> it) { fire(own, TriggerEvent::TurnStart, it); });
    when(self.isStanding() && !self.hasLanded && chosen.action->landsAtOnce, [&] {
        self.hasLanded = true;
        if (endsUnseen) {
            fight.countStep(Subject::None);
            self.acts = exchanged(self.finishes, never);
        }
        land(fight, fighter, chosen, decision.chosen.target);
    });
}

template <typename F>
void beginAction(F& fight, Who<F> fighter) {
    Decision<F> decision(fight);
    Var<F, bool> isLost = false;
    when(!fight.isStunned(fighter), [&] {
        decide(fight, fighter, Deciding::ForNow, decision);
        if (!fight.typeOf(fighter).hindrances.empty())
            isLost = !passHindrances(fight, fighter, decision);
    });
    when(
        isLost, [&] { waitOutLostAction(fight, fighter, decision.chosen); },
        [&] {
            when(
                decision.chosen.action != none,
                [&] {
                    withAction(fight, fighter, decision.chosen,
                               [&](const ChosenAction<F>& chosen) { startAction(fight, fighter, chosen, decision); });
                },
                [&] { standIdle(fight, fighter, decision.wait); });
        });
}

template <typename F>
void finishAction(F& fight, Who<F> fighter) {
    FighterState<F>& self = fight.stateOf(fighter);
    self.finishes = never;
    self.acts = fight.state().time;
    when(!exchanged(self.hasLanded, false), [&] {
        withAction(
            fight, fighter, self.doing,
            [&](const ChosenAction<F>& chosen) { land(fight, fighter, chosen, self.doing.target); },
            [](const PlannedAction& action) { return !action.landsAtOnce; });
    });
    when(!fight.isOver(), [&] { endTurn(fight, fighter); });
}

/// Whether everyone has looked again since the last thing happened, and nothing is left to come.
template <typename F>
Flag<F> isStalemate(const F& fight) {
    Var<F, bool> isStill = fight.state().time - fight.state().quietSince > 2 * glanceInterval;
    fight.forEachWhile(
        anyone, [&] { return Flag<F>(isStill); },
        [&](Who<F> fighter) {
            const FighterState<F>& self = fight.stateOf(fighter);
            isStill = self.timer == never && (!self.isStanding() || (self.isIdle && !self.isWaiting));
        });
    return isStill;
}

} // namespace

template <typename F>
Flag<F> playTimedEvent(F& fight, const AgendaEvent<F>& event) {
    FightState<F>& state = fight.state();
    fight.countStep(Subject::None);
    state.actor = event.fighter;
    Var<F, bool> hasOnlyLooked = false;
    fight.withFighter(event.fighter, anyone, [&](Who<F> fighter) {
        when(
            event.phase == Phase::Actions, [&] { beginAction(fight, fighter); },
            [&] {
                when(
                    event.phase == Phase::Landings, [&] { finishAction(fight, fighter); },
                    [&] { runTimers(fight, fighter); });
            });
        schedule(fight, fighter);
        callReserves(fight, Moment::InRound);
        when(
            fight.stateOf(fighter).isIdle && event.phase == Phase::Actions, [&] { hasOnlyLooked = true; },
            [&] { state.quietSince = state.time; });
    });
    return allOf(
        hasOnlyLooked, [&] { return isStalemate(fight); },
        [&] {
            setTime(fight, state.quietSince);
            return Flag<F>(true);
        });
}

FOR_BOTH_FIGHTS(playTimedEvent);

} // namespace steelyard
