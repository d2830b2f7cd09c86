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

Q_ALWAYS_INLINE void refillActionPoints(Fight& fight, int fighter) {
    if (const int pool = fight.plan().actionPool; pool != none)
        fight.frameOf(fighter)[inFighter::pool(pool)] = fight.frameOf(fighter)[inFighter::poolMax(pool)];
}

void fillFreePlaces(Fight& fight, Moment moment) {
    if (fight.plan().hasReserves)
        callReserves(fight, moment);
}

bool hasTriggers(const Fight& fight, int fighter, TriggerEvent event) {
    return !fight.typeOf(fighter).triggersAt(event).empty();
}

/// Takes an action that it has decided on, or `planned` earlier. Says whether it may go on to another.
Q_ALWAYS_INLINE bool takeAction(Fight& fight, int fighter, Decision& decision, const PlannedAction* planned) {
    FightState& state = fight.state();
    if (!fight.typeOf(fighter).hindrances.empty() && !passHindrances(fight, fighter, decision)) {
        state.mayChange = true;
        return false;
    }
    if (!decision.chosen.action) {
        if (planned)
            fight.note({EventKind::Lost, fighter, fighter, planned->credit});
        else if (fight.stateOf(fighter).burst == 0)
            fight.note({EventKind::Idle, fighter});
        state.mayChange = state.mayChange || planned || decision.wait.isWaiting;
        return false;
    }
    state.mayChange = true;
    if (const Ticks useTime = commit(fight, fighter, decision); fight.plan().hasGauges)
        fight.stateOf(fighter).acts += useTime;
    land(fight, fighter, decision.chosen);
    fillFreePlaces(fight, Moment::InRound);
    return !decision.chosen.action->endsTurn;
}

void actInTurn(Fight& fight, int fighter) {
    FighterState& self = fight.stateOf(fighter);
    bool decidesNow = !fight.plan().choosesFirst;
    while (self.isStanding() && self.stuns == 0 && !fight.isOver()) {
        if (decidesNow) {
            Decision decision = decide(fight, fighter);
            decidesNow = takeAction(fight, fighter, decision, nullptr);
            if (!decidesNow && self.choicesLeft + self.extraActions == 0)
                break;
        } else if (self.choicesLeft > 0) {
            const ChosenAction planned = fight.choiceOf(fighter, --self.choicesLeft);
            if (self.burst > 0)
                refillActionPoints(fight, fighter);
            Decision decision = confirm(fight, fighter, planned);
            decidesNow = takeAction(fight, fighter, decision, planned.action);
        } else if (self.extraActions > 0) {
            --self.extraActions;
            refillActionPoints(fight, fighter);
            decidesNow = true;
        } else {
            break;
        }
    }
}

void playTurn(Fight& fight, int fighter) {
    FighterState& self = fight.stateOf(fighter);
    FightState& state = fight.state();
    const bool hasTurnTriggers =
        hasTriggers(fight, fighter, TriggerEvent::TurnStart) || hasTriggers(fight, fighter, TriggerEvent::TurnEnd);
    fight.countStep(Subject::None);
    self.isInTurn = true;
    self.burst = 0;
    refillActionPoints(fight, fighter);
    if (hasTurnTriggers)
        fire(fight, TriggerEvent::TurnStart, fighter);
    if (self.stuns > 0)
        fight.note({EventKind::Stunned, fighter});
    if (std::exchange(self.isSurprised, false))
        state.mayChange = true;
    else
        actInTurn(fight, fighter);
    self.choicesLeft = self.extraActions = 0;
    state.mayChange = state.mayChange || hasTurnTriggers;
    if (fight.isOver())
        return;
    if (fight.typeOf(fighter).hasShields || hasTurnTriggers)
        endTurn(fight, fighter);
    if (!fight.typeOf(fighter).lingeringStatuses.empty() && endLingeringStatuses(fight, fighter))
        state.mayChange = true;
}

void takeTurn(Fight& fight, int fighter) {
    FighterState& self = fight.stateOf(fighter);
    FightState& state = fight.state();
    state.actor = fighter;
    state.mayChange = state.mayChange || self.timer != never;
    if (self.isStanding()) {
        playTurn(fight, fighter);
        if (fight.isOver())
            return;
    }
    self.isInTurn = false;
    if (!fight.plan().sharesTime())
        self.clock += oneBeat;
    if (self.timer <= self.clock)
        runTimers(fight, fighter);
    fillFreePlaces(fight, Moment::InRound);
}

void chooseAhead(Fight& fight, int fighter) {
    FighterState& self = fight.stateOf(fighter);
    if (self.stuns > 0 || self.isSurprised)
        return;
    refillActionPoints(fight, fighter);
    self.choicesLeft = std::min(1 + self.extraActions, fight.plan().choicesEach);
    self.extraActions -= self.choicesLeft - 1;
    for (int index = self.choicesLeft - 1; index >= 0; --index) {
        const Decision decision = decideAhead(fight, fighter);
        fight.choiceOf(fighter, index) = decision.chosen;
        fight.state().mayChange = fight.state().mayChange || decision.wait.isWaiting;
    }
}

void fireForRound(Fight& fight, TriggerEvent event, int fighter) {
    if (fight.isOver() || !fight.isStanding(fighter) || !hasTriggers(fight, fighter, event))
        return;
    fight.state().mayChange = true;
    runTriggers(fight, event, fighter);
}

Q_NEVER_INLINE void openRound(Fight& fight) {
    FightState& state = fight.state();
    fight.countStep(Subject::None);
    for (int rank = 0; rank < fight.fighterCount() && !fight.isOver(); ++rank) {
        state.actor = state.order[rank];
        fireForRound(fight, TriggerEvent::RoundStart, state.actor);
    }
    fillFreePlaces(fight, Moment::InRound);
    if (fight.isOver())
        return;
    if (fight.plan().choosesFirst) {
        for (const int fighter : state.standing)
            chooseAhead(fight, fighter);
    }
    if (fight.plan().choosesFirst || fight.plan().ordersEachRound)
        settleOrderOfRound(fight);
}

Q_NEVER_INLINE void closeRound(Fight& fight) {
    FightState& state = fight.state();
    const FightPlan& plan = fight.plan();
    fight.countStep(Subject::None);
    int due = 0;
    for (int fighter = 0; fighter < fight.fighterCount(); ++fighter) {
        FighterState& self = fight.stateOf(fighter);
        state.mayChange = state.mayChange || self.timer != never;
        self.clock += plan.sharesTime() ? oneBeat : Ticks();
        due += self.timer <= self.clock || (self.isStanding() && hasTriggers(fight, fighter, TriggerEvent::RoundEnd))
                   ? 1
                   : 0;
    }
    const bool isAtOnce = plan.timePasses == TimePassing::AllAtOnce;
    if (isAtOnce)
        restoreOrder(fight);
    else if (due > 1)
        settleOrderOfTimers(fight);
    if (isAtOnce)
        fight.holdEnding(true);
    for (int rank = 0; rank < fight.fighterCount() && due > 0 && !fight.isOver(); ++rank) {
        const int fighter = state.order[rank];
        state.actor = isAtOnce ? none : fighter;
        fireForRound(fight, TriggerEvent::RoundEnd, fighter);
        runTimers(fight, fighter);
    }
    fight.holdEnding(false);
    fillFreePlaces(fight, Moment::RoundEnd);
    restoreOrder(fight);
}

} // namespace

void endTurn(Fight& fight, int fighter) {
    fire(fight, TriggerEvent::TurnEnd, fighter);
    if (fight.typeOf(fighter).hasShields)
        dropSpentShields(fight, fighter);
}

void playGaugeTurn(Fight& fight, int fighter) {
    FighterState& self = fight.stateOf(fighter);
    fight.countStep(Subject::None);
    fight.state().actor = fighter;
    self.clock += oneBeat;
    fight.fightValues[inFight::round] = static_cast<double>(self.clock / oneBeat);
    fireForRound(fight, TriggerEvent::RoundEnd, fighter);
    runTimers(fight, fighter);
    fireForRound(fight, TriggerEvent::RoundStart, fighter);
    if (self.isStanding() && !fight.isOver())
        playTurn(fight, fighter);
    self.isInTurn = false;
    if (fight.isOver())
        return;
    const Ticks used = std::max(Ticks(), self.acts - fight.state().time);
    restartGauge(fight, fighter);
    self.acts += used;
    fillFreePlaces(fight, Moment::RoundEnd);
}

std::optional<FightEnding> playRoundStep(Fight& fight) {
    FightState& state = fight.state();
    const FightPlan& plan = fight.plan();
    if (state.turn == fight.fighterCount()) {
        state.turn = plan.endStep;
        closeRound(fight);
    } else {
        state.turn < 0 ? openRound(fight) : takeTurn(fight, state.order[state.turn]);
        ++state.turn;
        // One who is out needs its turn only to move its own clock.
        while (plan.sharesTime() && state.turn < fight.fighterCount() && !fight.isStanding(state.order[state.turn]))
            ++state.turn;
    }
    if (state.turn == plan.endStep && !state.mayChange && !fight.isOver())
        return FightEnding::NobodyCanAct;
    return std::nullopt;
}

} // namespace steelyard
