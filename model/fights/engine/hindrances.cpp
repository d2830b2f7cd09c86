#include "model/fights/engine/hindrances.h"

#include "model/fights/engine/actions.h"
#include "model/fights/engine/rules.h"
#include "model/fights/engine/targets.h"

namespace steelyard {
namespace {

double confusionChanceOf(Fight& fight, int fighter, const PlannedStatus& status) {
    return status.confusionChance ? std::clamp(evaluate(fight, *status.confusionChance, fighter), 0.0, 1.0) : 1;
}

int confusedTarget(Fight& fight, int fighter, Confusion confusion) {
    if (confusion == Confusion::Self)
        return fighter;
    const bool isOnEnemy = confusion == Confusion::Enemy ||
                           (confusion == Confusion::Anyone && comesUp(fight, fighter, rolls::status, 0.5));
    return pickFighter(fight, fighter, isOnEnemy ? Targeting::RandomEnemy : Targeting::RandomAlly);
}

void mislead(Fight& fight, int fighter, const PlannedStatus& status, Decision& decision) {
    ChosenAction& chosen = decision.chosen;
    if (status.confusedAction == none && (!chosen.action || !aimsAtEnemy(chosen.action->targeting)))
        return;
    const int target = confusedTarget(fight, fighter, status.confuses);
    if (target == none)
        return;
    fight.note({EventKind::Misled, fighter, target, status.status});
    if (status.confusedAction != none) {
        decision = Decision();
        chosen = reactionOf(fight, fighter, status.confusedAction, target);
        return;
    }
    chosen.target = target;
    chosen.course = fight.areEnemies(fighter, target) ? AttackCourse::Intended : AttackCourse::Astray;
}

} // namespace

bool passHindrances(Fight& fight, int fighter, Decision& decision) {
    const FighterType& type = fight.typeOf(fighter);
    const PlannedStatus* confusion = nullptr;
    for (const int held : type.hindrances) {
        const PlannedStatus& status = type.statuses[held];
        if (fight.hasStatus(fighter, held) && status.confuses > (confusion ? confusion->confuses : Confusion::None) &&
            comesUp(fight, fighter, rolls::status, confusionChanceOf(fight, fighter, status)))
            confusion = &status;
    }
    if (!decision.chosen.action && (!confusion || confusion->confusedAction == none))
        return true;
    for (const int held : type.hindrances) {
        const PlannedStatus& status = type.statuses[held];
        if (fight.hasStatus(fighter, held) && status.losesAction &&
            comesUp(fight, fighter, rolls::status, evaluate(fight, *status.losesAction, fighter))) {
            fight.note({EventKind::Hindered, fighter, fighter, status.status});
            return false;
        }
    }
    if (confusion)
        mislead(fight, fighter, *confusion, decision);
    return true;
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

} // namespace steelyard
