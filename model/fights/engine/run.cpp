#include "model/fights/engine/run.h"

#include "model/fights/engine/actions.h"
#include "model/fights/engine/decisions.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/items.h"
#include "model/fights/engine/rules.h"
#include "model/fights/engine/targets.h"
#include "model/fights/engine/timers.h"
#include "model/fights/engine/triggers.h"

namespace steelyard {
namespace {

void settleOrder(Fight& fight) {
    const TurnOrder rule = fight.plan().order;
    if (rule == TurnOrder::Listed)
        return;
    std::vector<int>& order = fight.state().order;
    if (rule == TurnOrder::Shuffled) {
        for (int fighter = 1; fighter < fight.fighterCount(); ++fighter)
            std::swap(order[fighter],
                      order[static_cast<int>(fight.chanceOf(fighter).dice(rolls::order, 1, fighter + 1)) - 1]);
    } else {
        const Strike blank(fight.strikes);
        std::vector<double>& initiatives = fight.spareNumbers;
        initiatives.clear();
        for (int fighter = 0; fighter < fight.fighterCount(); ++fighter)
            initiatives.push_back(
                evaluate(fight, *fight.typeOf(fighter).initiative, {fighter, foeOf(fight, fighter)}, blank));
        std::ranges::sort(order, {}, [&initiatives](int fighter) { return std::pair(-initiatives[fighter], fighter); });
    }
    for (int rank = 0; rank < fight.fighterCount(); ++rank)
        fight.stateOf(order[rank]).rank = rank;
    fight.note({EventKind::Order});
}

void endTurn(Fight& fight, int fighter) {
    fire(fight, TriggerEvent::TurnEnd, fighter);
    if (fight.typeOf(fighter).hasShields)
        dropSpentShields(fight, fighter);
}

/// Says whether the fighter did anything, or waits for something.
bool actInTurn(Fight& fight, int fighter) {
    const FighterState& self = fight.stateOf(fighter);
    while (self.isStanding && self.stuns == 0 && !fight.isOver()) {
        const Decision decision = decide(fight, fighter);
        if (!decision.chosen.action) {
            if (self.burst == 0)
                fight.note({EventKind::Idle, fighter});
            return self.burst > 0 || decision.wait.isWaiting;
        }
        commit(fight, fighter, decision);
        land(fight, fighter, decision.chosen);
        if (decision.chosen.action->endsTurn)
            break;
    }
    return self.burst > 0;
}

/// False if the fighter did nothing, and has nothing to wait for.
bool takeTurn(Fight& fight, int fighter) {
    FighterState& self = fight.stateOf(fighter);
    bool mayChange = self.timer != never;
    if (self.isStanding) {
        fight.countStep(Subject::None);
        self.isInTurn = true;
        self.burst = 0;
        if (const int pool = fight.plan().actionPool; pool != none)
            fight.frameOf(fighter)[inFighter::pool(pool)] = fight.frameOf(fighter)[inFighter::poolMax(pool)];
        fire(fight, TriggerEvent::TurnStart, fighter);
        if (self.stuns > 0)
            fight.note({EventKind::Stunned, fighter});
        const FighterType& type = fight.typeOf(fighter);
        mayChange = actInTurn(fight, fighter) || mayChange || !type.triggersAt(TriggerEvent::TurnStart).empty() ||
                    !type.triggersAt(TriggerEvent::TurnEnd).empty();
        if (fight.isOver())
            return true;
        endTurn(fight, fighter);
    }
    self.isInTurn = false;
    self.clock += oneBeat;
    if (self.timer <= self.clock)
        runTimers(fight, fighter);
    return mayChange;
}

void beginAction(Fight& fight, int fighter) {
    FighterState& self = fight.stateOf(fighter);
    const Decision decision = self.stuns > 0 ? Decision() : decide(fight, fighter);
    const ChosenAction& chosen = decision.chosen;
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
    const Ticks useTime = commit(fight, fighter, decision);
    if (!self.isStanding)
        return;
    if (useTime > Ticks())
        self.burst = 0;
    if (!self.hasLanded)
        self.finishes = fight.state().time + useTime;
    fire(fight, TriggerEvent::TurnStart, fighter);
    if (chosen.action->landsAtOnce && self.isStanding && !std::exchange(self.hasLanded, true))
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
               return fighter.timer == never && (!fighter.isStanding || (fighter.isIdle && !fighter.isWaiting));
           });
}

std::optional<FightEnding> playTimedEvent(Fight& fight) {
    FightState& state = fight.state();
    const Agenda::Event event = fight.agenda.next();
    fight.countStep(Subject::None);
    const int fighter = state.order[event.rank];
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
    if (event.phase != Phase::Actions || !fight.stateOf(fighter).isIdle) {
        state.quietSince = state.time;
    } else if (isStalemate(state)) {
        setTime(fight, state.quietSince);
        return FightEnding::NobodyCanAct;
    }
    return std::nullopt;
}

} // namespace

FightOutcome playRun(Fight& fight, Chance& chance, Tally& tally, const std::stop_token& stop, FightObserver* observer) {
    fight.attach(chance, tally, stop, observer);
    beginRun(fight);
    for (;;) {
        if (const std::optional<FightEnding> ending = advanceClock(fight, fight.plan().timeLimit))
            return endRun(fight, *ending);
        if (const std::optional<FightEnding> ending = playEvent(fight))
            return endRun(fight, *ending);
    }
}

void beginRun(Fight& fight) {
    fight.restart();
    fight.state().turn = fight.fighterCount();
    setTime(fight, Ticks());
    settleOrder(fight);
    for (int fighter = 0; fighter < fight.fighterCount(); ++fighter) {
        schedule(fight, fighter);
        settleFall(fight, fighter, none);
    }
    for (const int fighter : fight.state().order) {
        if (!fight.isOver())
            fire(fight, TriggerEvent::FightStart, fighter);
        runTimers(fight, fighter);
    }
}

std::optional<FightEnding> advanceClock(Fight& fight, Ticks timeLimit) {
    FightState& state = fight.state();
    if (fight.isOver())
        return FightEnding::Victory;
    if (fight.plan().clock == Clock::Seconds) {
        const Ticks next = fight.agenda.next().time;
        if (next == never)
            return FightEnding::NobodyCanAct;
        setTime(fight, std::min(next, timeLimit));
        if (next > timeLimit)
            return FightEnding::TimeLimit;
    } else if (state.turn == fight.fighterCount()) {
        if (state.time >= timeLimit)
            return FightEnding::TimeLimit;
        setTime(fight, state.time + oneBeat);
        state.turn = 0;
        state.mayChange = false;
    }
    return std::nullopt;
}

std::optional<FightEnding> playEvent(Fight& fight) {
    if (fight.plan().clock == Clock::Seconds)
        return playTimedEvent(fight);
    FightState& state = fight.state();
    state.mayChange = takeTurn(fight, state.order[state.turn++]) || state.mayChange;
    if (state.turn == fight.fighterCount() && !state.mayChange && !fight.isOver())
        return FightEnding::NobodyCanAct;
    return std::nullopt;
}

FightOutcome endRun(Fight& fight, FightEnding ending) {
    const FightState& state = fight.state();
    FightOutcome outcome{state.standingSides == 0 ? FightEnding::AllFell : ending, {}, state.time};
    for (const int fighter : state.standing) {
        if (outcome.ending == FightEnding::Victory)
            outcome.winningSide = fight.sideOf(fighter);
        fight.tallyOf(fighter).healthLeft += healthShare(fight, fighter);
        ++fight.tallyOf(fighter).survivors;
        tallyTimes(fight, fighter);
    }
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
