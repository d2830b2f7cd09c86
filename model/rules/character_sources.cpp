// What acts on a character: its body, class, perks, gear and statuses.

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/rules/character.h"
#include "model/rules/content_objects.h"
#include "model/rules/inventory.h"

namespace steelyard {

std::optional<RecordId> Character::body() const {
    Stored chosen = field(fields::body);
    if (const Stored characterClass = field(fields::characterClass); chosen.isEmpty() && !characterClass.isEmpty())
        chosen = m_environment.field(tables::classes, characterClass.reference(), fields::body);
    return chosen.isEmpty() ? std::nullopt : std::optional(chosen.reference());
}

std::vector<RecordId> Character::bodySlots() const {
    const std::optional<RecordId> own = body();
    return own ? m_environment.field(tables::bodies, *own, fields::slotList).references()
               : m_environment.members(tables::slotKinds);
}

std::vector<Equipped> Character::equipment() const {
    std::vector<Equipped> all;
    for (const Stored& held :
         m_outlook.depth == StatDepth::Sheet ? field(fields::equipment).entries() : std::vector<Stored>()) {
        if (held.key() != m_outlook.emptiedSlot.text())
            all.push_back({RecordId(held.key()), Gear::inContainer(m_environment, held.reference())});
    }
    return all;
}

Term Character::itemIn(const RecordId& slot) const {
    const Stored held = field(fields::equipment)[slot.text()];
    return held.isEmpty() ? Term() : makeObject<Gear>(Gear::inContainer(m_environment, held.reference()));
}

QStringList Character::brokenRules(Compiler& compiler, const Equipped& equipped, RuleEffect effect) const {
    QStringList reasons;
    const std::optional<Stored> rules = equipped.gear.kindField("rules");
    for (const Stored& rule : rules ? rules->entries() : std::vector<Stored>()) {
        if ((rule["otherwise"].text() == u"refuse") != (effect == RuleEffect::Refuse))
            continue;
        // Whether gear is active decides the stats, so that question cannot itself look at gear.
        const Outlook outlook =
            effect == RuleEffect::Refuse ? Outlook{.emptiedSlot = equipped.slot} : Outlook{StatDepth::Natural};
        const ScopedValue fixed(compiler.mayRoll, false);
        const ScopedValue context(
            m_environment.context,
            {{"owner", makeObject<Character>(m_environment, m_id, outlook)},
             {"item", makeObject<Gear>(equipped.gear)},
             {"slot", makeObject<RecordObject>(m_environment, tables::slotKinds, equipped.slot)}});
        const Stored condition = rule["condition"];
        if (compiler.unexplained([&] { return condition.conditionTerm(compiler); }).known()->number() == 0)
            reasons << (rule["reason"].isEmpty() ? Tr::tr("needs %1").arg(condition.text()) : rule["reason"].text());
    }
    return reasons;
}

std::optional<QString> Character::whyInactive(Compiler& compiler, const Equipped& equipped) const {
    if (equipped.gear.isBroken())
        return Tr::tr("broken");
    const QStringList reasons = brokenRules(compiler, equipped, RuleEffect::Inactive);
    return reasons.isEmpty() ? std::nullopt : std::optional(reasons.join("; "));
}

std::vector<Equipped> Character::activeEquipment(Compiler& compiler) const {
    std::vector<Equipped> active = equipment();
    std::erase_if(active, [&](const Equipped& equipped) { return whyInactive(compiler, equipped).has_value(); });
    return active;
}

std::vector<std::pair<RecordId, double>> Character::statuses(Compiler& compiler) const {
    std::vector<std::pair<RecordId, double>> held;
    for (const Stored& status :
         m_outlook.depth == StatDepth::Sheet ? field(fields::statuses).entries() : std::vector<Stored>()) {
        if (status.number() > 0)
            held.emplace_back(RecordId(status.key()), status.number());
    }
    for (const Equipped& equipped : activeEquipment(compiler)) {
        for (const RecordId& status : equipped.gear.field(fields::statuses).references()) {
            if (std::ranges::count(held, status, &std::pair<RecordId, double>::first) == 0)
                held.emplace_back(status, 1);
        }
    }
    return held;
}

std::vector<Source> Character::sources(Compiler& compiler) const {
    if (m_outlook.situation)
        return m_outlook.situation->sources();
    std::vector<Source> found{{{tables::characters, m_id}}};
    if (const std::optional<RecordId> own = body())
        found.push_back({{tables::bodies, *own}});
    if (const Stored characterClass = field(fields::characterClass); !characterClass.isEmpty())
        found.push_back({{tables::classes, characterClass.reference()}});
    for (const Stored& perk : field(fields::ranks).entries()) {
        if (perk.number() > 0)
            found.push_back({Path{tables::perks, RecordId(perk.key())}, perk.number()});
    }
    for (const Equipped& equipped : activeEquipment(compiler)) {
        for (const Path& part : equipped.gear.parts())
            found.push_back({part, 1, equipped.slot});
    }
    for (const auto& [status, stacks] : statuses(compiler))
        found.push_back({{tables::statuses, status}, stacks});
    return found;
}

std::vector<RecordId> Character::tags(Compiler& compiler) const {
    std::vector<Path> records;
    for (const Source& source : sources(compiler)) {
        // An item's tags describe the item, not whoever holds it.
        if (source.slot.isEmpty())
            records.push_back(source.record);
    }
    return gathered(m_environment, records, fields::tags);
}

std::vector<RecordId> Character::abilities(Compiler& compiler) const {
    std::vector<Path> records;
    for (const Source& source : sources(compiler))
        records.push_back(source.record);
    for (const RecordId& slot : bodySlots())
        records.push_back({tables::slotKinds, slot});
    return gathered(m_environment, records, fields::abilities);
}

/// Its tags or its abilities. In a fight, one whose sources are all away is an empty entry.
Term Character::heldRecords(Compiler& compiler, const TableId& table) const {
    const bool isTags = table == tables::tags;
    const std::vector<Source> all = sources(compiler);
    std::vector<Term> entries;
    for (const RecordId& id : isTags ? tags(compiler) : abilities(compiler)) {
        std::vector<const Source*> givers;
        for (const Source& source : all) {
            if (m_outlook.situation && (!isTags || source.slot.isEmpty()) &&
                std::ranges::count(gathered(m_environment, {source.record}, FieldId(table.text())), id) > 0)
                givers.push_back(&source);
        }
        const int count = static_cast<int>(givers.size());
        entries.push_back(compiler.select(
            count, [&](int i) { return givers[i]->count(compiler); },
            [&](int i) {
                return i < count || count == 0 ? makeObject<RecordObject>(m_environment, table, id) : Term();
            }));
    }
    return makeObject<ListObject>(path() + u'.' + table.text(), std::move(entries));
}

Term Character::resist(Compiler& compiler, const RecordId& type, const RecordId& slot) const {
    const bool isShield = !slot.isEmpty() && slotRole(m_environment, slot) == SlotRole::Shield;
    Term sum = slot.isEmpty() ? 0.0 : resistOf(compiler, m_environment, {{tables::slotKinds, slot}}, type);
    for (const Source& source : sources(compiler)) {
        const SlotRole role = source.slot.isEmpty() ? SlotRole::Worn : slotRole(m_environment, source.slot);
        const bool isHere = !slot.isEmpty() && source.slot == slot;
        if (isHere || (!isShield && (role == SlotRole::Worn || (role == SlotRole::Held && !slot.isEmpty())))) {
            const Term each = resistOf(compiler, m_environment, {source.record}, type);
            if (each.known()->number() != 0)
                sum = compiler.apply(Op::Add, sum, compiler.apply(Op::Multiply, each, source.count(compiler)));
        }
    }
    return sum;
}

double Character::stock(const RecordId& item) const {
    double count = 0;
    if (const Stored bag = field(fields::inventory); !bag.isEmpty()) {
        for (const RecordId& container :
             m_environment.field(tables::inventories, bag.reference(), fields::contents).references()) {
            if (m_environment.field(tables::containers, container, fields::item).text() == item.text())
                count += m_environment.field(tables::containers, container, fields::count).number();
        }
    }
    return count;
}

double Character::weight(Compiler& compiler) const {
    double total = 0;
    for (const Equipped& equipped : equipment())
        total += containerWeight(compiler, m_environment, equipped.gear.container);
    if (const Stored bag = field(fields::inventory); !bag.isEmpty() && m_outlook.depth == StatDepth::Sheet) {
        for (const RecordId& container :
             m_environment.field(tables::inventories, bag.reference(), fields::contents).references())
            total += containerWeight(compiler, m_environment, container);
    }
    return total;
}

} // namespace steelyard
