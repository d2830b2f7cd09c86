#include "model/fights/engine/order.h"

#include "model/fights/engine/decisions.h"
#include "model/fights/engine/rules.h"
#include "model/fights/engine/targets.h"

namespace steelyard {
namespace {

/// The highest goes first.
struct Pace {
    double priority = 0;
    double speed = 0;

    auto operator<=>(const Pace&) const = default;
};
using Paces = QVarLengthArray<Pace, 16>; ///< By fighter.

constexpr Pace beforeAll{HUGE_VAL};
constexpr Pace afterAll{-HUGE_VAL};

void shuffleRanks(Fight& fight, std::span<int> fighters) {
    for (int place = 1; place < std::ssize(fighters); ++place) {
        const double roll = fight.chanceOf(fighters[place]).dice(rolls::order, 1, place + 1);
        std::swap(fighters[place], fighters[static_cast<int>(roll) - 1]);
    }
}

void publishRanks(Fight& fight) {
    for (int rank = 0; rank < fight.fighterCount(); ++rank)
        fight.stateOf(fight.state().order[rank]).rank = rank;
}

bool goesBySpeed(const FightPlan& plan) {
    return plan.order == TurnOrder::Stat || plan.order == TurnOrder::Initiative;
}

double initiativeOf(Fight& fight, int fighter) {
    const Strike blank(fight.strikes);
    return evaluate(fight, *fight.typeOf(fighter).initiative, {fighter, foeOf(fight, fighter)}, blank);
}

void sortByPace(Fight& fight, const Paces& paces) {
    std::vector<int>& order = fight.state().order;
    std::ranges::sort(order, [&paces](int a, int b) { return paces[a] != paces[b] ? paces[a] > paces[b] : a < b; });
    for (auto first = order.begin(); fight.plan().ties == Ties::Chance && first != order.end();) {
        const Pace tied = paces[*first];
        const auto last = std::find_if(first, order.end(), [&](int fighter) { return paces[fighter] != tied; });
        if (tied != beforeAll && tied != afterAll)
            shuffleRanks(fight, {first, last});
        first = last;
    }
    publishRanks(fight);
}

/// Before any action has a say.
double speedInRound(Fight& fight, int fighter) {
    const bool isRolled = fight.plan().ordersEachRound && goesBySpeed(fight.plan());
    return isRolled ? initiativeOf(fight, fighter) : -fight.stateOf(fighter).rank;
}

/// That of its slowest action. One who has none is done before anyone acts.
Pace paceOfChoices(Fight& fight, int fighter) {
    Pace slowest = beforeAll;
    for (int index = 0; index < fight.stateOf(fighter).choicesLeft; ++index) {
        const ChosenAction& chosen = fight.choiceOf(fighter, index);
        Pace pace{0, speedInRound(fight, fighter)};
        if (const PlannedAction* action = chosen.action; action && (action->priority || action->orderBonus)) {
            const Strike blank(fight.strikes);
            const EffectContext context = contextOf(fighter, chosen, blank);
            if (action->priority)
                pace.priority = evaluate(fight, *action->priority, context, blank);
            if (action->orderBonus)
                pace.speed += evaluate(fight, *action->orderBonus, context, blank);
        }
        slowest = std::min(slowest, pace);
    }
    return slowest;
}

void sortStanding(Fight& fight, bool countsChoices) {
    Paces paces(fight.fighterCount());
    std::ranges::fill(paces, afterAll);
    for (const int fighter : fight.state().standing)
        paces[fighter] = countsChoices ? paceOfChoices(fight, fighter) : Pace{0, speedInRound(fight, fighter)};
    sortByPace(fight, paces);
}

} // namespace

void settleOrderOnce(Fight& fight) {
    if (goesBySpeed(fight.plan())) {
        Paces paces;
        for (int fighter = 0; fighter < fight.fighterCount(); ++fighter)
            paces.push_back({0, initiativeOf(fight, fighter)});
        sortByPace(fight, paces);
    } else {
        shuffleRanks(fight, fight.state().order);
        publishRanks(fight);
    }
    for (FighterState& fighter : fight.state().fighters)
        fighter.usualRank = fighter.rank;
    fight.note({EventKind::Order});
}

void settleOrderOfRound(Fight& fight) {
    const FightPlan& plan = fight.plan();
    if (plan.ordersEachRound && plan.order == TurnOrder::Shuffled) {
        QVarLengthArray<int, 16> standing(fight.state().standing.begin(), fight.state().standing.end());
        shuffleRanks(fight, {standing.data(), fight.state().standing.size()});
        for (int rank = 0; rank < standing.size(); ++rank)
            fight.stateOf(standing[rank]).rank = rank;
    }
    sortStanding(fight, plan.choosesFirst);
    fight.note({EventKind::Order});
}

void settleOrderOfTimers(Fight& fight) {
    if (!fight.plan().choosesFirst && !fight.plan().ordersEachRound)
        return;
    if (!fight.plan().ordersEachRound)
        restoreOrder(fight);
    else if (goesBySpeed(fight.plan()))
        sortStanding(fight, false);
}

void restoreOrder(Fight& fight) {
    for (int fighter = 0; fighter < fight.fighterCount(); ++fighter) {
        FighterState& self = fight.stateOf(fighter);
        self.rank = self.usualRank;
        fight.state().order[self.rank] = fighter;
    }
}

} // namespace steelyard
