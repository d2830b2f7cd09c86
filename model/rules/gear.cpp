#include "model/rules/gear.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/rules/container_state.h"
#include "model/rules/content_objects.h"

namespace steelyard {

Gear Gear::inContainer(Environment& environment, const RecordId& container) {
    Gear gear(environment, environment.field(tables::containers, container, fields::item).reference(),
              environment.field(tables::containers, container, fields::upgrades).references());
    gear.container = container;
    return gear;
}

QString Gear::path() const {
    return Path{tables::items, item}.text();
}

Stored Gear::field(const FieldId& id) const {
    return m_environment->field(tables::items, item, id);
}

std::optional<Stored> Gear::kindField(const char* id) const {
    const Stored kind = field(fields::kind);
    return kind.isEmpty() ? std::nullopt : std::optional(m_environment->field(tables::itemKinds, kind.reference(), id));
}

QString Gear::title() const {
    return m_environment->title(tables::items, item);
}

std::vector<Path> Gear::parts() const {
    std::vector<Path> records{{tables::items, item}};
    for (const RecordId& upgrade : upgrades)
        records.push_back({tables::upgrades, upgrade});
    return records;
}

std::optional<Term> Gear::member(Compiler& compiler, const QString& name) const {
    const FieldId id(name);
    if (id == fields::resists) {
        return lendByRecord(*m_environment, path(), tables::damageTypes,
                            [gear = *this](Compiler& c, const RecordId& type) {
                                return resistOf(c, *gear.m_environment, gear.parts(), type);
                            });
    }
    if (id == fields::abilities || id == fields::tags)
        return recordList(*m_environment, path(), TableId(name), gathered(*m_environment, parts(), id));
    if (m_environment->fieldDef(tables::items, id))
        return total(compiler, id);
    if (const std::optional<GaugeKind> gauge = gaugeNamed(name))
        return ContainerState::read(compiler, *m_environment, *this).gauge(*gauge).now;
    return RecordObject(*m_environment, tables::items, item).member(compiler, name);
}

Term Gear::total(Compiler& c, const FieldId& id) const {
    const auto own = [&] { return *RecordObject(*m_environment, tables::items, item).member(c, id.text()); };
    std::vector<std::pair<RecordId, Stored>> changes;
    for (const RecordId& upgrade : upgrades) {
        for (const Stored& change : m_environment->field(tables::upgrades, upgrade, "changes").entries()) {
            if (change["field"].text() == id.text())
                changes.emplace_back(upgrade, change);
        }
    }
    if (changes.empty())
        return own();

    const Term base = c.explain(title(), own);
    Term sum = base.isEmpty() ? Term(id.text() == u"wear_rate" ? 1.0 : 0.0) : c.toNumber(base, field(id).path().text());
    Term share = 1.0;
    Term factor = 1.0;
    for (const auto& entry : changes) {
        const Stored& change = entry.second;
        const Term amount = c.explain(m_environment->title(tables::upgrades, entry.first),
                                      [&] { return change["amount"].numberTerm(c); });
        const QString operation = change["operation"].text();
        Term& part = operation == u"add" ? sum : operation == u"percent" ? share : factor;
        part = c.apply(&part == &factor ? Op::Multiply : Op::Add, part, amount);
    }
    return c.apply(Op::Multiply, c.apply(Op::Multiply, sum, share), factor);
}

std::optional<double> Gear::number(Compiler& compiler, const FieldId& id) const {
    const Term term = total(compiler, id);
    if (term.isEmpty())
        return std::nullopt;
    if (!term.known() || !term.isNumeric())
        field(id).fail(fixedNumberCause());
    if (term.known()->number() < 0 && field(id).def().min == 0)
        field(id).fail(Tr::tr("upgrades make it negative"));
    return term.known()->number();
}

bool Gear::isBroken() const {
    if (container.isEmpty())
        return false;
    const Stored left = m_environment->field(tables::containers, container, fields::durability);
    return !left.isEmpty() && left.number() <= 0;
}

Term resistOf(Compiler& compiler, Environment& environment, const std::vector<Path>& records, const RecordId& type) {
    Term sum = 0.0;
    for (const Path& record : records) {
        const Stored resist = environment.field(record.table, record.record, fields::resists)[type.text()];
        if (!resist.isEmpty()) {
            const Term amount =
                compiler.explain(environment.title(record.table, record.record), [&] { return resist.term(compiler); });
            sum = compiler.apply(Op::Add, sum, amount);
        }
    }
    return sum;
}

std::vector<RecordId> gathered(Environment& environment, const std::vector<Path>& records, const FieldId& list) {
    std::vector<RecordId> ids;
    for (const Path& record : records) {
        for (const RecordId& id : environment.field(record.table, record.record, list).references()) {
            if (std::ranges::count(ids, id) == 0)
                ids.push_back(id);
        }
    }
    return ids;
}

} // namespace steelyard
