#include "model/fights/engine/run.h"

#include "model/fights/engine/gauges.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/order.h"
#include "model/fights/engine/presence.h"
#include "model/fights/engine/questions.h"
#include "model/fights/engine/seconds.h"
#include "model/fights/engine/timers.h"
#include "model/fights/engine/triggers.h"
#include "model/fights/engine/turns.h"

namespace steelyard {
namespace {

template <typename F>
void drawSurprise(F& fight) {
    const FightPlan& plan = fight.plan();
    ShortList<F, double> weights;
    weights.makeRoom(static_cast<int>(plan.surprises.size()) + 1);
    Var<F, double> total = 0;
    for (const NumberId chance : plan.surprises) {
        weights.add(fight.number(chance));
        total += fight.number(chance);
    }
    weights.add(greater(0.0, 1.0 - total));
    const Whole<F> side =
        askOf(fight, 0, anyone, [&](Who<F> first) { return pickByWeight(fight, first, rolls::surprise, weights); });
    forEachFighter(fight, anyone, [&](Who<F> fighter) {
        when(side == fight.sideOf(fighter) && fight.isStanding(fighter), [&] {
            if (plan.takesTurns())
                fight.stateOf(fighter).isSurprised = true;
            else
                fight.stateOf(fighter).acts = oneBeat;
            fight.note({EventKind::Surprise, fighter, fighter});
        });
    });
}

bool mayActAtStart(const FightPlan& plan) {
    return plan.hasReserves || std::ranges::any_of(plan.fighterTypes, [](const FighterType& type) {
               return type.hasTimers || !type.triggersAt(TriggerEvent::FightStart).empty();
           });
}

int winnerIfAllFell(const Fight& fight) {
    switch (fight.plan().whenAllFall) {
    case WhenAllFall::Actor:
        return fight.state().actor == none ? none : fight.sideOf(fight.state().actor);
    case WhenAllFall::FirstSide:
        return 0;
    case WhenAllFall::OtherSide:
        return 1;
    case WhenAllFall::Draw:
        break;
    }
    return none;
}

template <typename F>
void findWinner(F& fight) {
    FightState<F>& state = fight.state();
    state.winner = none;
    when(
        state.sidesLeft == 0,
        [&] {
            state.winner = callDirectly(fight, winnerIfAllFell);
            state.ending = either(state.winner == none, FightEnding::AllFell, FightEnding::Victory);
        },
        [&] {
            for (int side = 0; side < std::ssize(fight.plan().sides); ++side) {
                const Flag<F> isLeft = fight.sideState(side).standing + fight.sideState(side).inReserve > 0;
                state.winner = either(isLeft && state.ending == FightEnding::Victory, side, state.winner);
            }
        });
}

template <typename F>
void tallyMembers(F& fight, int side) {
    const PlannedSide& planned = fight.plan().sides[side];
    Var<F, bool> isUnhurt = true;
    Var<F, bool> hasCasualty = false;
    const auto isMember = [&planned](int it) { return it >= planned.first && it < planned.first + planned.members; };
    forEachFighter(fight, isMember, [&](Who<F> member) {
        when(
            fight.stateOf(member).presence == Presence::Fallen, [&] { hasCasualty = true; },
            [&] {
                const Number<F> share = healthShare(fight, member);
                isUnhurt = isUnhurt && share >= 1.0;
                fight.tallyOf(member).healthLeft += share;
                fight.tallyOf(member).survivors += 1.0;
            });
    });
    fight.tallyOfSide(side).unhurt += convert<double>(isUnhurt && !hasCasualty);
    fight.tallyOfSide(side).casualties += convert<double>(hasCasualty);
}

template <typename F>
Flag<F> endsIf(F& fight, const Flag<F>& condition, FightEnding ending) {
    return allOf(condition, [&] {
        fight.state().ending = ending;
        return Flag<F>(true);
    });
}

template <typename F>
AgendaEvent<F> nextInSeconds(const F& fight) {
    return fight.plan().hasGauges ? nextByGauge(fight) : nextEvent(fight);
}

template <typename F>
Flag<F> advanceSeconds(F& fight, Ticks timeLimit) {
    fight.checkStepsIfDue();
    const Time<F> next = nextInSeconds(fight).time;
    return chosenBy(
        next < lesser(timeLimit + Ticks(1), never),
        [&] {
            setTime(fight, next);
            return Flag<F>(false);
        },
        [&] {
            when(next != never, [&] { setTime(fight, timeLimit); });
            fight.state().ending = either(next == never, FightEnding::NobodyCanAct, FightEnding::TimeLimit);
            return Flag<F>(true);
        });
}

template <typename F>
Flag<F> advanceRounds(F& fight, Ticks timeLimit) {
    FightState<F>& state = fight.state();
    return allOf(state.turn == fight.plan().endStep, [&] {
        return anyOf(endsIf(fight, state.time >= timeLimit, FightEnding::TimeLimit), [&] {
            fight.checkStepsIfDue();
            setTime(fight, state.time + oneBeat);
            state.turn = fight.plan().firstStep;
            state.mayChange = false;
            return Flag<F>(false);
        });
    });
}

} // namespace

FightOutcome playRun(Fight& fight, Chance& chance, const StopToken& stop, FightObserver* observer) {
    fight.attach(chance, stop, observer);
    withOwnSums(fight, [&fight] {
        fight.restart();
        playToEnd(fight);
    });
    return outcomeOf(fight);
}

template <typename F>
void playToEnd(F& fight) {
    beginRun(fight);
    repeatUntil([&] { return anyOf(advanceClock(fight, fight.plan().timeLimit), [&] { return playEvent(fight); }); });
    endRun(fight);
}

FightOutcome outcomeOf(const Fight& fight) {
    const FightState<Fight>& state = fight.state();
    return {state.ending, state.winner == none ? std::nullopt : std::optional<int>(state.winner), state.time};
}

template <typename F>
void beginRun(F& fight) {
    const FightPlan& plan = fight.plan();
    fight.state().turn = plan.endStep;
    fight.state().stepsChecked = Fight::stepsBetweenChecks;
    setTime(fight, Ticks());
    if (plan.order != TurnOrder::Listed && !plan.ordersEachRound)
        settleOrderOnce(fight);
    if (plan.hasGauges)
        startGauges(fight);
    if (!plan.surprises.empty())
        drawSurprise(fight);
    forEachFighter(fight, anyone, [&](Who<F> fighter) {
        schedule(fight, fighter);
        settleFall(fight, fighter, none);
    });
    if (!mayActAtStart(plan))
        return;
    forEachInOrder(fight, true, [&](Who<F> fighter) {
        // Whoever is summoned meanwhile has had its triggers.
        const PlannedSide& side = plan.sides[fight.sideOf(fighter)];
        when(!fight.isOver() && fighter < side.first + side.members, [&] {
            fight.state().actor = fighter;
            fire(fight, TriggerEvent::FightStart, fighter);
        });
        runTimers(fight, fighter);
        schedule(fight, fighter);
    });
    callReserves(fight, Moment::RoundEnd);
}

template <typename F>
Flag<F> advanceClock(F& fight, Ticks timeLimit) {
    return anyOf(endsIf(fight, fight.isOver(), FightEnding::Victory), [&] {
        return fight.plan().clock == Clock::Seconds ? advanceSeconds(fight, timeLimit)
                                                    : advanceRounds(fight, timeLimit);
    });
}

template <typename F>
Flag<F> playEvent(F& fight) {
    if (fight.plan().hasGauges) {
        fight.withFighter(nextByGauge(fight).fighter, anyone, [&](Who<F> fighter) { playGaugeTurn(fight, fighter); });
        return false;
    }
    const Flag<F> isStuck =
        fight.plan().clock == Clock::Seconds ? playTimedEvent(fight, nextEvent(fight)) : playRoundStep(fight);
    return endsIf(fight, isStuck, FightEnding::NobodyCanAct);
}

template <typename F>
void endRun(F& fight) {
    const Flag<F> hasRunOut = fight.state().ending == FightEnding::TimeLimit;
    findWinner(fight);
    forEachFighter(fight, anyone, [&](Who<F> fighter) {
        when(fight.isStanding(fighter),
             [&] { tallyTimes(fight, fighter, either(hasRunOut, Ticks(), begunTime(fight, fighter))); });
    });
    for (int side = 0; side < std::ssize(fight.plan().sides); ++side)
        tallyMembers(fight, side);
    if (!fight.plan().questions.empty())
        callDirectly(fight, answerQuestions);
    fight.runsTallied() += 1.0;
    fight.timeTallied() += toSeconds(fight.state().time);
}

template <typename F>
void setTime(F& fight, const Time<F>& time) {
    fight.state().time = time;
    if (!fight.plan().readsClock)
        return;
    const Number<F> passed = toSeconds(fight.state().epoch + time);
    fight.fightValue(inFight::time) = passed;
    fight.fightValue(inFight::round) = floorOf(passed) + (fight.plan().clock == Clock::Seconds ? 1.0 : 0.0);
}

FOR_BOTH_FIGHTS(playToEnd);
FOR_BOTH_FIGHTS(beginRun);
FOR_BOTH_FIGHTS(advanceClock);
FOR_BOTH_FIGHTS(playEvent);
FOR_BOTH_FIGHTS(endRun);
FOR_BOTH_FIGHTS(setTime);

} // namespace steelyard
