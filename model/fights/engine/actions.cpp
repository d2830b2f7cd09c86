#include "model/fights/engine/actions.h"

#include "model/base/tr.h"
#include "model/fights/engine/attacks.h"
#include "model/fights/engine/effects.h"
#include "model/fights/engine/health.h"
#include "model/fights/engine/items.h"
#include "model/fights/engine/rules.h"
#include "model/fights/engine/statuses.h"
#include "model/fights/engine/triggers.h"

namespace steelyard {
namespace {

template <typename F>
void payFromPool(F& fight, const EffectContext<F>& context, int pool, const Number<F>& amount) {
    when(amount > 0.0, [&] {
        const Who<F> fighter = context.owner;
        const Number<F> before = fight.poolOf(fighter, pool);
        const Number<F> change = setPool(fight, fighter, pool, before - amount);
        fight.note({EventKind::Pay, fighter, fighter, context.credit, fight.plan().pools[pool], amount, before,
                    before + change});
    });
}

template <typename F>
void payAmmo(F& fight, Who<F> fighter, int item, const Number<F>& shots) {
    const Number<F> left = fight.gaugeOf(fighter, item, GaugeKind::Ammo) -= shots;
    fight.tallyOf(fighter).ammo += shots;
    fight.noteIf(shots > 0.0, {EventKind::Pay, fighter, fighter, fight.typeOf(fighter).items[item].record,
                               Subject::None, shots, left + shots, left});
}

/// Lets triggers cancel an ability that is about to reach its target, or turn it on someone else. Gives whom it
/// reaches, or `none`.
template <typename F>
Whole<F> passInterception(F& fight, Who<F> fighter, const ChosenAction<F>& chosen) {
    const Who<F> target = chosen.target;
    Strike aimed(fight);
    aimed.credit = contextOf(fighter, chosen, aimed).credit;
    aimed.attacker = fighter;
    aimed.defender = target;
    aimed.turnedTo = target;
    aimed.isAiming = true;
    const bool isHostile = aimsAtEnemy(chosen.action->targeting);
    fire(fight, isHostile ? TriggerEvent::Targeted : TriggerEvent::Aided, target, fighter, aimed);
    if (isHostile) {
        forEachFighter(fight, alliesOf(fight, target), [&](Who<F> ally) {
            when(ally != target && ally != fighter,
                 [&] { fire(fight, TriggerEvent::AllyTargeted, ally, target, aimed); });
        });
    }
    return chosenBy(!aimed.isCancelled && fight.isStanding(fighter), aimed.turnedTo, none);
}

template <typename F>
void reachOnce(F& fight, Who<F> fighter, const ChosenAction<F>& chosen, Strike<F>& strike) {
    const auto runOn = [&](Who<F> target, AttackCourse course) {
        runEffects(fight, chosen.action->effects,
                   contextOf<F>(fighter, {chosen.action, target, chosen.weapon, course}, strike), strike);
    };
    if (!fight.plan().intercepts) {
        runOn(chosen.target, chosen.course);
        return;
    }
    const Flag<F> isOpen = !fight.state().isReacting && chosen.target != fighter && fight.isStanding(chosen.target);
    const Whole<F> reached = chosenBy(isOpen, [&] { return passInterception(fight, fighter, chosen); }, chosen.target);
    when(reached != none, [&] {
        when(
            reached == fighter && chosen.target != fighter, [&] { runOn(fighter, AttackCourse::Astray); },
            [&] {
                fight.withFighter(reached, alliesOf(fight, chosen.target),
                                  [&](Who<F> it) { runOn(it, chosen.course); });
            });
    });
}

/// Runs the action's effects on one of its targets, as often as it repeats.
template <typename F>
void reach(F& fight, Who<F> fighter, const ChosenAction<F>& chosen, Strike<F>& strike) {
    const PlannedAction& action = *chosen.action;
    if (!action.repeats) {
        reachOnce(fight, fighter, chosen, strike);
        return;
    }
    const Whole<F> repeats =
        convert<int>(clamped(evaluate(fight, *action.repeats, contextOf(fighter, chosen, strike), strike), 0.0, 1e9));
    Var<F, bool> goesOn = true;
    countUpWhile<F>(0, repeats, goesOn, [&](const Whole<F>& time) {
        when(time > 0, [&] { fight.countStep(action.credit); });
        fight.checkStepsIfDue();
        reachOnce(fight, fighter, chosen, strike);
        goesOn = fight.isStanding(fighter) && canBeReached(fight, action, chosen.target);
    });
}

template <typename F>
void reachFurther(F& fight, Who<F> fighter, const ChosenAction<F>& chosen, const Number<F>& number) {
    Strike next(fight);
    next[inStrike::number] = number;
    reach(fight, fighter, chosen, next);
}

/// All are drawn before the first is reached, so a later hit on one who has fallen is wasted.
template <typename F>
void reachDrawn(F& fight, Who<F> fighter, const ChosenAction<F>& chosen, const Number<F>& targets, Strike<F>& strike) {
    const bool isOnEnemies = fight.areEnemies(fighter, chosen.target);
    const auto withDrawn = [&](const Whole<F>& target, const auto& body) {
        fight.withFighter(
            target, [&](int it) { return alliesOf(fight, fighter)(it) != isOnEnemies; },
            [&](Who<F> it) { body(ChosenAction<F>{chosen.action, it, chosen.weapon, chosen.course}); });
    };
    const Whole<F> count = convert<int>(lesser(targets, double{maxFighters}));
    ShortList<F, int> drawn;
    drawn.makeRoom(maxFighters);
    countUp<F>(0, count, [&](const Whole<F>& /*index*/) {
        drawn.add(pickFighter(fight, fighter, isOnEnemies ? Targeting::RandomEnemy : Targeting::RandomAlly));
    });
    withDrawn(drawn[0], [&](const ChosenAction<F>& first) { reach(fight, fighter, first, strike); });
    countUpWhile<F>(
        1, count, [&] { return fight.isStanding(fighter); },
        [&](const Whole<F>& index) {
            withDrawn(drawn[index], [&](const ChosenAction<F>& further) {
                when(fight.isStanding(further.target),
                     [&] { reachFurther(fight, fighter, further, convert<double>(index + 1)); });
            });
        });
}

template <typename F>
void reachAll(F& fight, Who<F> fighter, const ChosenAction<F>& chosen, Strike<F>& strike) {
    const PlannedAction& action = *chosen.action;
    const Number<F> targets =
        action.targets ? evaluate(fight, *action.targets, contextOf(fighter, chosen, strike), strike) : 1;
    const Exit<F> exit;
    if (exit.when(targets < 1.0))
        return;
    if (action.drawsTargets) {
        reachDrawn(fight, fighter, chosen, targets, strike);
        return;
    }
    reach(fight, fighter, chosen, strike);
    if (exit.when(targets < 2.0))
        return;
    Var<F, double> reached = 1;
    forEachAlsoReached(
        fight, fighter, chosen, [&] { return reached + 1.0 <= targets && fight.isStanding(fighter); },
        [&](const ChosenAction<F>& further) { reachFurther(fight, fighter, further, reached += 1.0); });
}

template <typename F>
void landInFull(F& fight, Who<F> fighter, const ChosenAction<F>& chosen) {
    const PlannedAction& action = *chosen.action;
    Strike strike(fight);
    const EffectContext<F> context = contextOf(fighter, chosen, strike);
    if (action.useStatus != none)
        giveStatus(fight, fighter, action.useStatus, 1);
    if (action.sharesRolls) {
        const auto withSharedRolls = [&action](Fight& own, const EffectContext<Fight>& same, Strike<Fight>& blank) {
            const SharedRolls::Scope scope(own.sharedRolls, action.effects);
            reachAll(own, same.owner, {&action, same.other, same.weapon, same.course}, blank);
        };
        callDirectly(fight, withSharedRolls, context, strike);
    } else {
        reachAll(fight, fighter, chosen, strike);
    }
    finishUse(fight, action, context, strike);
}

/// Gives its use time.
template <typename F>
Time<F> begin(F& fight, Who<F> fighter, const ChosenAction<F>& chosen, const Price<F>& price) {
    const PlannedAction& action = *chosen.action;
    Strike blank(fight);
    const EffectContext<F> context = contextOf(fighter, chosen, blank);
    const Time<F> useTime = fight.plan().clock == Clock::Turns
                                ? Ticks()
                                : greater(Ticks(), ticksFromSeconds(evaluate(fight, action.useTime, context, blank)));
    const Subject weapon = chosen.weapon == none ? Subject::None : fight.typeOf(fighter).items[chosen.weapon].record;
    const bool takesTime = !fight.plan().takesTurns() && !action.landsAtOnce;
    fight.note({EventKind::Use, fighter, chosen.target, action.credit, weapon, takesTime ? toSeconds(useTime) : 0});
    pay(fight, action, price, context, blank);
    if (aimsAtEnemy(action.targeting) && chosen.course == AttackCourse::Intended) {
        const Whole<F> before = exchanged(fight.stateOf(fighter).target, chosen.target);
        when(before != none && before != chosen.target &&
                 !fight.typeOf(fighter).triggersAt(TriggerEvent::TargetChanged).empty(),
             [&] { runTriggers(fight, TriggerEvent::TargetChanged, fighter, chosen.target, blank); });
    }
    return useTime;
}

} // namespace

template <typename F>
Choice<F> reactionOf(const F& fight, Who<F> fighter, int reaction, const Whole<F>& target) {
    const PlannedAction& action = fight.typeOf(fighter).reactions[reaction];
    const Flag<F> isAstray = isOnSideOf(fight, fighter, target) && aimsAtEnemy(action.targeting);
    Choice<F> choice{none, target, none, either(isAstray, AttackCourse::Astray, AttackCourse::Intended)};
    for (const int weapon : action.weapons) {
        when(choice.action == none && holdsWeapon(fight, fighter, weapon), [&] {
            choice.action = action.number;
            choice.weapon = weapon;
        });
    }
    return choice;
}

template <typename F>
Time<F> commit(F& fight, Who<F> fighter, const ChosenAction<F>& chosen, const Decision<F>& decision) {
    failIf(++fight.stateOf(fighter).burst > maxActionsAtOnce, [&] {
        fight.stopAtLimit(
            Tr::tr("%1 acts more than %2 times with no time passing; give %3 a cost, a use time or a cooldown")
                .arg(fight.nameOf(fighter), QString::number(maxActionsAtOnce),
                     fight.plan()[chosen.action->credit].name));
    });
    Var<F, Ticks> useTime = Ticks();
    withTarget(fight, fighter, chosen, decision.chosen.target,
               [&](const ChosenAction<F>& aimed) { useTime = begin(fight, fighter, aimed, decision.price); });
    return useTime;
}

template <typename F>
void pay(F& fight, const PlannedAction& action, const Price<F>& price, const EffectContext<F>& context,
         const Strike<F>& strike) {
    const Who<F> fighter = context.owner;
    const int actionPool = fight.plan().actionPool;
    if (actionPool != none)
        payFromPool(fight, context, actionPool, price.actionPoints);
    for (int cost = 0; cost < std::ssize(action.costs); ++cost) {
        if (action.costs[cost].key != actionPool)
            payFromPool(fight, context, action.costs[cost].key, price.pools[cost]);
    }
    if (action.ammo && context.weapon != none)
        payAmmo(fight, fighter, context.weapon, price.ammo);
    fight.timesUsed(fighter, action.credit) += 1.0;
    if (action.usesAt != none)
        fight.valueOf(fighter, action.usesAt) += 1.0;
    if (action.stock != none)
        fight.stockOf(fighter, action.stock) -= 1.0;
    if (action.cooldown)
        fight.cooldownOf(fighter, action.cooldownTimer) =
            fight.now(fighter) + ticksFromSeconds(evaluate(fight, *action.cooldown, context, strike));
    if (!action.costs.empty())
        settleFall(fight, fighter, none);
}

template <typename F>
void land(F& fight, Who<F> fighter, const ChosenAction<F>& chosen, const Whole<F>& target) {
    const PlannedAction& action = *chosen.action;
    const Flag<F> stays = askOf(fight, target, targetsOf(fight, fighter, chosen),
                                [&](Who<F> it) { return canBeReached(fight, action, it); });
    const Whole<F> aimedAt = chosenBy(stays, target, [&]() -> Whole<F> {
        return chosen.course == AttackCourse::Astray ? none : pickFighter(fight, fighter, action.targeting);
    });
    when(aimedAt != none && fight.isStanding(fighter), [&] {
        withTarget(fight, fighter, chosen, aimedAt, [&](const ChosenAction<F>& aimed) {
            if (!strikeBare(fight, fighter, aimed))
                landInFull(fight, fighter, aimed);
        });
    });
}

template <typename F>
void finishUse(F& fight, const PlannedAction& action, const EffectContext<F>& context, const Strike<F>& strike) {
    if (context.weapon == none)
        return;
    if (action.wear)
        wearDown(fight, context.owner, context.weapon, 0, evaluate(fight, *action.wear, context, strike));
    if (action.ammo)
        checkEmptied(fight, context.owner, context.weapon);
}

FOR_BOTH_FIGHTS(reactionOf);
FOR_BOTH_FIGHTS(commit);
FOR_BOTH_FIGHTS(pay);
FOR_BOTH_FIGHTS(land);
FOR_BOTH_FIGHTS(finishUse);

} // namespace steelyard
