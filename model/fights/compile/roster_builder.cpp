#include "model/fights/compile/roster_builder.h"

#include "model/game/loadout.h"

namespace steelyard {

void RosterBuilder::addStock(const RecordId& item) {
    if (contains(m_roster.stocks, item))
        return;
    m_roster.stocks.push_back(item);
    m_hasGrown = true;
}

void RosterBuilder::addStatusValues(const RecordId& status, const StoredMap<StoredFormula>& values) {
    QStringList& names = m_roster.statusValues[status];
    for (const StoredFormula& value : values.entries()) {
        if (!names.contains(value.key()))
            names << value.key();
    }
}

void RosterBuilder::addStatus(int type, const RecordId& status, const FighterTypes& appliers) {
    std::vector<RosterStatus>& held = m_roster.entries[type].statuses;
    if (positionOf(held, status, &RosterStatus::id) == none) {
        held.push_back({status});
        const auto stored = m_environment.record<StatusFields>(status);
        addStatusValues(status, stored[&StatusFields::values]);
        const Confusion confusion = stored[&StatusFields::confuses];
        if (confusion > Confusion::Enemy)
            letAttacksGoAstray();
        if (const StoredReference ability = stored[&StatusFields::confusedAbility];
            confusion != Confusion::None && !ability.isEmpty())
            addReaction(type, ability.id());
    }
    for (const int applier : appliers)
        m_hasGrown |= held[positionOf(held, status, &RosterStatus::id)].appliers.insert(applier).second;
}

void RosterBuilder::addItem(int type, const Equipped& equipped, ItemPlace start) {
    RosterEntry& entry = m_roster.entries[type];
    const Gear& gear = equipped.gear;
    const auto isSame = [&](const RosterItem& item) {
        return item.slot == equipped.slot && item.gear.item == gear.item && item.gear.container == gear.container;
    };
    if (std::ranges::any_of(entry.items, isSame))
        return;
    Compiler compiler(m_stop);
    const bool isIdle = !entry.rested->brokenRules(compiler, equipped, RuleEffect::Inactive).isEmpty();
    entry.items.push_back({gear, equipped.slot, start, isIdle});
    entry.changesGear = entry.changesGear || start != ItemPlace::Worn;
    m_hasGrown = true;

    for (const RecordId& status : gear[&ItemFields::statuses].ids())
        addStatus(type, status, {type});
    if (const StoredReference ammo = gear[&ItemFields::ammoItem]; !ammo.isEmpty())
        addStock(ammo.id());
    if (const StoredReference next = gear[&ItemFields::transformItem]; !next.isEmpty())
        addItem(type, {equipped.slot, Gear(m_environment, next.id())});
}

void RosterBuilder::addWearable(int type, const Gear& gear, const StoredReference& chosenSlot) {
    const RecordId& character = m_roster.entries[type].character;
    const Result<RecordId> slot = slotForItem(m_environment, character, gear, chosenSlot.optionalId());
    if (slot && !slot->isEmpty())
        addItem(type, {*slot, gear});
    else if (!slot && !m_remarks.contains(slot.error().text()))
        m_remarks << slot.error().text();
}

void RosterBuilder::addArms(int type, const std::vector<int>& items, bool attacksWithThem) {
    RosterEntry& entry = m_roster.entries[type];
    for (const int item : items) {
        if (item == none)
            continue;
        m_hasGrown |= entry.arms.insert(item).second;
        if (attacksWithThem || slotRole(m_environment, entry.items[item].slot) == SlotRole::Held)
            entry.wielded.insert(item);
    }
}

void RosterBuilder::addReaction(int type, const RecordId& ability) {
    RosterEntry& entry = m_roster.entries[type];
    if (entry.reactionOf(ability) != none)
        return;
    entry.reactions.push_back({ability});
    m_hasGrown = true;
}

void RosterBuilder::addSummons(int summoner, const StoredReference& character, int most) {
    RosterEntry& entry = m_roster.entries[summoner];
    const int type = m_roster.addType(character.id(), entry.play, character);
    if (const int known = positionOf(entry.summons, type, &RosterSummons::type); known != none)
        entry.summons[known].most = std::max(entry.summons[known].most, most);
    else
        entry.summons.push_back({type, most});
    for (const int side : entry.sides)
        m_hasGrown |= m_roster.entries[type].sides.insert(side).second;
}

} // namespace steelyard
