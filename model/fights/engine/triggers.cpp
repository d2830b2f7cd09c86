#include "model/fights/engine/triggers.h"

#include "model/fights/engine/effects.h"
#include "model/fights/engine/rules.h"

namespace steelyard {
namespace {

template <typename F>
void runTrigger(F& fight, const PlannedTrigger& trigger, const EffectContext<F>& context, Strike<F>& strike) {
    const Who<F> owner = context.owner;
    const Exit<F> exit;
    if (trigger.cooldown && exit.when(fight.cooldownOf(owner, trigger.cooldownTimer) > fight.now(owner)))
        return;
    if (exit.when(fails(fight, trigger.condition, context, strike, context.other)))
        return;
    if (trigger.chance) {
        const Number<F> probability = clamped(evaluate(fight, *trigger.chance, context, strike), 0.0, 1.0);
        const Flag<F> isUnlucky = !fight.happens(owner, trigger.roll, probability);
        fight.noteIf(isUnlucky, {EventKind::NoLuck, owner, context.other, trigger.source});
        if (exit.when(isUnlucky))
            return;
    }
    if (trigger.cooldown)
        fight.cooldownOf(owner, trigger.cooldownTimer) =
            fight.now(owner) + ticksFromSeconds(evaluate(fight, *trigger.cooldown, context, strike));
    fight.note({EventKind::Trigger, owner, context.other, trigger.source});
    runEffects(fight, trigger.effects, context, strike);
}

} // namespace

template <typename F>
void runTriggers(F& fight, TriggerEvent event, Who<F> owner, Who<F> other, Strike<F>& strike) {
    const int weapon = causeOf(event) == EffectCause::OwnAttack ? strike.weapon : none;
    const Exit<F> exit;
    for (const PlannedTrigger& trigger : fight.typeOf(owner).triggersAt(event)) {
        if (exit.when(!fight.isStanding(owner) || strike.isCancelled ||
                      (!strike.isAiming && comesBeforeReaching(event))))
            return;
        if (trigger.needsOwnWeapon && trigger.item != weapon)
            continue;
        when(trigger.gate == none ? true : fight.valueOf(owner, trigger.gate) > 0.0, [&] {
            const Whole<F> source =
                trigger.status == none ? none : Whole<F>(fight.statusOf(owner, trigger.status).source);
            runTrigger(fight, trigger, {owner, other, owner, source, weapon, trigger.item, trigger.source}, strike);
        });
    }
}

FOR_BOTH_FIGHTS(runTriggers);

} // namespace steelyard
