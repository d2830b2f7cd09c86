#include "model/game/cell_values.h"

#include "model/base/scoped_value.h"
#include "model/game/record_scope.h"
#include "model/project/cell_formula.h"
#include "model/project/summary_store.h"
#include "model/project/value_check.h"

#include <QScopeGuard>

namespace steelyard {
namespace {

struct KeptCell : Summary {
    explicit KeptCell(Result<Value> cellValue) : value(std::move(cellValue)) {}

    Result<Value> value;
};

/// What a formula gives, as the place that holds it can have it.
Value fitted(const Stored& cell, Value value) {
    const FieldDef& def = cell.def();
    if (value.isBlank())
        return def.type == FieldType::Text ? Value(QString()) : Value(0.0);
    if (!def.isNumeric() && def.type != FieldType::Boolean)
        return value;
    if (value.isText() && value.text().isEmpty())
        return {};
    if (value.isNumeric() && value.isBoolean() != (def.type == FieldType::Boolean))
        value = calculate(value.isBoolean() ? Op::Add : Op::NotEqual, value, 0.0);
    const bool isAnyNumber = value.isNumeric() && def.type != FieldType::Integer && !def.min && !def.max;
    if (const std::optional<QString> fault = isAnyNumber ? std::nullopt : valueFault(def, toData(value)))
        cell.fail(*fault);
    return value;
}

} // namespace

Value CellValues::valueOf(Stored::Node& cell, const Compiler* reader) {
    constexpr int deepestExplained = 6;
    constexpr int mostExplained = 2000;
    constexpr int deepest = 120;
    if (cell.isUnderWay)
        failCycle(cell);
    std::optional<Compiler> alone;
    if (!reader)
        reader = m_innermost ? m_innermost : &alone.emplace();
    if (reader->isExplaining() && m_explainedDepth < deepestExplained && ++m_explained < mostExplained) {
        const ScopedValue deeper(m_explainedDepth, m_explainedDepth + 1);
        // Nothing can be put off past it, since its lines would be written twice.
        const ScopedValue<const Compiler*> top(m_innermost, nullptr);
        return orThrow(evaluated(cell, *reader, true));
    }
    if (!isCurrent(cell) && !takeKept(cell)) {
        if (!m_innermost)
            workOutFromTop(cell, *reader);
        else if (reader->depth() > deepest)
            throw PutOff{&cell};
        else
            workOut(cell, *reader, false);
    }
    if (m_environment.m_reads && cell.dependencies)
        m_environment.m_reads->add(cell.dependencies);
    return orThrow(*cell.value);
}

bool CellValues::isCurrent(const Stored::Node& cell) const {
    return cell.value && (!m_environment.m_reads || cell.dependencies || cell.workedOutIn == m_environment.m_recording);
}

bool CellValues::takeKept(Stored::Node& cell) const {
    const SummaryStore::Entry kept = m_environment.snapshot().cellValues().find(Stored(cell).pathText());
    if (!kept.summary || (m_environment.m_reads && !kept.dependencies))
        return false;
    cell.value = static_cast<const KeptCell&>(*kept.summary).value;
    cell.dependencies = kept.dependencies;
    return true;
}

void CellValues::workOutFromTop(Stored::Node& cell, const Compiler& outer) {
    const std::size_t first = m_underWay.size();
    const auto finishLast = [this] {
        m_underWay.back()->isUnderWay = false;
        m_underWay.pop_back();
    };
    const auto tidy = qScopeGuard([&] {
        while (m_underWay.size() > first)
            finishLast();
    });
    for (Stored::Node* next = &cell; next;) {
        try {
            workOut(*next, outer, next != &cell);
            next = m_underWay.size() > first ? m_underWay.back() : nullptr;
            if (next)
                finishLast();
        } catch (const PutOff& putOff) {
            next->isUnderWay = true;
            m_underWay.push_back(std::exchange(next, putOff.cell));
        }
    }
}

void CellValues::workOut(Stored::Node& cell, const Compiler& outer, bool mustKeep) {
    constexpr std::int64_t littleWork = 100;
    const std::int64_t before = m_work;
    if (!mustKeep) {
        cell.value = evaluated(cell, outer, false);
        cell.workedOutIn = m_environment.m_recording;
    }
    if (mustKeep || m_work - before > littleWork) {
        keep(cell, outer, !mustKeep);
        m_work = before;
    }
}

void CellValues::keep(Stored::Node& cell, const Compiler& outer, bool isWorkedOut) {
    if (m_environment.m_reads) {
        // The values that a plan has worked out for itself do not say what they read.
        auto& values = m_environment.m_known.values;
        const ScopedValue afresh(values, m_environment.planInputs ? QHash<KeptKey, KeptValuePtr>() : values);
        cell.dependencies = m_environment.recordApart([&] { cell.value = evaluated(cell, outer, false); });
    } else if (!isWorkedOut) {
        cell.value = evaluated(cell, outer, false);
    }
    Result<Value>& value = *cell.value;
    if (value)
        *value = value->untraced();
    // A record, or a list of them, belongs to this environment.
    if (!value || !value->object())
        m_environment.snapshot().cellValues().offer(Stored(cell).pathText(),
                                                    {std::make_shared<const KeptCell>(value), cell.dependencies});
}

Result<Value> CellValues::evaluated(Stored::Node& cell, const Compiler& outer, bool isExplained) {
    const Stored stored(cell);
    Compiler compiler(outer, isExplained);
    const ScopedValue<const Compiler*> inside(m_innermost, isExplained ? nullptr : &compiler);
    // It is the same for every reader, so it sees no simulation's names.
    const ScopedValue alone(m_environment.context, {});
    const ScopedValue reading(m_environment.reader, &stored.path());
    cell.isUnderWay = true;
    m_underWay.push_back(&cell);
    const auto done = qScopeGuard([&] {
        m_underWay.pop_back();
        cell.isUnderWay = false;
        m_work += compiler.work();
    });
    try {
        const RecordScope scope(m_environment, stored.path(), &cellFormulaSite());
        const Term term =
            compiler.inlineFormula(stored.parsed(formulaBehind(*cell.def, cell.data)), stored.pathText(), scope);
        if (!term.known())
            stored.fail(fixedNumberCause());
        return fitted(stored, *term.known());
    } catch (const Failure& failure) {
        if (failure.kind == ErrorKind::Limit)
            throw;
        return failure;
    }
}

void CellValues::failCycle(Stored::Node& cell) const {
    constexpr std::size_t mostNamed = 12;
    std::vector<QString> chain;
    for (auto link = std::ranges::find(m_underWay, &cell); link != m_underWay.end() && chain.size() < mostNamed; ++link)
        chain.push_back(Stored(**link).pathText());
    throw Failure{ErrorKind::Mistake, cycleCause(chain), Stored(*m_underWay.back()).pathText()};
}

} // namespace steelyard
