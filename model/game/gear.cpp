#include "model/game/gear.h"

#include "model/game/amounts.h"
#include "model/game/container_state.h"
#include "model/game/content_objects.h"

namespace steelyard {

Gear Gear::inContainer(Environment& environment, const RecordId& container) {
    const auto stored = environment.record<ContainerFields>(container);
    Gear gear(environment, stored[&ContainerFields::item].id());
    gear.upgrades = stored[&ContainerFields::upgrades].ids();
    for (const StoredInteger& level : stored[&ContainerFields::upgradeLevels].entries())
        gear.upgradeLevels[RecordId(level.key())] = static_cast<int>(std::min(level.number(), 1e9));
    for (const StoredNumber& value : stored[&ContainerFields::affixes].entries())
        gear.affixes.push_back({RecordId(value.key()), value.number()});
    gear.container = container;
    return gear;
}

QString Gear::path() const {
    return Path{tables::items, item}.text();
}

std::optional<StoredRecord<ItemKindFields>> Gear::kind() const {
    const RecordId id = (*this)[&ItemFields::kind].optionalId();
    return id.isEmpty() ? std::nullopt : std::optional(m_environment->record<ItemKindFields>(id));
}

QString Gear::title() const {
    return m_environment->title(tables::items, item);
}

std::vector<Path> Gear::parts() const {
    std::vector<Path> records;
    std::ranges::transform(weighedParts(), std::back_inserter(records), &GearPart::record);
    return records;
}

std::vector<GearPart> Gear::weighedParts() const {
    std::vector<GearPart> all{GearPart{Path{tables::items, item}}};
    const auto addUpgrade = [&all](const RecordId& upgrade, double times) {
        if (!upgrade.isEmpty() && times > 0)
            all.push_back({Path{tables::upgrades, upgrade}, times});
    };
    for (const RecordId& upgrade : upgrades) {
        const auto rungs = m_environment->record<UpgradeFields>(upgrade)[&UpgradeFields::ladder].entries();
        const auto held = upgradeLevels.find(upgrade);
        const int level = held == upgradeLevels.end() ? 0 : std::min(held->second, static_cast<int>(rungs.size()));
        if (rungs.empty() || level > 0)
            addUpgrade(upgrade, rungs.empty() ? 1 : fixedNumberOr(rungs[level - 1][&RungFields::effect], level));
        for (const auto& rung : std::span(rungs).first(level))
            addUpgrade(rung[&RungFields::adds].optionalId(), 1);
    }
    for (const auto& [affix, value] : affixes)
        addUpgrade(m_environment->record<AffixFields>(affix)[&AffixFields::upgrade].optionalId(), value);
    return all;
}

Term Gear::resist(Compiler& compiler, const RecordId& type) const {
    Term sum = affixResist(*m_environment, affixes, type);
    for (const auto& [record, times] : weighedParts())
        sum = compiler.apply(Op::Add, sum,
                             compiler.apply(Op::Multiply, resistOf(compiler, *m_environment, {record}, type), times));
    return sum;
}

std::optional<Term> Gear::member(Compiler& compiler, const QString& name) const {
    const FieldId id(name);
    if (id == idOf(&ItemFields::resists)) {
        return lendByRecord(*m_environment, path(), tables::damageTypes,
                            [gear = *this](Compiler& c, const RecordId& type) { return gear.resist(c, type); });
    }
    if (id == idOf(&ItemFields::abilities))
        return recordList(*m_environment, path(), tables::abilities, gathered(*m_environment, parts(), id));
    if (id == idOf(&ItemFields::tags))
        return recordList(*m_environment, path(), tables::tags, gathered(*m_environment, parts(), id));
    if (m_environment->fieldDef(tables::items, id))
        return total(compiler, id);
    if (const std::optional<GaugeKind> gauge = gaugeNamed(id))
        return ContainerState::read(compiler, *m_environment, *this).gauge(*gauge).now;
    return RecordObject(*m_environment, tables::items, item).member(compiler, name);
}

Term Gear::total(Compiler& c, const FieldId& id) const {
    const auto own = [&] {
        std::optional<Term> value = RecordObject(*m_environment, tables::items, item).member(c, id.text());
        if (!value)
            throw Failure{ErrorKind::Mistake, noSuchField(tables::items, id).text()};
        return std::move(*value);
    };
    struct Change {
        Path source;
        ChangeOperation operation = ChangeOperation::Add;
        std::function<Term()> amount;
        double times = 1;
    };
    std::vector<Change> changes;
    const std::vector<GearPart> all = weighedParts();
    for (const auto& [upgrade, times] : std::span(all).subspan(1)) {
        for (const auto& change :
             m_environment->record<UpgradeFields>(upgrade.record)[&UpgradeFields::changes].entries()) {
            if (change[&ItemChangeFields::field] == id.text())
                changes.push_back({upgrade, change[&ItemChangeFields::operation],
                                   [&c, change] { return change[&ItemChangeFields::amount].numberTerm(c); }, times});
        }
    }
    for (const RolledAffix& rolled : affixes) {
        if (const auto affix = m_environment->record<AffixFields>(rolled.affix);
            affix[&AffixFields::field] == id.text())
            changes.push_back({affix.path(), affix[&AffixFields::operation], [&rolled] { return Term(rolled.value); }});
    }
    if (changes.empty())
        return own();

    const Term base = c.explain(title(), own);
    const double unset = id == idOf(&ItemFields::wearRate) ? 1 : 0;
    ChangedField changed{base.isEmpty() ? Term(unset) : c.toNumber(base, Path{tables::items, item, id}.text())};
    for (const Change& change : changes) {
        Term amount = c.explain(m_environment->title(change.source.table, change.source.record), change.amount);
        if (change.times != 1)
            amount =
                c.apply(change.operation == ChangeOperation::Multiply ? Op::Power : Op::Multiply, amount, change.times);
        changed.add(c, change.operation, amount);
    }
    return changed.total(c);
}

void ChangedField::add(Compiler& compiler, ChangeOperation operation, const Term& amount) {
    switch (operation) {
    case ChangeOperation::Add:
        sum = compiler.apply(Op::Add, sum, amount);
        break;
    case ChangeOperation::Percent:
        share = compiler.apply(Op::Add, share, amount);
        break;
    case ChangeOperation::Multiply:
        factor = compiler.apply(Op::Multiply, factor, amount);
        break;
    }
}

Term ChangedField::total(Compiler& compiler) const {
    return compiler.apply(Op::Multiply, compiler.apply(Op::Multiply, sum, share), factor);
}

std::optional<double> Gear::fixedTotal(Compiler& compiler, const FieldId& id) const {
    const Term term = total(compiler, id);
    if (term.isEmpty())
        return std::nullopt;
    const Stored own = m_environment->field(tables::items, item, id);
    if (!term.known() || !term.isNumeric())
        own.fail(fixedNumberCause());
    if (term.known()->number() < 0 && own.def().min == 0)
        own.fail(Tr::tr("upgrades make it negative"));
    return term.known()->number();
}

bool Gear::isBroken() const {
    if (container.isEmpty())
        return false;
    const StoredNumber left = m_environment->record<ContainerFields>(container)[&ContainerFields::durability];
    return !left.isEmpty() && left.number() <= 0;
}

bool Gear::cannotBeCarried() const {
    const auto own = kind();
    return own && (*own)[&ItemKindFields::vanishes];
}

bool Gear::vanishesWhenTakenOff() const {
    return (*this)[&ItemFields::summoned] || cannotBeCarried();
}

std::optional<std::vector<RecordId>> Gear::allowedSlots() const {
    const auto own = kind();
    return own ? std::optional((*own)[&ItemKindFields::slotList].ids()) : std::nullopt;
}

std::vector<RecordId> Gear::neededSlotTags() const {
    return gathered(*m_environment, parts(), idOf(&ItemFields::slotTags));
}

RecordId Gear::secondSlot(const RecordId& slot) const {
    if (!(*this)[&ItemFields::twoHanded])
        return {};
    return m_environment->record<SlotFields>(slot)[&SlotFields::secondHand].uncheckedId();
}

double affixResist(Environment& environment, const std::vector<RolledAffix>& affixes, const RecordId& type) {
    double sum = 0;
    for (const auto& [affix, value] : affixes)
        sum += environment.record<AffixFields>(affix)[&AffixFields::resist].is(type) ? value : 0;
    return sum;
}

Term resistOf(Compiler& compiler, Environment& environment, const std::vector<Path>& records, const RecordId& type) {
    Term sum = 0.0;
    for (const Path& path : records) {
        const SourceRecord record(environment, path);
        if (const StoredNumber resist = record[&SourceFields::resists][type]; !resist.isEmpty())
            sum = compiler.apply(Op::Add, sum, compiler.explain(record.title(), [&] { return resist.term(compiler); }));
    }
    return sum;
}

std::vector<RecordId> gathered(Environment& environment, const std::vector<Path>& records, const FieldId& list) {
    std::vector<RecordId> ids;
    for (const Path& record : records) {
        for (const RecordId& id : environment.field(record.table, record.record, list).references()) {
            if (!contains(ids, id))
                ids.push_back(id);
        }
    }
    return ids;
}

} // namespace steelyard
