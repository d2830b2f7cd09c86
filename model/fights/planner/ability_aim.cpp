#include "model/fights/planner/ability_aim.h"

#include "model/base/number_text.h"
#include "model/fights/effects/effect_list.h"

namespace steelyard {
namespace {

bool lowersStat(const StoredGroup<ModifierFields>& modifier) {
    const StoredFormula formula = modifier[&ModifierFields::amount];
    const std::optional<Data> typed = parseNumber(formula.source().remove(u'%'));
    const double scale = formula.source().contains(u'%') ? 0.01 : 1;
    const bool isNegative = formula.source().trimmed().startsWith(u'-');
    switch (modifier[&ModifierFields::operation]) {
    case ModifierOperation::Multiply:
        return typed && typed->number() * scale < 1;
    case ModifierOperation::Divide:
        return !isNegative;
    case ModifierOperation::Lowest:
        return true;
    case ModifierOperation::Override:
        return typed && typed->number() == 0;
    case ModifierOperation::Highest:
        return false;
    case ModifierOperation::Add:
    case ModifierOperation::Percent:
        break;
    }
    return isNegative;
}

bool isAffliction(Environment& environment, const RecordId& id) {
    const auto status = environment.record<StatusFields>(id);
    if (status[&StatusFields::stuns] || !status[&StatusFields::losesAction].isEmpty() ||
        status[&StatusFields::confuses] != Confusion::None || !status[&StatusFields::seals].entries().empty() ||
        !status[&StatusFields::sealedTags].entries().empty())
        return true;
    for (const StoredEffect& tick : status[&StatusFields::effects].entries()) {
        const Recipient to = tick[&EffectFields::to];
        if (kindOf(tick).traits.dealsDamage && (to == Recipient::Target || to == Recipient::Self))
            return true;
    }
    if (const auto modifiers = status[&StatusFields::modifiers].entries(); !modifiers.empty())
        return lowersStat(modifiers.front());
    return std::ranges::any_of(status[&StatusFields::resists].entries(), [](const StoredNumber& resist) {
        return compare(resist.tracedNumber(), Op::Less, 0.0);
    });
}

/// Nothing if the effect is not on the target.
std::optional<Targeting> targetingOf(Environment& environment, const StoredEffect& effect) {
    const EffectTraits& traits = kindOf(effect).traits;
    if (traits.recipient || effect[&EffectFields::to] != Recipient::Target)
        return std::nullopt;
    if (traits.revives)
        return Targeting::FallenAlly;
    bool harms = !traits.heals && !traits.helps;
    if (traits.appliesStatus || traits.removesStatus)
        harms = isAffliction(environment, effect[&EffectFields::status].id()) == traits.appliesStatus;
    return harms ? Targeting::BestEnemy : Targeting::BestAlly;
}

Targeting guessedTargeting(Environment& environment, const std::vector<StoredEffect>& effects) {
    std::optional<Targeting> first;
    bool reachesEnemies = false;
    for (const StoredEffect& effect : effects) {
        const std::optional<Targeting> own = targetingOf(environment, effect);
        if (own && kindOf(effect).traits.dealsDamage)
            return *own;
        first = first ? first : own;
        const Recipient to = effect[&EffectFields::to];
        reachesEnemies =
            reachesEnemies || to == Recipient::Enemies || to == Recipient::OtherEnemies || to == Recipient::RandomEnemy;
    }
    return first.value_or(reachesEnemies ? Targeting::FirstEnemy : Targeting::Self);
}

} // namespace

Targeting targetingFor(Environment& environment, const RecordId& ability) {
    const auto stored = environment.record<AbilityFields>(ability);
    switch (stored[&AbilityFields::aimedAt]) {
    case AbilityAim::Enemy:
        return Targeting::BestEnemy;
    case AbilityAim::Ally:
        return Targeting::BestAlly;
    case AbilityAim::Self:
        return Targeting::Self;
    case AbilityAim::FallenAlly:
        return Targeting::FallenAlly;
    case AbilityAim::Guessed:
        break;
    }
    return guessedTargeting(environment, stored[&AbilityFields::effects].entries());
}

} // namespace steelyard
