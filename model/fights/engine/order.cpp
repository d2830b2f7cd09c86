#include "model/fights/engine/order.h"

#include "model/fights/engine/decisions.h"
#include "model/fights/engine/rules.h"
#include "model/fights/engine/targets.h"

namespace steelyard {
namespace {

// Priorities that no formula can give.
constexpr double beforeAll = HUGE_VAL;
constexpr double afterAll = -HUGE_VAL;

using Ranking = QVarLengthArray<int, 16>;

void shuffleRanks(Fight& fight, std::span<int> fighters) {
    for (int place = 1; place < std::ssize(fighters); ++place)
        std::swap(fighters[place], fighters[fight.anyBelow(fighters[place], rolls::order, place + 1)]);
}

Ranking allFighters(const Fight& fight) {
    Ranking all(fight.fighterCount());
    std::iota(all.begin(), all.end(), 0);
    return all;
}

void publishRanks(Fight& fight, const Ranking& order) {
    for (int rank = 0; rank < fight.fighterCount(); ++rank) {
        fight.order().set(rank, order[rank]);
        fight.stateOf(order[rank]).rank = rank;
    }
}

void shuffleAll(Fight& fight) {
    Ranking order = allFighters(fight);
    shuffleRanks(fight, {order.begin(), order.end()});
    publishRanks(fight, order);
}

void shuffleStanding(Fight& fight) {
    Ranking standing = allFighters(fight);
    erase_if(standing, [&fight](int fighter) { return !fight.isStanding(fighter); });
    shuffleRanks(fight, {standing.begin(), standing.end()});
    for (int rank = 0; rank < standing.size(); ++rank)
        fight.stateOf(standing[rank]).rank = rank;
}

void sortByPace(Fight& fight) {
    const auto paceOf = [&fight](int fighter) {
        return std::pair(fight.stateOf(fighter).pace.priority, fight.stateOf(fighter).pace.speed);
    };
    Ranking order = allFighters(fight);
    std::ranges::sort(order, [&](int a, int b) { return paceOf(a) != paceOf(b) ? paceOf(a) > paceOf(b) : a < b; });
    for (auto first = order.begin(); fight.plan().ties == Ties::Chance && first != order.end();) {
        const std::pair tied = paceOf(*first);
        const auto last = std::find_if(first, order.end(), [&](int fighter) { return paceOf(fighter) != tied; });
        if (tied.first != beforeAll && tied.first != afterAll)
            shuffleRanks(fight, {first, last});
        first = last;
    }
    publishRanks(fight, order);
}

bool goesBySpeed(const FightPlan& plan) {
    return plan.order == TurnOrder::Stat || plan.order == TurnOrder::Initiative;
}

template <typename F>
Number<F> initiativeOf(F& fight, Who<F> fighter) {
    return evaluateAgainstFoe(fight, *fight.typeOf(fighter).initiative, fighter);
}

/// Before any action has a say.
template <typename F>
Number<F> speedInRound(F& fight, Who<F> fighter) {
    const bool isRolled = fight.plan().ordersEachRound && goesBySpeed(fight.plan());
    return isRolled ? initiativeOf(fight, fighter) : -convert<double>(fight.stateOf(fighter).rank);
}

/// That of its slowest action. One who has none is done before anyone acts.
template <typename F>
void findPaceOfChoices(F& fight, Who<F> fighter) {
    const std::vector<PlannedAction>& actions = fight.typeOf(fighter).actions;
    Pace<F>& slowest = fight.stateOf(fighter).pace = {beforeAll};
    for (int index = 0; index < fight.plan().choicesEach; ++index) {
        when(fight.stateOf(fighter).choicesLeft > index, [&] {
            const Choice<F>& choice = fight.choiceOf(fighter, index);
            Pace<F> pace{0.0, speedInRound(fight, fighter)};
            for (const PlannedAction& action : actions) {
                when(choice.action == action.number && (action.priority || action.orderBonus), [&] {
                    withChoice(fight, fighter, choice, [&](const ChosenAction<F>& chosen) {
                        if (action.priority)
                            pace.priority = evaluateFor(fight, *action.priority, fighter, chosen);
                        if (action.orderBonus)
                            pace.speed += evaluateFor(fight, *action.orderBonus, fighter, chosen);
                    });
                });
            }
            when(pace.priority < slowest.priority || (pace.priority == slowest.priority && pace.speed < slowest.speed),
                 [&] { slowest = pace; });
        });
    }
}

template <typename F>
void sortStanding(F& fight, bool countsChoices) {
    forEachFighter(fight, anyone, [&](Who<F> fighter) {
        Pace<F>& pace = fight.stateOf(fighter).pace;
        when(
            !fight.isStanding(fighter), [&] { pace = {afterAll}; },
            [&] {
                if (countsChoices)
                    findPaceOfChoices(fight, fighter);
                else
                    pace = {0.0, speedInRound(fight, fighter)};
            });
    });
    callDirectly(fight, sortByPace);
}

} // namespace

template <typename F>
void settleOrderOnce(F& fight) {
    if (goesBySpeed(fight.plan()))
        forEachFighter(fight, anyone,
                       [&](Who<F> fighter) { fight.stateOf(fighter).pace = {0.0, initiativeOf(fight, fighter)}; });
    callDirectly(fight, goesBySpeed(fight.plan()) ? sortByPace : shuffleAll);
    forEachFighter(fight, anyone,
                   [&](Who<F> fighter) { fight.stateOf(fighter).usualRank = fight.stateOf(fighter).rank; });
    fight.note({EventKind::Order});
}

template <typename F>
void settleOrderOfRound(F& fight) {
    const FightPlan& plan = fight.plan();
    if (plan.ordersEachRound && plan.order == TurnOrder::Shuffled)
        callDirectly(fight, shuffleStanding);
    sortStanding(fight, plan.choosesFirst);
    fight.note({EventKind::Order});
}

template <typename F>
void settleOrderOfTimers(F& fight) {
    if (!fight.plan().ordersEachRound)
        restoreOrder(fight);
    else if (goesBySpeed(fight.plan()))
        sortStanding(fight, false);
}

template <typename F>
void restoreOrder(F& fight) {
    if (!fight.plan().choosesFirst && !fight.plan().ordersEachRound)
        return;
    forEachFighter(fight, anyone, [&](Who<F> fighter) {
        FighterState<F>& self = fight.stateOf(fighter);
        fight.order().set(self.rank = self.usualRank, fighter);
    });
}

FOR_BOTH_FIGHTS(settleOrderOnce);
FOR_BOTH_FIGHTS(settleOrderOfRound);
FOR_BOTH_FIGHTS(settleOrderOfTimers);
FOR_BOTH_FIGHTS(restoreOrder);

} // namespace steelyard
