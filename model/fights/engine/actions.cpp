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
        const bool takesTime = !fight.plan().takesTurns() && !action.landsAtOnce;
        fight.note({EventKind::Use, fighter, chosen.target, action.credit, weapon, takesTime ? toSeconds(useTime) : 0});
    }
    pay(fight, decision, context, blank);
    if (aimsAtEnemy(action.targeting) && chosen.course == AttackCourse::Intended) {
        const int before = std::exchange(fight.stateOf(fighter).target, chosen.target);
        if (before != none && before != chosen.target)
            fire(fight, TriggerEvent::TargetChanged, fighter, chosen.target, blank);
    }
    return useTime;
}

/// Lets triggers cancel an ability that is about to reach its target, or turn it on someone else. False if they cancel
/// it.
bool passInterception(Fight& fight, int fighter, ChosenAction& chosen) {
    const int target = chosen.target;
    if (fight.isReacting || target == fighter || !fight.isStanding(target))
        return true;
    Strike aimed(fight.strikes);
    const EffectContext context = contextOf(fighter, chosen, aimed);
    aimed.credit = context.credit;
    aimed[inStrike::ability] = static_cast<double>(context.ability);
    aimed[inStrike::weapon] = context.weapon;
    aimed.attacker = fighter;
    aimed.defender = target;
    aimed.isAiming = true;
    const bool isHostile = aimsAtEnemy(chosen.action->targeting);
    fire(fight, isHostile ? TriggerEvent::Targeted : TriggerEvent::Aided, target, fighter, aimed);
    const PlannedSide& side = fight.plan().sides[fight.sideOf(target)];
    for (int ally = side.first; isHostile && ally < side.end; ++ally) {
        if (ally != target && ally != fighter)
            fire(fight, TriggerEvent::AllyTargeted, ally, target, aimed);
    }
    chosen.target = aimed.defender;
    if (chosen.target == fighter)
        chosen.course = AttackCourse::Astray;
    return !aimed.isCancelled && fight.isStanding(fighter);
}

bool canBeReached(const Fight& fight, const PlannedAction& action, int target) {
    return action.targeting == Targeting::FallenAlly ? isFallenMember(fight, target) : fight.isStanding(target);
}

/// Runs the action's effects on one of its targets, as often as it repeats.
void reach(Fight& fight, int fighter, const ChosenAction& chosen, Strike& strike) {
    const PlannedAction& action = *chosen.action;
    const double repeats =
        action.repeats ? evaluate(fight, *action.repeats, contextOf(fighter, chosen, strike), strike) : 1;
    for (int time = 1; time <= repeats; ++time) {
        if (time > 1 && (!fight.isStanding(fighter) || !canBeReached(fight, action, chosen.target)))
            return;
        if (time > 1)
            fight.countStep(action.credit);
        ChosenAction turned = chosen;
        if (!fight.plan().intercepts || passInterception(fight, fighter, turned))
            runEffects(fight, action.effects, contextOf(fighter, turned, strike), strike);
    }
}

void reachFurther(Fight& fight, int fighter, ChosenAction chosen, int target, int number) {
    Strike next(fight.strikes);
    next[inStrike::number] = number;
    chosen.target = target;
    reach(fight, fighter, chosen, next);
}

/// All are drawn before the first is reached, so a later hit on one who has fallen is wasted.
void reachDrawn(Fight& fight, int fighter, ChosenAction chosen, double targets, Strike& strike) {
    const Targeting anyone = fight.areEnemies(fighter, chosen.target) ? Targeting::RandomEnemy : Targeting::RandomAlly;
    QVarLengthArray<int, 8> drawn;
    while (static_cast<double>(drawn.size()) + 1 <= std::min<double>(targets, maxFighters))
        drawn.push_back(pickFighter(fight, fighter, anyone));
    chosen.target = drawn.front();
    reach(fight, fighter, chosen, strike);
    for (int index = 1; index < drawn.size() && fight.isStanding(fighter); ++index) {
        if (fight.isStanding(drawn[index]))
            reachFurther(fight, fighter, chosen, drawn[index], index + 1);
    }
}

void reachAll(Fight& fight, int fighter, const ChosenAction& chosen, double targets, Strike& strike) {
    if (chosen.action->drawsTargets) {
        reachDrawn(fight, fighter, chosen, targets, strike);
        return;
    }
    reach(fight, fighter, chosen, strike);
    int reached = 1;
    for (int other = 0; other < fight.fighterCount() && reached + 1 <= targets && fight.isStanding(fighter); ++other) {
        if (mayAlsoReach(fight, fighter, chosen, other))
            reachFurther(fight, fighter, chosen, other, ++reached);
    }
}

void landInFull(Fight& fight, int fighter, const ChosenAction& chosen) {
    const PlannedAction& action = *chosen.action;
    Strike strike(fight.strikes);
    const EffectContext context = contextOf(fighter, chosen, strike);
    if (action.useStatus != none)
        giveStatus(fight, fighter, action.useStatus, 1);
    if (!action.targets && !action.repeats && !action.drawsTargets && !action.sharesRolls && !fight.plan().intercepts) {
        runEffects(fight, action.effects, context, strike);
        finishUse(fight, action, context, strike);
        return;
    }
    std::optional<SharedRolls::Scope> scope;
    if (action.sharesRolls)
        scope.emplace(fight.sharedRolls, action.effects);
    const double targets = action.targets ? evaluate(fight, *action.targets, context, strike) : 1;
    if (targets >= 1)
        reachAll(fight, fighter, chosen, targets, strike);
    finishUse(fight, action, context, strike);
}

} // namespace

bool mayAlsoReach(const Fight& fight, int fighter, const ChosenAction& chosen, int other) {
    const Targeting targeting = chosen.action->targeting;
    const bool sparesUser = targeting == Targeting::OtherAlly || chosen.course == AttackCourse::Astray;
    if (targeting == Targeting::Self || (sparesUser && (other == fighter || chosen.target == fighter)))
        return false;
    return other != chosen.target && canBeReached(fight, *chosen.action, other) &&
           fight.areEnemies(fighter, chosen.target) == fight.areEnemies(fighter, other);
}

ChosenAction reactionOf(const Fight& fight, int fighter, int reaction, int target) {
    const PlannedAction& action = fight.typeOf(fighter).reactions[reaction];
    const auto weapon =
        std::ranges::find_if(action.weapons, [&](int item) { return holdsWeapon(fight, fighter, item); });
    if (weapon == action.weapons.end())
        return {};
    const bool isAstray = aimsAtEnemy(action.targeting) && !fight.areEnemies(fighter, target);
    return {&action, target, *weapon, isAstray ? AttackCourse::Astray : AttackCourse::Intended};
}

Ticks commit(Fight& fight, int fighter, const Decision& decision) {
    FighterState& self = fight.stateOf(fighter);
    const PlannedAction& action = *decision.chosen.action;
    if (++self.burst > maxActionsAtOnce)
        stopEndlessActing(fight, fighter, action);
    if (!action.bareAttack || !fight.mayTakeShortCuts() || decision.chosen.course == AttackCourse::Astray)
        return commitInFull(fight, fighter, decision);
    ++fight.tallyOf(fighter).timesUsed[static_cast<std::size_t>(action.credit)];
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
    ++fight.tallyOf(fighter).timesUsed[static_cast<std::size_t>(action.credit)];
    if (action.usesAt != none)
        ++fight.frameOf(fighter)[action.usesAt];
    if (action.stock != none)
        --fight.stockOf(fighter, action.stock);
    if (action.cooldown)
        fight.cooldownOf(fighter, action.cooldownTimer) =
            fight.now(fighter) + ticksFromSeconds(evaluate(fight, *action.cooldown, context, strike));
    if (!action.costs.empty())
        settleFall(fight, fighter, none);
}

void land(Fight& fight, int fighter, const ChosenAction& chosen) {
    int target = chosen.target;
    if (!canBeReached(fight, *chosen.action, target))
        target = chosen.course == AttackCourse::Astray ? none : pickFighter(fight, fighter, chosen.action->targeting);
    const ChosenAction aimed{chosen.action, target, chosen.weapon, chosen.course};
    if (target != none && fight.isStanding(fighter) && !strikeBare(fight, fighter, aimed))
        landInFull(fight, fighter, aimed);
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
