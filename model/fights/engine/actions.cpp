#include "model/fights/engine/actions.h"

#include "model/fights/engine/attacks.h"
#include "model/fights/engine/effects.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/items.h"
#include "model/fights/engine/rules.h"
#include "model/fights/engine/statuses.h"
#include "model/fights/engine/targets.h"
#include "model/fights/engine/triggers.h"

namespace steelyard {
namespace {

[[noreturn]] void stopEndlessActing(const Fight& fight, int fighter, const PlannedAction& action) {
    fight.stopAtLimit(
        Tr::tr("%1 acts more than %2 times with no time passing; give %3 a cost, a use time or a cooldown")
            .arg(fight.plan().fighters[fighter].name, QString::number(maxActionsAtOnce),
                 fight.plan()[action.credit].name));
}

void payFromPool(Fight& fight, const EffectContext& context, int pool, double amount) {
    if (amount <= 0)
        return;
    const int fighter = context.owner;
    const double before = fight.frameOf(fighter)[inFighter::pool(pool)];
    const double change = setPool(fight, fighter, pool, before - amount);
    fight.note(
        {EventKind::Pay, fighter, fighter, context.credit, fight.plan().pools[pool], amount, before, before + change});
}

void payAmmo(Fight& fight, int fighter, int item, double shots) {
    ContainerState& weapon = fight.itemOf(fighter, item).container;
    weapon.takeAmmo(shots);
    fight.tallyOf(fighter).ammo += shots;
    publishItem(fight, fighter, item);
    fight.note({EventKind::Pay, fighter, fighter, fight.typeOf(fighter).items[item].record, Subject::None, shots,
                weapon.ammo.now + shots, weapon.ammo.now});
}

Ticks commitInFull(Fight& fight, int fighter, const Decision& decision) {
    const ChosenAction& chosen = decision.chosen;
    const PlannedAction& action = *chosen.action;
    Strike blank(fight.strikes);
    const EffectContext context = contextOf(fighter, chosen, blank);
    const Ticks useTime = std::max(Ticks(), ticksFromSeconds(evaluate(fight, action.useTime, context, blank)));
    if (fight.isWatched()) {
        const Subject weapon =
            chosen.weapon == none ? Subject::None : fight.typeOf(fighter).items[chosen.weapon].record;
        const bool takesTime = fight.plan().clock == Clock::Seconds && !action.landsAtOnce;
        fight.note({EventKind::Use, fighter, chosen.target, action.credit, weapon, takesTime ? toSeconds(useTime) : 0});
    }
    pay(fight, decision, context, blank);
    if (aimsAtEnemy(action.targeting)) {
        const int before = std::exchange(fight.stateOf(fighter).target, chosen.target);
        if (before != none && before != chosen.target)
            fire(fight, TriggerEvent::TargetChanged, fighter, chosen.target, blank);
    }
    return useTime;
}

/// Whether an action with several targets may reach this one besides its first.
bool mayAlsoReach(const Fight& fight, int fighter, const ChosenAction& chosen, int other) {
    const Targeting targeting = chosen.action->targeting;
    if (targeting == Targeting::Self || (targeting == Targeting::OtherAlly && other == fighter))
        return false;
    return other != chosen.target && fight.isStanding(other) &&
           aimsAtEnemy(targeting) == fight.areEnemies(fighter, other);
}

void landInFull(Fight& fight, int fighter, const ChosenAction& chosen) {
    const PlannedAction& action = *chosen.action;
    Strike strike(fight.strikes);
    const EffectContext context = contextOf(fighter, chosen, strike);
    if (action.useStatus != none)
        giveStatus(fight, fighter, action.useStatus, 1);
    const double targets = action.targets ? evaluate(fight, *action.targets, context, strike) : 1;
    if (targets >= 1)
        runEffects(fight, action.effects, context, strike);

    int reached = 1;
    for (int other = 0; other < fight.fighterCount() && reached + 1 <= targets && fight.isStanding(fighter); ++other) {
        if (!mayAlsoReach(fight, fighter, chosen, other))
            continue;
        Strike next(fight.strikes);
        next[inStrike::number] = ++reached;
        runEffects(fight, action.effects, contextOf(fighter, {&action, other, chosen.weapon}, next), next);
    }
    finishUse(fight, action, context, strike);
}

} // namespace

Ticks commit(Fight& fight, int fighter, const Decision& decision) {
    FighterState& self = fight.stateOf(fighter);
    const PlannedAction& action = *decision.chosen.action;
    if (++self.burst > maxActionsAtOnce)
        stopEndlessActing(fight, fighter, action);
    if (!action.bareAttack || !fight.mayTakeShortCuts())
        return commitInFull(fight, fighter, decision);
    self.target = decision.chosen.target;
    if (fight.plan().clock == Clock::Turns)
        return {};
    return std::max(Ticks(), ticksFromSeconds(fight.plan().code[action.useTime.constant]));
}

void pay(Fight& fight, const Decision& decision, const EffectContext& context, const Strike& strike) {
    const PlannedAction& action = *decision.chosen.action;
    const int fighter = context.owner;
    const int actionPool = fight.plan().actionPool;
    if (actionPool != none)
        payFromPool(fight, context, actionPool, decision.price.actionPoints);
    for (int cost = 0; cost < std::ssize(action.costs); ++cost) {
        if (action.costs[cost].key != actionPool)
            payFromPool(fight, context, action.costs[cost].key, decision.price.pools[cost]);
    }
    if (decision.price.ammo > 0)
        payAmmo(fight, fighter, context.weapon, decision.price.ammo);
    if (action.stock != none)
        --fight.stockOf(fighter, action.stock);
    if (action.cooldown)
        fight.cooldownOf(fighter, action.cooldownTimer) =
            fight.now(fighter) + ticksFromSeconds(evaluate(fight, *action.cooldown, context, strike));
    if (!action.costs.empty())
        settleFall(fight, fighter, none);
}

void land(Fight& fight, int fighter, ChosenAction chosen) {
    if (!fight.isStanding(chosen.target))
        chosen.target = pickFighter(fight, fighter, chosen.action->targeting);
    if (chosen.target != none && fight.isStanding(fighter) && !strikeBare(fight, fighter, chosen))
        landInFull(fight, fighter, chosen);
}

void finishUse(Fight& fight, const PlannedAction& action, const EffectContext& context, const Strike& strike) {
    if (context.weapon == none)
        return;
    if (action.wear)
        wearDown(fight, context.owner, context.weapon, 0, evaluate(fight, *action.wear, context, strike));
    if (action.ammo)
        checkEmptied(fight, context.owner, context.weapon);
}

} // namespace steelyard
