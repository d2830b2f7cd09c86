#include "model/rules/stored.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/project/value_check.h"
#include "model/project/value_text.h"
#include "model/rules/content_objects.h"
#include "model/rules/record_scope.h"

namespace steelyard {

Stored::Stored(Environment& environment, Path path, std::shared_ptr<const FieldDef> def, Data data)
    : m_environment(&environment), m_path(std::move(path)), m_def(std::move(def)), m_data(std::move(data)) {
    if (const std::optional<QString> fault = valueFault(*m_def, m_data))
        fail(*fault);
}

Stored Stored::operator[](const QString& key) const {
    const FieldDef* inner = m_def->inside(key);
    if (!inner)
        fail(unknownMemberCause(m_path.text(), key));
    const Data& entry = m_data[key];
    const bool takesDefault = entry.isEmpty() && m_def->type == FieldType::SubRecord;
    return {*m_environment, m_path / key, {m_def, inner}, takesDefault ? inner->defaultValue : entry};
}

std::vector<Stored> Stored::entries() const {
    std::vector<Stored> entries;
    for (std::size_t position = 1; position <= m_data.list().size(); ++position)
        entries.push_back((*this)[QString::number(position)]);
    for (const auto& entry : m_data.map()) {
        entries.push_back((*this)[entry.first]);
        if (!m_def->keyTable.isEmpty() && !m_environment->hasRecord(m_def->keyTable, RecordId(entry.first)))
            entries.back().fail(noSuchRecord(m_def->keyTable, RecordId(entry.first)).text());
    }
    return entries;
}

void Stored::requireValue() const {
    if (isEmpty())
        fail(Tr::tr("a value is needed here"));
}

double Stored::number() const {
    requireValue();
    if (!m_data.isNumber())
        fail(Tr::tr("\"%1\" is not a number").arg(text()));
    if (m_data.isInteger() && (m_data.number() >= 0x1p63 || static_cast<qint64>(m_data.number()) != m_data.integer()))
        fail(Tr::tr("%1 is too large to calculate with exactly").arg(m_data.integer()));
    return m_data.number();
}

RecordId Stored::reference() const {
    requireValue();
    RecordId id(text());
    if (!m_environment->hasRecord(m_def->table, id))
        fail(noSuchRecord(m_def->table, id).text());
    return id;
}

Term Stored::term(Compiler& compiler, Compiler::Bindings parameters, Compiler::Bindings* namedSteps) const {
    compiler.explainOrigin([this] { return m_path.text(); });
    if (m_def->type == FieldType::Computed)
        return formulaTerm(compiler, m_def->formula, {}, nullptr);
    if (m_def->isComposite())
        return makeObject<CompositeObject>(*m_environment, *this);
    // A check box that was never touched looks the same as one that was cleared, so it reads the same.
    if (isEmpty())
        return m_def->type == FieldType::Boolean ? Term(false) : Term();
    if (m_data.isNumber())
        return number();
    if (m_data.isBoolean())
        return m_data.isTrue();
    if (m_def->type == FieldType::Reference)
        return makeObject<RecordObject>(*m_environment, m_def->table, reference());
    if (m_def->type == FieldType::Formula)
        return formulaTerm(compiler, text(), std::move(parameters), namedSteps);
    return valueText(m_data);
}

Term Stored::formulaTerm(Compiler& compiler, const QString& source, Compiler::Bindings parameters,
                         Compiler::Bindings* namedSteps) const {
    const QString origin = m_path.text();
    const ParsedFormula parsed = m_environment->snapshot().parse(source);
    if (!parsed) {
        Failure error = parsed.error();
        error.origin = origin;
        throw Failure(error);
    }
    const ScopedValue rolling(compiler.mayRoll, compiler.mayRoll && m_def->mayRoll);
    const bool isForCaller = m_path.table == tables::formulas && m_environment->reader;
    const ScopedValue reading(m_environment->reader, isForCaller ? m_environment->reader : &m_path);
    const RecordScope scope(*m_environment, m_path, m_def.get());
    // A rule for one fighter may lead to the same rule for another, which is no cycle.
    const Term* owner = m_def->contexts.empty() ? nullptr : m_environment->lent("owner");
    const QString name = owner && owner->object() ? origin + " (" + owner->object()->path() + u')' : origin;
    return compiler.guardCycle(
        name, [&] { return compiler.inlineFormula(**parsed, origin, scope, std::move(parameters), namedSteps); });
}

Term Stored::numberTerm(Compiler& compiler, Compiler::Bindings parameters) const {
    requireValue();
    const Term value = term(compiler, std::move(parameters));
    const QString origin = m_path.text();
    const ScopedValue at(compiler.place, {&origin});
    return compiler.toNumber(value, Tr::tr("the result"));
}

double Stored::fixedNumber(Compiler& compiler) const {
    const ScopedValue fixed(compiler.mayRoll, false);
    const Term value = numberTerm(compiler);
    if (!value.known())
        fail(fixedNumberCause());
    return value.known()->number();
}

std::vector<RecordId> Stored::references() const {
    std::vector<RecordId> ids;
    for (const Stored& entry : entries())
        ids.push_back(entry.reference());
    return ids;
}

Term Stored::conditionTerm(Compiler& compiler) const {
    return isEmpty() ? true : compiler.toTruth(numberTerm(compiler));
}

void Stored::fail(const QString& cause) const {
    throw Failure{ErrorKind::BadValue, cause, m_path.text()};
}

} // namespace steelyard
