#include "model/fights/planner/effect_origins.h"

#include "model/fights/effects/effect_list.h"

namespace steelyard {
namespace {

bool needsAmmunition(const StoredRecord<AbilityFields>& ability) {
    return !ability[&AbilityFields::ammoCost].isEmpty() ||
           std::ranges::any_of(ability[&AbilityFields::effects].entries(),
                               [](const StoredEffect& effect) { return kindOf(effect).traits.needsAmmo; });
}

std::vector<int> weaponsFor(Environment& environment, const RosterEntry& entry,
                            const StoredRecord<AbilityFields>& ability) {
    if (const StoredReference slot = ability[&AbilityFields::slot]; !slot.isEmpty())
        return entry.itemsIn(slot.id());
    std::vector<int> weapons;
    bool canDoWithout = false;
    for (const FighterSource& giver : giversOf(environment, entry, ability.id())) {
        canDoWithout = canDoWithout || giver.item == none;
        if (giver.item != none && positionOf(weapons, giver.item) == none)
            weapons.push_back(giver.item);
    }
    if (weapons.empty() && needsAmmunition(ability)) {
        canDoWithout = false;
        for (int item = 0; item < std::ssize(entry.items); ++item) {
            if (!entry.items[item].gear[&ItemFields::ammo].isEmpty())
                weapons.push_back(item);
        }
    }
    if (weapons.empty() || canDoWithout)
        weapons.push_back(none);
    return weapons;
}

void faceFoes(EffectOrigin& origin, const RosterEntry& entry) {
    origin.others = entry.foes;
    std::ranges::set_difference(entry.foes, entry.enemies, std::inserter(origin.unlikely, origin.unlikely.end()));
}

} // namespace

std::vector<FighterSource> giversOf(Environment& environment, const RosterEntry& entry, const RecordId& ability) {
    std::vector<FighterSource> givers = entry.sources();
    for (const RecordId& slot : entry.rested->bodySlots())
        givers.push_back({{tables::slotKinds, slot}});
    std::erase_if(givers, [&](const FighterSource& giver) {
        return !contains(SourceRecord(environment, giver.record)[&SourceFields::abilities].ids(), ability);
    });
    if (contains(entry.learned, ability))
        givers.push_back({{tables::characters, entry.character}});
    return givers;
}

EffectOrigin actionOrigin(Environment& environment, const Roster& roster, int type, const RosterAction& action) {
    const RosterEntry& entry = roster.entries[type];
    EffectOrigin origin{EffectCause::Action, type};
    origin.usedItem = action.item;
    origin.ability = action.ability;
    if (!origin.ability.isEmpty()) {
        const auto ability = environment.record<AbilityFields>(origin.ability);
        if (ability[&AbilityFields::defensive])
            origin.cause = EffectCause::Defence;
        if (origin.usedItem.isEmpty() || !ability[&AbilityFields::slot].isEmpty())
            origin.weapons = weaponsFor(environment, entry, ability);
    }

    const Targeting targeting = action.targeting;
    if (aimsAtEnemy(targeting) || origin.cause == EffectCause::Defence)
        faceFoes(origin, entry);
    else
        origin.others = targeting == Targeting::Self ? FighterTypes{type} : entry.allies;
    origin.source.record =
        origin.usedItem.isEmpty() ? Path{tables::abilities, origin.ability} : Path{tables::items, origin.usedItem};
    return origin;
}

EffectOrigin reactionOrigin(Environment& environment, const Roster& roster, int type, const RosterAction& reaction) {
    EffectOrigin origin = actionOrigin(environment, roster, type, reaction);
    origin.cause = EffectCause::Action;
    const FighterTypes suited = origin.others;
    faceFoes(origin, roster.entries[type]);
    origin.others.insert(suited.begin(), suited.end());
    return origin;
}

EffectOrigin triggerOrigin(const Roster& roster, int type, const FighterSource& source, TriggerEvent event) {
    const RosterEntry& entry = roster.entries[type];
    EffectOrigin origin{causeOf(event), type, entry.enemies, source};
    origin.canAdjust = comesBeforeLanding(event);
    origin.event = event;
    if (event == TriggerEvent::AllyTargeted || event == TriggerEvent::Aided)
        origin.others = entry.allies;
    else if (origin.cause != EffectCause::Clock)
        faceFoes(origin, entry);
    if (origin.cause != EffectCause::OwnAttack)
        return origin;
    if (entry.wielded.contains(source.item))
        origin.weapons = {source.item};
    else
        origin.weapons.insert(origin.weapons.begin(), entry.arms.begin(), entry.arms.end());
    return origin;
}

EffectOrigin tickOrigin(const Roster& roster, int type, int status) {
    const RosterStatus& held = roster.entries[type].statuses[status];
    return {EffectCause::Tick, type, held.appliers, {.record = {tables::statuses, held.id}, .status = status}};
}

std::vector<StoredEffect> actionEffects(Environment& environment, const EffectOrigin& origin) {
    std::vector<StoredEffect> effects;
    if (!origin.ability.isEmpty())
        effects = environment.record<AbilityFields>(origin.ability)[&AbilityFields::effects].entries();
    if (!origin.usedItem.isEmpty())
        std::ranges::copy(environment.record<ItemFields>(origin.usedItem)[&ItemFields::effects].entries(),
                          std::back_inserter(effects));
    return effects;
}

Recipient recipientOf(const EffectOrigin& origin, const StoredEffect& effect) {
    const EffectTraits& traits = kindOf(effect).traits;
    if (traits.actsOnOwnItem && effect[&EffectFields::slot].isEmpty())
        return Recipient::Self;
    const Recipient to = traits.recipient ? *traits.recipient : effect[&EffectFields::to];
    if (to == Recipient::Source && origin.source.status == none)
        effect.at(&EffectFields::to).fail(Tr::tr("only the effects of a status know who applied it"));
    return to == Recipient::Target && origin.cause == EffectCause::Tick ? Recipient::Self : to;
}

FighterTypes recipientTypes(const Roster& roster, const EffectOrigin& origin, Recipient recipient) {
    const RosterEntry& entry = roster.entries[origin.owner];
    switch (recipient) {
    case Recipient::Target:
        return origin.others;
    case Recipient::Self:
        return {origin.owner};
    case Recipient::Allies:
    case Recipient::WeakestAlly:
    case Recipient::FallenAllies:
        return entry.allies;
    case Recipient::Source:
        return entry.statuses[origin.source.status].appliers;
    case Recipient::OtherEnemies:
    case Recipient::Enemies:
    case Recipient::RandomEnemy:
        break;
    }
    return entry.enemies;
}

} // namespace steelyard
