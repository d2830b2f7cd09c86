#include "model/fights/engine/triggers.h"

#include "model/fights/engine/effects.h"
#include "model/fights/engine/rules.h"
#include "model/fights/engine/targets.h"

namespace steelyard {

void runTriggers(Fight& fight, TriggerEvent event, int owner) {
    Strike blank(fight.strikes);
    runTriggers(fight, event, owner, foeOf(fight, owner), blank);
}

void runTriggers(Fight& fight, TriggerEvent event, int owner, int other, Strike& strike) {
    const int weapon = causeOf(event) == EffectCause::OwnAttack ? static_cast<int>(strike[inStrike::weapon]) : none;
    for (const PlannedTrigger& trigger : fight.typeOf(owner).triggersAt(event)) {
        if (!fight.isStanding(owner) || strike.isCancelled || (comesBeforeReaching(event) && !strike.isAiming))
            return;
        if ((trigger.gate != none && fight.frameOf(owner)[trigger.gate] <= 0) ||
            (trigger.needsOwnWeapon && trigger.item != weapon) ||
            (trigger.cooldown && fight.cooldownOf(owner, trigger.cooldownTimer) > fight.now(owner)))
            continue;
        const int source = trigger.status == none ? none : fight.statusOf(owner, trigger.status).source;
        const EffectContext context{owner, other, owner, source, weapon, trigger.item, trigger.source};
        if (fails(fight, trigger.condition, context, strike, other))
            continue;
        if (trigger.chance) {
            const double probability = std::clamp(evaluate(fight, *trigger.chance, context, strike), 0.0, 1.0);
            if (!fight.chanceOf(owner).inlined([&](auto& luck) { return luck.happens(trigger.roll, probability); })) {
                fight.note({EventKind::NoLuck, owner, other, trigger.source});
                continue;
            }
        }
        if (trigger.cooldown)
            fight.cooldownOf(owner, trigger.cooldownTimer) =
                fight.now(owner) + ticksFromSeconds(evaluate(fight, *trigger.cooldown, context, strike));
        fight.note({EventKind::Trigger, owner, other, trigger.source});
        runEffects(fight, trigger.effects, context, strike);
    }
}

} // namespace steelyard
