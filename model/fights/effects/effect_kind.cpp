#include "model/fights/effects/effect_kind.h"

namespace steelyard {

int EffectPlanning::pool() const {
    const StoredReference named = effect[&EffectFields::pool];
    return named.isEmpty() ? none : rules.poolOf(named.id(), named);
}

int EffectPlanning::damageType() const {
    return positionOf(rules.roster().damageTypes, effect[&EffectFields::damageType].optionalId());
}

void EffectPlanning::requireAttackInFlight() const {
    if (!origin.canAdjust)
        effect[&EffectFields::kind].fail(Tr::tr("only a trigger that runs before a hit lands can adjust or cancel it"));
}

void EffectPlanning::requireTrigger(std::initializer_list<TriggerEvent> events, const QString& cause) const {
    if (std::ranges::none_of(events, [this](TriggerEvent event) { return origin.event == event; }))
        effect[&EffectFields::kind].fail(cause);
}

PlannedStrike EffectPlanning::strike() const {
    const Roster& roster = rules.roster();
    Environment& environment = rules.environment();
    RecordId type = effect[&EffectFields::damageType].optionalId();
    if (type.isEmpty() && !origin.ability.isEmpty())
        type = environment.record<AbilityFields>(origin.ability)[&AbilityFields::damageType].optionalId();
    if (type.isEmpty() && !origin.usedItem.isEmpty())
        type = environment.record<ItemFields>(origin.usedItem)[&ItemFields::damageType].optionalId();

    const auto keyedRules = [this](MapField<StoredFormula> EffectFields::* field, const std::vector<RecordId>& keys) {
        std::vector<KeyedRule> keyed;
        for (const StoredFormula& entry : effect[field].entries())
            keyed.push_back({positionOf(keys, RecordId(entry.key())), rules.number(names, entry)});
        return keyed;
    };
    PlannedStrike planned{.damageType = positionOf(roster.damageTypes, type)};
    planned.extra = keyedRules(&EffectFields::extra, roster.damageTypes);
    planned.variables = keyedRules(&EffectFields::variables, roster.variables);
    return planned;
}

} // namespace steelyard
