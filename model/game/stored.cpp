#include "model/game/stored.h"

#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/game/content_objects.h"
#include "model/game/record_scope.h"
#include "model/project/builtin_ids.h"
#include "model/project/value_check.h"
#include "model/project/value_text.h"

#include <QStringBuilder>

namespace steelyard {

const Path& Stored::path() const {
    if (!m_node->path)
        m_node->path = Stored(*m_node->parent).path() / m_node->key;
    return *m_node->path;
}

const QString& Stored::pathText() const {
    if (m_node->pathText.isEmpty())
        m_node->pathText = path().text();
    return m_node->pathText;
}

const Data& Stored::data() const {
    if (PlanInputs* inputs = m_node->environment->planInputs)
        inputs->fixField(path());
    if (m_node->isFormula)
        m_node->environment->m_cells.valueOf(*m_node, nullptr).untraced();
    return held();
}

const Data& Stored::workedOut() const {
    // A plan that only asks what kind of value it is does not rest on the number.
    const Value value = m_node->environment->m_cells.valueOf(*m_node, nullptr);
    return m_node->valueAsData =
               value.traced() && !value.isBoolean() ? Data::fromNumber(value.currentNumber()) : toData(value);
}

Stored Stored::inside(const QString& key, const Data& value) const {
    const FieldDef* inner = def().inside(key);
    if (!inner)
        fail(unknownMemberCause(pathText(), key));
    const bool takesDefault = value.isEmpty() && def().type == FieldType::SubRecord;
    return m_node->environment->decode(
        {m_node->environment, inner, takesDefault ? inner->defaultValue : value, m_node, key});
}

Stored Stored::operator[](const QString& key) const {
    // Searching more than these would cost more than decoding again.
    constexpr std::size_t mostParts = 100;
    if (const auto known = std::ranges::find(m_node->parts, key, &Stored::key); known != m_node->parts.end())
        return *known;
    const Stored part = inside(key, m_node->data[key]);
    if (m_node->parts.size() < mostParts)
        m_node->parts.push_back(part);
    return part;
}

bool Stored::has(const QString& key) const {
    return !m_node->data[key].isEmpty();
}

bool Stored::hasEntries() const {
    return !m_node->data.list().empty() || !m_node->data.map().empty();
}

const std::vector<Stored>& Stored::entries() const {
    const bool isDecoded = !m_node->entries.empty();
    std::vector<Stored> decoded;
    for (std::size_t index = 0; !isDecoded && index < m_node->data.list().size(); ++index)
        decoded.push_back(inside(QString::number(index + 1), m_node->data.list()[index]));
    for (const auto& [key, value] : m_node->data.map()) {
        if (!isDecoded)
            decoded.push_back(inside(key, value));
        if (!def().keyTable.isEmpty() && !m_node->environment->hasRecord(def().keyTable, RecordId(key)))
            (*this)[key].fail(noSuchRecord(def().keyTable, RecordId(key)).text());
    }
    if (!isDecoded)
        m_node->entries = std::move(decoded);
    return m_node->entries;
}

QString Stored::text() const {
    return held().text();
}

bool Stored::isTrue() const {
    return held().isTrue();
}

bool Stored::isNumber() const {
    return held().isNumber();
}

void Stored::requireValue() const {
    if (isEmpty())
        fail(Tr::tr("a value is needed here"));
}

Value Stored::tracedNumber() const {
    if (!m_node->number.isEmpty())
        return m_node->number;
    requireValue();
    const Data value = held();
    if (!value.isNumber())
        fail(Tr::tr("\"%1\" is not a number").arg(text()));
    if (m_node->isFormula)
        return m_node->environment->m_cells.valueOf(*m_node, nullptr);
    if (!value.isExactNumber())
        fail(Tr::tr("%1 is too large to calculate with exactly").arg(value.integer()));
    PlanInputs* inputs = m_node->environment->planInputs;
    return m_node->number = inputs ? inputs->add(path(), value.number()) : value.number();
}

const RecordId& Stored::reference() const {
    requireValue();
    if (m_node->reference.isEmpty())
        m_node->reference = RecordId(text());
    if (!m_node->environment->hasRecord(def().table, m_node->reference))
        fail(noSuchRecord(def().table, m_node->reference).text());
    return m_node->reference;
}

std::vector<RecordId> Stored::references() const {
    std::vector<RecordId> ids;
    for (const Stored& entry : entries())
        ids.push_back(entry.reference());
    return ids;
}

Term Stored::term(Compiler& compiler, Compiler::Bindings parameters, Compiler::Bindings* namedSteps) const {
    compiler.explainOrigin([this] { return pathText(); });
    if (m_node->isFormula) {
        const Value value = m_node->environment->m_cells.valueOf(*m_node, &compiler);
        return value.isEmpty() && def().emptyIsBlank ? Value::blank() : value;
    }
    if (def().emptyIsBlank && isEmpty())
        return Value::blank();
    if (def().isComposite())
        return makeObject<CompositeObject>(*m_node->environment, *this);
    // A check box that was never touched looks the same as one that was cleared, so it reads the same.
    if (isEmpty())
        return def().type == FieldType::Boolean ? Term(false) : Term();
    if (isNumber())
        return tracedNumber();
    if (m_node->data.isBoolean())
        return isTrue();
    if (def().type == FieldType::Reference)
        return makeObject<RecordObject>(*m_node->environment, def().table, reference());
    if (def().type == FieldType::Formula)
        return formulaTerm(compiler, text(), std::move(parameters), namedSteps);
    return valueText(m_node->data.isText() ? m_node->data : data());
}

const Formula& Stored::parsed(const QString& source) const {
    if (!m_node->formula) {
        const ParsedFormula formula = m_node->environment->snapshot().parse(source);
        if (!formula) {
            Failure error = formula.error();
            error.origin = pathText();
            throw Failure(error);
        }
        m_node->formula = *formula;
    }
    return *m_node->formula;
}

Term Stored::formulaTerm(Compiler& compiler, const QString& source, Compiler::Bindings parameters,
                         Compiler::Bindings* namedSteps) const {
    Environment& environment = *m_node->environment;
    const QString& origin = pathText();
    const Formula& formula = parsed(source);
    const ScopedValue rolling(compiler.mayRoll, compiler.mayRoll && def().mayRoll);
    const bool isForCaller = path().table == tables::formulas && environment.reader;
    const ScopedValue reading(environment.reader, isForCaller ? environment.reader : &path());
    const RecordScope scope(environment, path(), &def());
    // A rule for one fighter may lead to the same rule for another, which is no cycle.
    const Term* owner = def().contexts.empty() ? nullptr : environment.lent(u"owner");
    const QString name = owner && owner->object() ? QString(origin % u" (" % owner->object()->path() % u')') : origin;
    return compiler.guardCycle(
        name, [&] { return compiler.inlineFormula(formula, origin, scope, std::move(parameters), namedSteps); });
}

Term Stored::numberTerm(Compiler& compiler, Compiler::Bindings parameters, Compiler::Bindings* namedSteps) const {
    requireValue();
    Term value = term(compiler, std::move(parameters), namedSteps);
    if (value.isNumeric())
        return value;
    const ScopedValue at(compiler.place, {&pathText()});
    return compiler.toNumber(value, Tr::tr("the result"));
}

double Stored::fixedNumber(Compiler& compiler) const {
    const ScopedValue fixed(compiler.mayRoll, false);
    const Term value = numberTerm(compiler);
    if (!value.known())
        fail(fixedNumberCause());
    return value.known()->number();
}

Term Stored::conditionTerm(Compiler& compiler) const {
    return isEmpty() ? true : compiler.toTruth(numberTerm(compiler));
}

void Stored::fail(const QString& cause) const {
    throw Failure{ErrorKind::BadValue, cause, pathText()};
}

} // namespace steelyard
