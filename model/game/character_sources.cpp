// What acts on a character: its body, class, perks, gear and statuses.
#include "model/base/scoped_value.h"
#include "model/game/character.h"
#include "model/game/content_objects.h"
#include "model/game/growth.h"
#include "model/game/inventory.h"

namespace steelyard {

std::optional<RecordId> Character::body() const {
    StoredReference chosen = (*this)[&CharacterFields::body];
    if (const StoredReference own = (*this)[&CharacterFields::characterClass]; chosen.isEmpty() && !own.isEmpty())
        chosen = m_environment.record<ClassFields>(own.id())[&ClassFields::body];
    return chosen.isEmpty() ? std::nullopt : std::optional(chosen.id());
}

std::vector<RecordId> Character::bodySlots() const {
    const std::optional<RecordId> own = body();
    return own ? m_environment.record<BodyFields>(*own)[&BodyFields::slotList].ids()
               : m_environment.members(tables::slotKinds);
}

StoredList<StoredGroup<PriorityFields>> Character::priorities() const {
    auto list = (*this)[&CharacterFields::priorities];
    if (const RecordId own = (*this)[&CharacterFields::characterClass].optionalId();
        list.entries().empty() && !own.isEmpty())
        list = m_environment.record<ClassFields>(own)[&ClassFields::priorities];
    if (const std::optional<RecordId> own = body(); list.entries().empty() && own)
        list = m_environment.record<BodyFields>(*own)[&BodyFields::priorities];
    return list;
}

std::vector<RecordId> Character::types() const {
    std::vector<RecordId> own = (*this)[&CharacterFields::types].ids();
    const RecordId characterClass = (*this)[&CharacterFields::characterClass].optionalId();
    if (own.empty() && !characterClass.isEmpty())
        own = m_environment.record<ClassFields>(characterClass)[&ClassFields::types].ids();
    // A sheet with two columns of types often repeats a creature's only one.
    std::vector<RecordId> distinct;
    for (const RecordId& type : own) {
        if (!contains(distinct, type))
            distinct.push_back(type);
    }
    return distinct;
}

std::vector<RecordId> Character::learnedAbilities() const {
    auto lessons = (*this)[&CharacterFields::learns].entries();
    if (const RecordId own = (*this)[&CharacterFields::characterClass].optionalId(); !own.isEmpty())
        std::ranges::copy(m_environment.record<ClassFields>(own)[&ClassFields::learns].entries(),
                          std::back_inserter(lessons));
    std::vector<RecordId> learned;
    for (const auto& lesson : lessons) {
        const Value level = tracedLevel(trackOrFirst(m_environment, lesson[&LessonFields::track]));
        if (compare(level, Op::GreaterOrEqual, lesson[&LessonFields::level].tracedNumber()))
            learned.push_back(lesson[&LessonFields::ability].id());
    }
    return learned;
}

std::vector<Equipped> Character::equipment() const {
    std::vector<Equipped> all;
    if (m_view.depth == StatDepth::Natural)
        return all;
    for (const StoredReference& held : (*this)[&CharacterFields::equipment].entries()) {
        if (held.key() != m_view.emptiedSlot.text())
            all.push_back({RecordId(held.key()), Gear::inContainer(m_environment, held.id())});
    }
    return all;
}

Term Character::itemIn(const RecordId& slot) const {
    const StoredReference held = (*this)[&CharacterFields::equipment][slot];
    return held.isEmpty() ? Term() : makeObject<Gear>(Gear::inContainer(m_environment, held.id()));
}

QStringList Character::brokenRules(Compiler& compiler, const Equipped& equipped, RuleEffect effect) const {
    QStringList reasons;
    const auto kind = equipped.gear.kind();
    if (!kind)
        return reasons;
    for (const auto& rule : (*kind)[&ItemKindFields::rules].entries()) {
        if (rule[&EquipRuleFields::otherwise] != effect)
            continue;
        // Whether gear is active decides the stats, so that question cannot itself look at gear.
        const CharacterView view = effect == RuleEffect::Refuse ? CharacterView{.emptiedSlot = equipped.slot}
                                                                : CharacterView{StatDepth::Natural};
        const ScopedValue fixed(compiler.mayRoll, false);
        const ScopedValue context(
            m_environment.context,
            {{"owner", makeObject<Character>(m_environment, m_id, view)},
             {"item", makeObject<Gear>(equipped.gear)},
             {"slot", makeObject<RecordObject>(m_environment, tables::slotKinds, equipped.slot)}});
        const StoredFormula condition = rule[&EquipRuleFields::condition];
        if (compiler.unexplained([&] { return condition.conditionTerm(compiler); }).known()->number() != 0)
            continue;
        const QString reason = rule[&EquipRuleFields::reason];
        reasons << (reason.isEmpty() ? Tr::tr("needs %1").arg(condition.source()) : reason);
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

StatusStacks Character::statuses(Compiler& compiler) const {
    if (m_view.depth == StatDepth::Natural)
        return {};
    return *m_environment.kept<StatusStacks>(compiler, keyOf(KeptKey::What::Statuses), [&] {
        StatusStacks held;
        for (const StoredInteger& status : (*this)[&CharacterFields::statuses].entries()) {
            if (status.number() > 0)
                held.emplace_back(RecordId(status.key()), status.number());
        }
        for (const Equipped& equipped : activeEquipment(compiler)) {
            for (const RecordId& status : equipped.gear[&ItemFields::statuses].ids()) {
                if (std::ranges::count(held, status, &StatusStacks::value_type::first) == 0)
                    held.emplace_back(status, 1);
            }
        }
        return held;
    });
}

std::vector<Source> Character::findSources(Compiler& compiler) const {
    std::vector<Source> found{{{tables::characters, m_id}}};
    if (const std::optional<RecordId> own = body())
        found.push_back({{tables::bodies, *own}});
    if (const RecordId own = (*this)[&CharacterFields::characterClass].optionalId(); !own.isEmpty())
        found.push_back({{tables::classes, own}});
    for (const StoredInteger& perk : (*this)[&CharacterFields::ranks].entries()) {
        if (perk.number() > 0)
            found.push_back({Path{tables::perks, RecordId(perk.key())}, perk.number()});
    }
    for (const Equipped& equipped : activeEquipment(compiler)) {
        const std::size_t item = found.size();
        for (const auto& [part, times] : equipped.gear.weighedParts())
            found.push_back({part, times, equipped.slot});
        found[item].affixes = equipped.gear.affixes;
    }
    for (const auto& [status, stacks] : statuses(compiler))
        found.push_back({{tables::statuses, status}, stacks});
    return found;
}

Sources Character::sources(Compiler& compiler) const {
    if (m_view.situation)
        return m_view.situation->sources();
    return m_environment.kept<std::vector<Source>>(compiler, keyOf(KeptKey::What::Sources),
                                                   [&] { return findSources(compiler); });
}

std::vector<RecordId> Character::tags(Compiler& compiler) const {
    const auto find = [&] {
        std::vector<Path> records;
        for (const Sources all = sources(compiler); const Source& source : *all) {
            // An item's tags describe the item, not whoever holds it.
            if (source.slot.isEmpty())
                records.push_back(source.record);
        }
        return gathered(m_environment, records, idOf(&SourceFields::tags));
    };
    return m_view.situation ? find()
                            : *m_environment.kept<std::vector<RecordId>>(compiler, keyOf(KeptKey::What::Tags), find);
}

std::vector<RecordId> Character::abilities(Compiler& compiler) const {
    std::vector<Path> records;
    for (const Sources all = sources(compiler); const Source& source : *all)
        records.push_back(source.record);
    for (const RecordId& slot : bodySlots())
        records.push_back({tables::slotKinds, slot});
    std::vector<RecordId> all = gathered(m_environment, records, idOf(&SourceFields::abilities));
    for (const RecordId& ability : learnedAbilities()) {
        if (!contains(all, ability))
            all.push_back(ability);
    }
    return all;
}

std::vector<Grant> Character::findGrants(Compiler& compiler, const TableId& table) const {
    const bool isTags = table == tables::tags;
    const Sources all = sources(compiler);
    std::vector<Grant> grants;
    for (const RecordId& id : isTags ? tags(compiler) : abilities(compiler)) {
        Grant& grant = grants.emplace_back(id);
        for (std::size_t index = 0; index < all->size(); ++index) {
            const Source& source = (*all)[index];
            const SourceRecord record(m_environment, source.record);
            if ((!isTags || source.slot.isEmpty()) &&
                contains(record[isTags ? &SourceFields::tags : &SourceFields::abilities].ids(), id))
                grant.sources.push_back(index);
        }
    }
    return grants;
}

/// Its tags or its abilities. In a fight, one whose sources are all away is an empty entry.
Term Character::heldRecords(Compiler& compiler, const TableId& table) const {
    const QString place = path() + u'.' + table.text();
    const Situation* situation = m_view.situation.get();
    if (!situation)
        return recordList(m_environment, place, table, table == tables::tags ? tags(compiler) : abilities(compiler));

    if (!situation->grants.contains(table))
        situation->grants.insert(table, findGrants(compiler, table));
    const Sources all = situation->sources();
    std::vector<Term> entries;
    for (const Grant& grant : situation->grants[table]) {
        const int count = static_cast<int>(grant.sources.size());
        entries.push_back(compiler.select(
            count, [&](int i) { return (*all)[grant.sources[i]].count(compiler); },
            [&](int i) {
                return i < count || count == 0 ? makeObject<RecordObject>(m_environment, table, grant.record) : Term();
            }));
    }
    return makeObject<ListObject>(place, std::move(entries));
}

Term Character::isStunned(Compiler& compiler) const {
    Term stuns = 0.0;
    for (const Sources all = sources(compiler); const Source& source : *all) {
        if (source.record.table == tables::statuses &&
            m_environment.record<StatusFields>(source.record.record)[&StatusFields::stuns])
            stuns = compiler.apply(Op::Add, stuns, source.count(compiler));
    }
    return compiler.toTruth(stuns);
}

Term Character::resist(Compiler& compiler, const RecordId& type, const RecordId& slot) const {
    const bool isShield = !slot.isEmpty() && slotRole(m_environment, slot) == SlotRole::Shield;
    const bool multiplies = m_environment.record<DamageTypeFields>(type)[&DamageTypeFields::resistsMultiply];
    const auto complement = [&compiler](const Term& share) { return compiler.apply(Op::Subtract, 1.0, share); };
    Term sum = slot.isEmpty() ? 0.0 : resistOf(compiler, m_environment, {{tables::slotKinds, slot}}, type);
    for (const Sources all = sources(compiler); const Source& source : *all) {
        const SlotRole role = source.slot.isEmpty() ? SlotRole::Worn : slotRole(m_environment, source.slot);
        const bool isHere = !slot.isEmpty() && source.slot == slot;
        if (isHere || (!isShield && (role == SlotRole::Worn || (role == SlotRole::Held && !slot.isEmpty())))) {
            const Term each = compiler.apply(Op::Add, resistOf(compiler, m_environment, {source.record}, type),
                                             affixResist(m_environment, source.affixes, type));
            if (!compare(*each.known(), Op::NotEqual, 0.0))
                continue;
            const Term count = source.count(compiler);
            if (multiplies)
                sum = complement(
                    compiler.apply(Op::Multiply, complement(sum), compiler.apply(Op::Power, complement(each), count)));
            else
                sum = compiler.apply(Op::Add, sum, compiler.apply(Op::Multiply, each, count));
        }
    }
    return sum;
}

std::vector<RecordId> Character::carried() const {
    const RecordId bag = (*this)[&CharacterFields::inventory].optionalId();
    return bag.isEmpty() ? std::vector<RecordId>()
                         : m_environment.record<InventoryFields>(bag)[&InventoryFields::contents].ids();
}

double Character::stock(const RecordId& item) const {
    double count = 0;
    for (const RecordId& id : carried()) {
        const auto container = m_environment.record<ContainerFields>(id);
        if (container[&ContainerFields::item].uncheckedId() == item)
            count += container[&ContainerFields::count].number();
    }
    return count;
}

double Character::weight(Compiler& compiler) const {
    double total = 0;
    for (const Equipped& equipped : equipment())
        total += containerWeight(compiler, m_environment, equipped.gear.container);
    for (const RecordId& container : m_view.depth == StatDepth::Sheet ? carried() : std::vector<RecordId>())
        total += containerWeight(compiler, m_environment, container);
    return total;
}

} // namespace steelyard
