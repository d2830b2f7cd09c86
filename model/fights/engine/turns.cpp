#include "model/fights/engine/turns.h"

#include "model/fights/engine/actions.h"
#include "model/fights/engine/gauges.h"
#include "model/fights/engine/hindrances.h"
#include "model/fights/engine/items.h"
#include "model/fights/engine/order.h"
#include "model/fights/engine/presence.h"
#include "model/fights/engine/statuses.h"
#include "model/fights/engine/timers.h"
#include "model/fights/engine/triggers.h"

namespace steelyard {
namespace {

template <typename F>
void refillActionPoints(F& fight, Who<F> fighter) {
    if (const int pool = fight.plan().actionPool; pool != none)
        fight.poolOf(fighter, pool) = fight.maximumOf(fighter, pool);
}

template <typename F>
bool hasTriggers(const F& fight, Who<F> fighter, TriggerEvent event) {
    return !fight.typeOf(fighter).triggersAt(event).empty();
}

template <typename F>
void noteChange(F& fight, const Flag<F>& mayChange) {
    when(mayChange, [&] { fight.state().mayChange = true; });
}

template <typename F>
Flag<F> isSurprised(const F& fight, Who<F> fighter) {
    return fight.stateOf(fighter).isSurprised && !fight.plan().surprises.empty();
}

template <typename F>
Whole<F> extraActionsOf(const F& fight, Who<F> fighter) {
    return either(fight.plan().hasExtraActions, fight.stateOf(fighter).extraActions, 0);
}

template <typename F>
Whole<F> choicesLeftOf(const F& fight, Who<F> fighter) {
    return either(fight.plan().choosesFirst, fight.stateOf(fighter).choicesLeft, 0);
}

/// Takes an action that it has decided on, which it may have `planned` earlier. Says whether it may go on to another.
template <typename F>
Flag<F> takeAction(F& fight, Who<F> fighter, Decision<F>& decision, const Whole<F>& planned) {
    const Flag<F> isLost = fight.typeOf(fighter).hindrances.empty() ? false : !passHindrances(fight, fighter, decision);
    const Flag<F> hasAction = decision.chosen.action != none;
    if constexpr (!isStaged<F>) {
        if (!isLost && !hasAction && planned != none)
            fight.note({EventKind::Lost, fighter, fighter, fight.typeOf(fighter).actionNumbered(planned).credit});
        else
            fight.noteIf(!isLost && !hasAction && fight.stateOf(fighter).burst == 0, {EventKind::Idle, fighter});
    }
    Var<F, bool> goesOn = false;
    when(
        hasAction && !isLost,
        [&] {
            fight.state().mayChange = true;
            withAction(fight, fighter, decision.chosen, [&](const ChosenAction<F>& chosen) {
                if (const Time<F> useTime = commit(fight, fighter, chosen, decision); fight.plan().hasGauges)
                    fight.stateOf(fighter).acts += useTime;
                land(fight, fighter, chosen, decision.chosen.target);
                goesOn = !chosen.action->endsTurn;
            });
            callReserves(fight, Moment::InRound);
        },
        [&] { noteChange(fight, isLost || planned != none || decision.wait.isWaiting); });
    return goesOn;
}

/// Takes the next of the actions that it has chosen ahead, as it is now. Gives the number that it had.
template <typename F>
Whole<F> confirmNext(F& fight, Who<F> fighter, Decision<F>& decision) {
    FighterState<F>& self = fight.stateOf(fighter);
    Choice<F> planned;
    withCase(
        --self.choicesLeft, [&fight] { return std::views::iota(0, fight.plan().choicesEach); },
        [&](int index) { planned = fight.choiceOf(fighter, index); });
    when(self.burst > 0, [&] { refillActionPoints(fight, fighter); });
    confirm(fight, fighter, planned, decision);
    return planned.action;
}

template <typename F>
void actInTurn(F& fight, Who<F> fighter) {
    const FighterType& type = fight.typeOf(fighter);
    // Few fighters who choose ahead ever decide again in their turn.
    const bool mayDecide = !fight.plan().choosesFirst || fight.plan().hasExtraActions ||
                           !std::ranges::all_of(type.actions, &PlannedAction::endsTurn);
    Var<F, bool> decidesNow = !fight.plan().choosesFirst;
    const auto hasMore = [&] {
        return decidesNow || choicesLeftOf(fight, fighter) > 0 || extraActionsOf(fight, fighter) > 0;
    };
    const auto canAct = [&] { return fight.isStanding(fighter) && !fight.isStunned(fighter) && !fight.isOver(); };
    when(hasMore() && canAct(), [&] {
        repeatUntil([&] {
            Decision<F> decision(fight);
            Var<F, int> planned = none;
            when(!decidesNow && choicesLeftOf(fight, fighter) == 0 && mayDecide, [&] {
                --fight.stateOf(fighter).extraActions;
                refillActionPoints(fight, fighter);
                decidesNow = true;
            });
            when(
                decidesNow && mayDecide, [&] { decide(fight, fighter, Deciding::ForNow, decision); },
                [&] { planned = confirmNext(fight, fighter, decision); });
            decidesNow = takeAction(fight, fighter, decision, planned);
            return !hasMore() || !canAct();
        });
    });
}

template <typename F>
void playTurn(F& fight, Who<F> fighter) {
    FighterState<F>& self = fight.stateOf(fighter);
    fight.countStep(Subject::None);
    self.isInTurn = true;
    self.burst = 0;
    refillActionPoints(fight, fighter);
    fire(fight, TriggerEvent::TurnStart, fighter);
    fight.noteIf(self.stuns > 0, {EventKind::Stunned, fighter});
    when(
        isSurprised(fight, fighter),
        [&] {
            self.isSurprised = false;
            fight.state().mayChange = true;
        },
        [&] { actInTurn(fight, fighter); });
    if (fight.plan().choosesFirst || fight.plan().hasExtraActions)
        self.choicesLeft = self.extraActions = 0;
    noteChange(fight, hasTriggers(fight, fighter, TriggerEvent::TurnStart) ||
                          hasTriggers(fight, fighter, TriggerEvent::TurnEnd));
    when(!fight.isOver(), [&] {
        endTurn(fight, fighter);
        noteChange(fight, endLingeringStatuses(fight, fighter));
    });
}

template <typename F>
Flag<F> hasTimerBy(const F& fight, Who<F> fighter, const Time<F>& time) {
    return fight.stateOf(fighter).timer <= time && fight.typeOf(fighter).hasTimers;
}

template <typename F>
void takeTurn(F& fight, Who<F> fighter) {
    FighterState<F>& self = fight.stateOf(fighter);
    fight.state().actor = fighter;
    noteChange(fight, hasTimerBy(fight, fighter, never - Ticks(1)));
    when(self.isStanding(), [&] { playTurn(fight, fighter); });
    const Exit<F> exit;
    if (exit.when(fight.isOver()))
        return;
    self.isInTurn = false;
    if (!fight.plan().sharesTime())
        self.clock += oneBeat;
    when(hasTimerBy(fight, fighter, self.clock), [&] { runTimers(fight, fighter); });
    callReserves(fight, Moment::InRound);
}

template <typename F>
void chooseAhead(F& fight, Who<F> fighter) {
    FighterState<F>& self = fight.stateOf(fighter);
    const int most = fight.plan().choicesEach;
    refillActionPoints(fight, fighter);
    const Whole<F> count = self.choicesLeft = lesser(1 + extraActionsOf(fight, fighter), most);
    self.extraActions -= count - 1;
    countUp<F>(0, count, [&](const Whole<F>& made) {
        Decision<F> decision(fight);
        decide(fight, fighter, Deciding::Ahead, decision);
        withCase(
            count - 1 - made, [most] { return std::views::iota(0, most); },
            [&](int index) { fight.choiceOf(fighter, index) = decision.chosen; });
        noteChange(fight, decision.wait.isWaiting);
    });
}

template <typename F>
void fireForRound(F& fight, TriggerEvent event, Who<F> fighter) {
    when(!fight.isOver() && fight.isStanding(fighter) && hasTriggers(fight, fighter, event), [&] {
        fight.state().mayChange = true;
        fire(fight, event, fighter);
    });
}

template <typename F>
void openRound(F& fight) {
    fight.countStep(Subject::None);
    forEachInOrder(
        fight, [&] { return !fight.isOver(); },
        [&](Who<F> fighter) {
            fight.state().actor = fighter;
            fireForRound(fight, TriggerEvent::RoundStart, fighter);
        });
    callReserves(fight, Moment::InRound);
    const Exit<F> exit;
    if (exit.when(fight.isOver()))
        return;
    if (fight.plan().choosesFirst) {
        forEachFighter(fight, anyone, [&](Who<F> fighter) {
            when(fight.isStanding(fighter) && !fight.isStunned(fighter) && !isSurprised(fight, fighter),
                 [&] { chooseAhead(fight, fighter); });
        });
    }
    if (fight.plan().choosesFirst || fight.plan().ordersEachRound)
        settleOrderOfRound(fight);
}

template <typename F>
void closeRound(F& fight) {
    const FightPlan& plan = fight.plan();
    fight.countStep(Subject::None);
    Var<F, int> due = 0;
    forEachFighter(fight, anyone, [&](Who<F> fighter) {
        FighterState<F>& self = fight.stateOf(fighter);
        noteChange(fight, hasTimerBy(fight, fighter, never - Ticks(1)));
        self.clock += plan.sharesTime() ? oneBeat : Ticks();
        due += convert<int>(hasTimerBy(fight, fighter, self.clock) ||
                            (self.isStanding() && hasTriggers(fight, fighter, TriggerEvent::RoundEnd)));
    });
    const bool isAtOnce = plan.timePasses == TimePassing::AllAtOnce;
    if (isAtOnce) {
        restoreOrder(fight);
        fight.holdEnding();
    } else {
        when(due > 1, [&] { settleOrderOfTimers(fight); });
    }
    forEachInOrder(
        fight, [&] { return due > 0 && !fight.isOver(); },
        [&](Who<F> fighter) {
            fight.state().actor = either(isAtOnce, none, fighter);
            fireForRound(fight, TriggerEvent::RoundEnd, fighter);
            runTimers(fight, fighter);
        });
    if (isAtOnce)
        fight.releaseEnding();
    callReserves(fight, Moment::RoundEnd);
    restoreOrder(fight);
}

/// One who is out needs its turn only to move its own clock.
template <typename F>
void passOverThoseOut(F& fight) {
    Var<F, int>& turn = fight.state().turn;
    const auto isOut = [&] {
        Var<F, bool> stands = false;
        withFighterAt(fight, turn, [&](Who<F> fighter) { stands = fight.isStanding(fighter); });
        return !stands;
    };
    if (fight.plan().sharesTime())
        repeatWhile([&] { return allOf(turn < fight.fighterCount(), isOut); }, [&] { ++turn; });
}

} // namespace

template <typename F>
void endTurn(F& fight, Who<F> fighter) {
    fire(fight, TriggerEvent::TurnEnd, fighter);
    if (fight.typeOf(fighter).hasShields)
        dropSpentShields(fight, fighter);
}

template <typename F>
void playGaugeTurn(F& fight, Who<F> fighter) {
    FighterState<F>& self = fight.stateOf(fighter);
    fight.countStep(Subject::None);
    fight.state().actor = fighter;
    self.clock += oneBeat;
    fight.fightValue(inFight::round) = floorOf(toSeconds(self.clock));
    fireForRound(fight, TriggerEvent::RoundEnd, fighter);
    runTimers(fight, fighter);
    fireForRound(fight, TriggerEvent::RoundStart, fighter);
    when(self.isStanding() && !fight.isOver(), [&] { playTurn(fight, fighter); });
    self.isInTurn = false;
    when(!fight.isOver(), [&] {
        const Time<F> used = greater(Ticks(), self.acts - fight.state().time);
        restartGauge(fight, fighter);
        self.acts += used;
        callReserves(fight, Moment::RoundEnd);
    });
}

template <typename F>
Flag<F> playRoundStep(F& fight) {
    FightState<F>& state = fight.state();
    const FightPlan& plan = fight.plan();
    when(
        state.turn == fight.fighterCount() && plan.endStep > fight.fighterCount(),
        [&] {
            state.turn = plan.endStep;
            closeRound(fight);
        },
        [&] {
            const Whole<F> turn = state.turn;
            when(
                turn < 0 && plan.firstStep < 0, [&] { openRound(fight); },
                [&] { withFighterAt(fight, turn, [&](Who<F> fighter) { takeTurn(fight, fighter); }); });
            state.turn = turn + 1;
            passOverThoseOut(fight);
        });
    return state.turn == plan.endStep && !state.mayChange && !fight.isOver();
}

FOR_BOTH_FIGHTS(endTurn);
FOR_BOTH_FIGHTS(playGaugeTurn);
FOR_BOTH_FIGHTS(playRoundStep);

} // namespace steelyard
