#include "model/game/content_objects.h"

#include "model/base/tr.h"
#include "model/game/derived.h"
#include "model/game/record_scope.h"
#include "model/game/row_names.h"
#include "model/game/table_rows.h"
#include "model/project/builtin_ids.h"
#include "model/project/value_text.h"

namespace steelyard {

std::optional<Term> TableObject::member(Compiler& /*compiler*/, const QString& name) const {
    if (!m_environment.hasRecord(m_table, RecordId(name)))
        return std::nullopt;
    return makeObject<RecordObject>(m_environment, m_table, RecordId(name));
}

std::optional<QString> TableObject::identity() const {
    return showsDrafts() ? path() + u'+' : path();
}

bool TableObject::keepsSummaries() const {
    constexpr std::size_t fewRecords = 16;
    // A simulation's names could get into any formula on the way.
    const Table* table = m_environment.snapshot().table(m_table);
    return m_environment.context.empty() && table && table->records().size() > fewRecords;
}

SummaryPtr TableObject::summary(const QString& question, const MakeSummary& make) const {
    return m_environment.summary(*identity() + u'\n' + question, make);
}

std::optional<std::vector<Term>> TableObject::elements(Compiler& /*compiler*/) const {
    return showsDrafts() ? withDrafts() : records(m_environment.finishedMembers(m_table));
}

std::optional<Term> TableObject::row(Compiler& /*compiler*/, int number) const {
    return rowAt(m_environment, m_table, number);
}

std::vector<Term> TableObject::withDrafts() const {
    return records(m_environment.members(m_table));
}

std::vector<Term> TableObject::records(std::vector<RecordId> ids) const {
    std::vector<Term> terms;
    terms.reserve(ids.size());
    for (RecordId& id : ids)
        terms.push_back(makeObject<RecordObject>(m_environment, m_table, std::move(id)));
    return terms;
}

std::optional<Term> RecordObject::valueOf(Compiler& compiler, const FieldId& field) const {
    if (field == fields::id)
        return m_record.text();
    if (m_environment.fieldDef(m_table, field))
        return m_environment.field(m_table, m_record, field).term(compiler);
    if (const FieldDef* def = m_environment.snapshot().table(m_table)->schema().derivedField(field))
        return derived(compiler, *def);
    if (fields::isOfPlace(field))
        return memberOfPlace(m_environment, place(), field);
    return rowName(compiler, m_environment, place(), field.text());
}

std::optional<Term> RecordObject::rowsThrough(Compiler& /*compiler*/, const Object* last) const {
    return rowsFrom(m_environment, place(), last);
}

std::optional<Term> RecordObject::memberTitled(Compiler& compiler, const QString& title) const {
    const FieldDef* found = nullptr;
    for (const FieldDef& def : m_environment.snapshot().table(m_table)->schema().fields) {
        // The designer's own come before a built-in one of that title.
        if ((!found || found->builtIn) && def.title().compare(title, Qt::CaseInsensitive) == 0)
            found = &def;
    }
    return found ? valueOf(compiler, found->id) : std::nullopt;
}

Term RecordObject::derived(Compiler& compiler, const FieldDef& def) const {
    if (!def.readsResults)
        return derivedValue(compiler, m_environment, {m_table, m_record, def.id});
    if (!m_environment.studies() || !compiler.scope().mayReadResults())
        compiler.fail(resultsForbiddenCause());
    ++compiler.resultsRead;
    return m_environment.studies()->result(compiler, m_environment, {m_table, m_record, def.id});
}

std::optional<Term> RecordObject::call(Compiler& compiler, std::span<const Term> arguments) const {
    if (m_table != tables::formulas)
        return std::nullopt;
    const auto formula = m_environment.record<NamedFormulaFields>(m_record);
    const std::vector<QString> names = formula[&NamedFormulaFields::parameters].entries();
    if (arguments.size() != names.size())
        compiler.fail(Tr::tr("write it as %1")
                          .arg(m_record.text() + u'(' + QStringList(names.begin(), names.end()).join(", ") + u')'));
    Compiler::Bindings parameters;
    for (const Term& argument : arguments)
        parameters.push_back({names[parameters.size()], argument});
    return formula[&NamedFormulaFields::text].term(compiler, std::move(parameters));
}

std::optional<Term> RecordObject::settle(Compiler& compiler) const {
    return m_table == tables::constants ? valueOf(compiler, fields::value) : std::nullopt;
}

QString CompositeObject::text() const {
    if (m_stored.isEmpty())
        return m_stored.def().type == FieldType::List ? QStringLiteral("[]") : QStringLiteral("{}");
    return valueText(m_stored.data());
}

std::optional<Term> CompositeObject::member(Compiler& compiler, const QString& name) const {
    const FieldDef& def = m_stored.def();
    if (!def.inside(name) || (def.type == FieldType::List && !m_stored.has(name)) ||
        (!def.keyTable.isEmpty() && !m_environment.hasRecord(def.keyTable, RecordId(name))))
        return std::nullopt;
    return m_stored[name].term(compiler);
}

std::optional<std::vector<Term>> CompositeObject::elements(Compiler& compiler) const {
    const FieldDef& def = m_stored.def();
    if (def.type == FieldType::SubRecord)
        return std::nullopt;
    std::vector<Term> terms;
    for (const Stored& entry : m_stored.entries()) {
        if (def.type == FieldType::List)
            terms.push_back(entry.term(compiler));
        else if (def.keyTable.isEmpty())
            terms.emplace_back(entry.key());
        else
            terms.push_back(makeObject<RecordObject>(m_environment, def.keyTable, RecordId(entry.key())));
    }
    return terms;
}

Term recordList(Environment& environment, const QString& path, const TableId& table, const std::vector<RecordId>& ids) {
    std::vector<Term> records;
    records.reserve(ids.size());
    for (const RecordId& id : ids)
        records.push_back(makeObject<RecordObject>(environment, table, id));
    return makeObject<ListObject>(path, std::move(records));
}

Term lendByRecord(Environment& environment, const QString& path, const TableId& table,
                  std::function<Term(Compiler&, const RecordId&)> valueOf) {
    return makeObject<LentObject>(
        path, [&environment, table, valueOf = std::move(valueOf)](Compiler& compiler, const QString& name) {
            return environment.hasRecord(table, RecordId(name)) ? std::optional(valueOf(compiler, RecordId(name)))
                                                                : std::nullopt;
        });
}

Term lendMap(const QString& name, const StoredMap<StoredFormula>& map) {
    return makeObject<LentObject>(name,
                                  [map](Compiler& compiler, const QString& key) { return map[key].term(compiler); });
}

Term ruleTerm(Compiler& compiler, Environment& environment, const StoredReference& reference,
              Compiler::Bindings* namedSteps) {
    const auto rule = environment.record<NamedFormulaFields>(reference.id());
    if (!rule[&NamedFormulaFields::parameters].entries().empty())
        reference.fail(Tr::tr("a formula that is used as a rule takes no parameters"));
    const StoredFormula text = rule[&NamedFormulaFields::text];
    if (text.isEmpty())
        text.fail(Tr::tr("a value is needed here"));
    return text.term(compiler, {}, namedSteps);
}

} // namespace steelyard
