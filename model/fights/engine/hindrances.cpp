#include "model/fights/engine/hindrances.h"

#include "model/fights/engine/actions.h"
#include "model/fights/engine/rules.h"

namespace steelyard {
namespace {

template <typename F>
Number<F> confusionChanceOf(F& fight, Who<F> fighter, const PlannedStatus& status) {
    return status.confusionChance ? clamped(evaluate(fight, *status.confusionChance, fighter), 0.0, 1.0) : 1;
}

template <typename F>
Whole<F> confusedTarget(F& fight, Who<F> fighter, Confusion confusion) {
    if (confusion == Confusion::Self)
        return fighter;
    const Flag<F> isOnEnemy =
        confusion == Confusion::Anyone ? comesUp(fight, fighter, rolls::status, 0.5) : confusion == Confusion::Enemy;
    return chosenBy(
        isOnEnemy, [&] { return pickFighter(fight, fighter, Targeting::RandomEnemy); },
        [&] { return pickFighter(fight, fighter, Targeting::RandomAlly); });
}

template <typename F>
void mislead(F& fight, Who<F> fighter, const PlannedStatus& status, Decision<F>& decision) {
    Choice<F>& chosen = decision.chosen;
    Var<F, bool> canBeMisled = status.confusedAction != none;
    for (const PlannedAction& action : fight.typeOf(fighter).actions)
        canBeMisled = canBeMisled || (chosen.action == action.number && aimsAtEnemy(action.targeting));
    const Whole<F> target =
        chosenBy(canBeMisled, [&] { return confusedTarget(fight, fighter, status.confuses); }, none);
    const Exit<F> exit;
    if (exit.when(target == none))
        return;
    fight.note({EventKind::Misled, fighter, target, status.status});
    if (status.confusedAction != none) {
        decision.price.actionPoints = 0.0;
        decision.wait = Wait<F>();
        chosen = reactionOf(fight, fighter, status.confusedAction, target);
        return;
    }
    chosen.target = target;
    chosen.course = either(isOnSideOf(fight, fighter, target), AttackCourse::Astray, AttackCourse::Intended);
}

} // namespace

template <typename F>
Flag<F> passHindrances(F& fight, Who<F> fighter, Decision<F>& decision) {
    const FighterType& type = fight.typeOf(fighter);
    Var<F, int> confusedBy = none;
    Var<F, Confusion> worst = Confusion::None;
    Var<F, bool> isGivenAction = false;
    for (const int held : type.hindrances) {
        const PlannedStatus& status = type.statuses[held];
        const auto takesHold = [&] {
            return comesUp(fight, fighter, rolls::status, confusionChanceOf(fight, fighter, status));
        };
        when(allOf(worst < status.confuses && fight.hasStatus(fighter, held), takesHold), [&] {
            confusedBy = held;
            worst = status.confuses;
            isGivenAction = status.confusedAction != none;
        });
    }
    Var<F, bool> isLost = false;
    when(decision.chosen.action != none || isGivenAction, [&] {
        for (const int held : type.hindrances) {
            const PlannedStatus& status = type.statuses[held];
            const auto takesHold = [&] {
                return comesUp(fight, fighter, rolls::status, evaluate(fight, *status.losesAction, fighter));
            };
            when(allOf(!isLost && fight.hasStatus(fighter, held) && status.losesAction.has_value(), takesHold), [&] {
                fight.note({EventKind::Hindered, fighter, fighter, status.status});
                isLost = true;
            });
        }
        when(confusedBy != none && !isLost, [&] {
            withCase(
                confusedBy, [&type] { return type.hindrances; },
                [&](int held) { mislead(fight, fighter, type.statuses[held], decision); });
        });
    });
    return !isLost;
}

double shareUnhindered(Fight& fight, int fighter) {
    const FighterType& type = fight.typeOf(fighter);
    double share = fight.stateOf(fighter).stuns > 0 ? 0 : 1;
    for (const int held : type.hindrances) {
        const PlannedStatus& status = type.statuses[held];
        if (!fight.hasStatus(fighter, held))
            continue;
        if (status.losesAction)
            share *= 1 - std::clamp(evaluate(fight, *status.losesAction, fighter), 0.0, 1.0);
        if (status.confuses > Confusion::Enemy)
            share *= 1 - confusionChanceOf(fight, fighter, status) * (status.confuses == Confusion::Anyone ? 0.5 : 1);
    }
    return share;
}

FOR_BOTH_FIGHTS(passHindrances);

} // namespace steelyard
