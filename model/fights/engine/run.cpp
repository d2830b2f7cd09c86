#include "model/fights/engine/run.h"

#include "model/fights/engine/gauges.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/order.h"
#include "model/fights/engine/presence.h"
#include "model/fights/engine/questions.h"
#include "model/fights/engine/rules.h"
#include "model/fights/engine/seconds.h"
#include "model/fights/engine/timers.h"
#include "model/fights/engine/triggers.h"
#include "model/fights/engine/turns.h"

namespace steelyard {
namespace {

void drawSurprise(Fight& fight) {
    const FightPlan& plan = fight.plan();
    std::vector<double>& weights = fight.spareNumbers;
    weights.clear();
    for (const NumberId chance : plan.surprises)
        weights.push_back(plan.code[chance]);
    weights.push_back(std::max(0.0, 1 - std::accumulate(weights.begin(), weights.end(), 0.0)));
    const int side = pickByWeight(fight, 0, rolls::surprise, weights);
    for (const int fighter : fight.state().standing) {
        if (fight.sideOf(fighter) != side)
            continue;
        if (plan.takesTurns())
            fight.stateOf(fighter).isSurprised = true;
        else
            fight.stateOf(fighter).acts = oneBeat;
        fight.note({EventKind::Surprise, fighter, fighter});
    }
}

std::optional<int> winnerIfAllFell(const Fight& fight) {
    switch (fight.plan().whenAllFall) {
    case WhenAllFall::Actor:
        return fight.state().actor == none ? std::nullopt : std::optional(fight.sideOf(fight.state().actor));
    case WhenAllFall::FirstSide:
        return 0;
    case WhenAllFall::OtherSide:
        return 1;
    case WhenAllFall::Draw:
        break;
    }
    return std::nullopt;
}

FightOutcome outcomeOf(const Fight& fight, FightEnding ending) {
    const FightState& state = fight.state();
    if (state.sidesLeft == 0) {
        const std::optional<int> winner = winnerIfAllFell(fight);
        return {winner ? FightEnding::Victory : FightEnding::AllFell, winner, state.time};
    }
    if (ending != FightEnding::Victory)
        return {ending, {}, state.time};
    const auto isLeft = [](const SideState& side) { return side.standing + side.inReserve > 0; };
    return {ending, positionOf(state.sides, true, isLeft), state.time};
}

void tallyMembers(Fight& fight, int side) {
    const PlannedSide& planned = fight.plan().sides[side];
    bool isUnhurt = true;
    bool hasCasualty = false;
    for (int member = planned.first; member < planned.first + planned.members; ++member) {
        if (fight.stateOf(member).presence == Presence::Fallen) {
            hasCasualty = true;
            continue;
        }
        const double share = healthShare(fight, member);
        isUnhurt = isUnhurt && share >= 1;
        fight.tallyOf(member).healthLeft += share;
        ++fight.tallyOf(member).survivors;
    }
    SideTally& tally = fight.tally().sides[side];
    tally.unhurt += isUnhurt && !hasCasualty ? 1 : 0;
    tally.casualties += hasCasualty ? 1 : 0;
}

FightOutcome playToEnd(Fight& fight) {
    beginRun(fight);
    for (;;) {
        if (const std::optional<FightEnding> ending = advanceClock(fight, fight.plan().timeLimit))
            return endRun(fight, *ending);
        if (const std::optional<FightEnding> ending = playEvent(fight))
            return endRun(fight, *ending);
    }
}

} // namespace

FightOutcome playRun(Fight& fight, Chance& chance, Tally& tally, const std::stop_token& stop, FightObserver* observer) {
    if (!fight.plan().sumsRuns) {
        fight.attach(chance, tally, stop, observer);
        return playToEnd(fight);
    }
    // The questions read this run's sums, which must not be rounded by those of earlier runs.
    Tally own(fight.plan());
    fight.attach(chance, own, stop, observer);
    const FightOutcome outcome = playToEnd(fight);
    std::vector<double>& sums = fight.spareNumbers;
    sums.clear();
    own.eachSum([&sums](double sum) { sums.push_back(sum); });
    auto next = sums.begin();
    tally.eachSum([&next](double& sum) { sum += *next++; });
    tally.runs += own.runs;
    tally.duration += own.duration;
    return outcome;
}

void beginRun(Fight& fight) {
    const FightPlan& plan = fight.plan();
    fight.restart();
    FightState& state = fight.state();
    state.turn = plan.endStep;
    setTime(fight, Ticks());
    if (plan.order != TurnOrder::Listed && !plan.ordersEachRound)
        settleOrderOnce(fight);
    if (plan.hasGauges)
        startGauges(fight);
    if (!plan.surprises.empty())
        drawSurprise(fight);
    for (int fighter = 0; fighter < fight.fighterCount(); ++fighter) {
        schedule(fight, fighter);
        settleFall(fight, fighter, none);
    }
    for (const int fighter : state.order) {
        // Whoever is summoned meanwhile has had its triggers.
        if (!fight.isOver() && !plan.fighters[fighter].isSummoned) {
            state.actor = fighter;
            fire(fight, TriggerEvent::FightStart, fighter);
        }
        runTimers(fight, fighter);
    }
    if (plan.hasReserves)
        callReserves(fight, Moment::RoundEnd);
}

std::optional<FightEnding> advanceClock(Fight& fight, Ticks timeLimit) {
    FightState& state = fight.state();
    if (fight.isOver())
        return FightEnding::Victory;
    if (fight.plan().clock == Clock::Seconds) {
        const Ticks next = fight.plan().hasGauges ? fight.stateOf(nextByGauge(fight)).acts : fight.agenda.next().time;
        if (next == never)
            return FightEnding::NobodyCanAct;
        setTime(fight, std::min(next, timeLimit));
        if (next > timeLimit)
            return FightEnding::TimeLimit;
    } else if (state.turn == fight.plan().endStep) {
        if (state.time >= timeLimit)
            return FightEnding::TimeLimit;
        setTime(fight, state.time + oneBeat);
        state.turn = fight.plan().firstStep;
        state.mayChange = false;
    }
    return std::nullopt;
}

std::optional<FightEnding> playEvent(Fight& fight) {
    if (fight.plan().hasGauges) {
        playGaugeTurn(fight, nextByGauge(fight));
        return std::nullopt;
    }
    return fight.plan().clock == Clock::Seconds ? playTimedEvent(fight) : playRoundStep(fight);
}

FightOutcome endRun(Fight& fight, FightEnding ending) {
    const FightOutcome outcome = outcomeOf(fight, ending);
    for (const int fighter : fight.state().standing)
        tallyTimes(fight, fighter, ending == FightEnding::TimeLimit ? Ticks() : begunTime(fight, fighter));
    for (int side = 0; side < std::ssize(fight.plan().sides); ++side)
        tallyMembers(fight, side);
    if (!fight.plan().questions.empty())
        answerQuestions(fight, outcome);
    ++fight.tally().runs;
    fight.tally().duration += toSeconds(outcome.duration);
    return outcome;
}

void setTime(Fight& fight, Ticks time) {
    fight.state().time = time;
    if (!fight.plan().readsClock)
        return;
    const Ticks passed = fight.state().epoch + time;
    fight.fightValues[inFight::time] = toSeconds(passed);
    fight.fightValues[inFight::round] =
        static_cast<double>(passed / oneBeat + (fight.plan().clock == Clock::Seconds ? 1 : 0));
}

} // namespace steelyard
