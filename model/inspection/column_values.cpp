#include "model/inspection/column_values.h"

#include "model/game/record_scope.h"
#include "model/project/binder.h"
#include "model/project/builtin_ids.h"
#include "model/project/value_check.h"
#include "model/simulation/evaluator.h"

namespace steelyard {
namespace {

/// The formula needs more of a record than its numbers.
Failure needsRecord() {
    return {ErrorKind::Limit, {}};
}

/// Stands for any record of a table: its numbers are read when the program runs.
class AnyRecordScope final : public Scope {
public:
    AnyRecordScope(Environment& environment, const Table& table)
        : m_snapshot(environment.snapshot()), m_table(table), m_outer(environment, {}, &m_site) {}

    mutable std::vector<const FieldDef*> inputs;

    Term inlined(Compiler& compiler, const QString& formula) const {
        const ParsedFormula parsed = m_snapshot.parse(formula);
        if (!parsed)
            throw needsRecord();
        return compiler.guardCycle(formula, [&] { return compiler.inlineFormula(**parsed, {}, *this); });
    }

    std::optional<Term> lookUp(Compiler& compiler, const QString& name) const override {
        const FieldDef* own = m_table.schema().field(FieldId(name));
        if (name == u"this" || name == fields::id.text() || (!own && fields::isOfPlace(FieldId(name))))
            throw needsRecord();
        if (!own || !isOwnFieldInScope(m_snapshot, {m_table.id()}, *own, {}))
            return m_outer.lookUp(compiler, name);
        if (own->type == FieldType::Computed) {
            // Columns that each read several others would be written out over and over.
            constexpr int mostInlined = 200;
            if (++m_inlined > mostInlined)
                throw needsRecord();
            return inlined(compiler, own->formula);
        }
        if (!own->isNumeric() && own->type != FieldType::Formula)
            throw needsRecord();
        inputs.push_back(own);
        return compiler.load(Frame{}, static_cast<int>(inputs.size()) - 1);
    }

    std::optional<Term> lookUpHiddenTable(const QString& name) const override {
        if (isHiddenTable(m_snapshot, {m_table.id()}, name, {}))
            throw needsRecord();
        return std::nullopt;
    }
    std::optional<Term> lookUpFunction(const QString& name) const override { return m_outer.lookUpFunction(name); }
    bool mayReadResults() const override { return false; }
    Term vary(Compiler& /*compiler*/, const std::vector<Variation>& /*variations*/,
              const std::function<Term()>& /*body*/) const override {
        throw needsRecord();
    }

private:
    const Snapshot& m_snapshot;
    const Table& m_table;
    FieldDef m_site{.type = FieldType::Computed};
    RecordScope m_outer;
    mutable int m_inlined = 0;
};

struct ColumnProgram {
    Program program;
    std::vector<const FieldDef*> inputs;
};

std::optional<ColumnProgram> compileForAnyRecord(const Snapshot& snapshot, const Table& table, const QString& formula,
                                                 const StopToken& stop) {
    try {
        Environment environment(snapshot);
        const AnyRecordScope scope(environment, table);
        Compiler compiler(stop);
        const Term result = scope.inlined(compiler, formula);
        return result.isNumeric() ? std::optional(ColumnProgram{compiler.finish(result), scope.inputs}) : std::nullopt;
    } catch (const Failure&) {
        return std::nullopt;
    }
}

/// Nothing unless all goes well, which leaves the record to the evaluator.
std::optional<Value> runFor(const ColumnProgram& compiled, Machine& machine, const Table& table, const Record& record,
                            std::vector<double>& numbers) {
    if (record[fields::draft].isTrue())
        return std::nullopt;
    numbers.clear();
    for (const FieldDef* def : compiled.inputs) {
        const Data value = table.value(record, *def);
        if (!value.isNumber() || std::abs(value.number()) > 0x1p52 || valueFault(*def, value))
            return std::nullopt;
        numbers.push_back(value.number());
    }
    try {
        const int end = static_cast<int>(compiled.program.code.size());
        if (!table.lineageFault(record).isEmpty() || machine.advance(0, end, {numbers.data()}, nullptr) != end)
            return std::nullopt;
        return machine.valueOf(compiled.program.result);
    } catch (const Failure&) {
        return std::nullopt;
    }
}

} // namespace

std::vector<std::optional<Value>> columnValues(const Snapshot& snapshot, const TableId& tableId, const QString& formula,
                                               const StopToken& stop) {
    constexpr std::size_t batch = 2048;
    const Table& table = *snapshot.table(tableId);
    const std::optional<ColumnProgram> compiled = compileForAnyRecord(snapshot, table, formula, stop);
    std::vector<std::optional<Value>> values(table.records().size());
    const auto batches = static_cast<std::int64_t>((values.size() + batch - 1) / batch);
    forEachInParallel(batches, {.stop = stop}, [&](int /*worker*/, std::int64_t index) {
        std::optional<Machine> machine = compiled ? std::optional(Machine(compiled->program)) : std::nullopt;
        std::vector<double> numbers;
        Evaluator evaluator(std::make_shared<SimulationCache>(), {}, {1, stop});
        for (std::size_t i = index * batch; i < std::min(values.size(), (index + 1) * batch); ++i) {
            const Record& record = *table.records()[i];
            if (values[i] = machine ? runFor(*compiled, *machine, table, record, numbers) : std::nullopt; values[i])
                continue;
            if (const auto answer = evaluator.evaluate(
                    snapshot, {.formula = formula, .mayRoll = false, .subject = {tableId, record.id}}))
                values[i] = answer->value;
        }
    });
    return values;
}

} // namespace steelyard
