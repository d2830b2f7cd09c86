#include "model/fights/planner/effect_planner.h"

#include "model/fights/effects/effect_list.h"
#include "model/fights/planner/effect_origins.h"

namespace steelyard {
namespace {

/// Makes `target`, and for an action on other enemies `defender` too, mean the effect's recipient.
void turnToRecipient(const Roster& roster, const EffectOrigin& origin, Recipient to, RuleNames& names) {
    if (to == Recipient::Target || to == Recipient::Self) {
        names.target = to == Recipient::Target ? otherFrame : ownerFrame;
        return;
    }
    names.target = recipientFrame;
    names.recipients = recipientTypes(roster, origin, to);
    if (origin.cause == EffectCause::Action &&
        (to == Recipient::OtherEnemies || to == Recipient::Enemies || to == Recipient::RandomEnemy))
        names.defender = recipientFrame;
}

PlannedEffect planEffect(RuleCompiler& rules, const EffectOrigin& origin, const StoredEffect& effect) {
    const EffectKind& kind = kindOf(effect);
    RuleNames names = namesOf(origin);
    PlannedEffect planned{.traits = kind.traits, .to = recipientOf(origin, effect)};
    planned.count = rules.optional(names, effect[&EffectFields::count]);
    planned.delay = rules.optional(names, effect[&EffectFields::delay]);
    planned.times = rules.optional(names, effect[&EffectFields::times]);
    planned.every = rules.optional(names, effect[&EffectFields::every]);
    turnToRecipient(rules.roster(), origin, planned.to, names);
    planned.condition = rules.optional(names, effect[&EffectFields::condition]);
    planned.chance = rules.optional(names, effect[&EffectFields::chance]);
    planned.sharesRolls = effect[&EffectFields::oneRoll];
    planned.followsHits = effect[&EffectFields::eachHit];
    planned.action = kind.plan({effect, origin, rules, names});
    planned.slot = rules.subject(effect[&EffectFields::slot]);
    return planned;
}

} // namespace

std::vector<PlannedEffect> planEffects(RuleCompiler& rules, const EffectOrigin& origin,
                                       const std::vector<StoredEffect>& effects) {
    std::vector<PlannedEffect> planned;
    for (const StoredEffect& effect : effects)
        planned.push_back(planEffect(rules, origin, effect));
    return planned;
}

} // namespace steelyard
