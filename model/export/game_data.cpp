#include "model/export/game_data.h"

#include "model/base/cancel.h"
#include "model/game/gear_fields.h"
#include "model/game/item_kinds.h"
#include "model/project/builtin_ids.h"
#include "model/project/cell_formula.h"
#include "model/project/completed_value.h"
#include "model/project/validation.h"
#include "model/project/value_text.h"
#include "model/simulation/evaluator.h"

namespace steelyard {
namespace {

/// A fault counts if the record ends up with the faulty value, as its own or by inheritance.
std::optional<Problem> firstError(const Snapshot& snapshot, const Table& table, const Record& record) {
    const std::vector<const Record*> lineage = table.lineage(record);
    for (auto source = lineage.begin(); source != lineage.end(); ++source) {
        for (const Problem& problem : validateRecord(snapshot, table, **source)) {
            const FieldDef* def = table.schema().field(problem.place.field);
            if (problem.severity != Severity::Error || !def)
                continue;
            const auto overrides = [&](const Record* nearer) {
                const Data& own = (*nearer)[def->id];
                const bool byKey = def->type == FieldType::Map && !problem.place.keys.isEmpty();
                return def->inherited && !(byKey ? own[problem.place.keys.front()] : own).isEmpty();
            };
            if (std::none_of(lineage.begin(), source, overrides))
                return problem;
        }
    }
    return std::nullopt;
}

Data withFormulasWorkedOut(const Snapshot& snapshot, const Path& path, const FieldDef& def, const Data& value) {
    if (def.type == FieldType::Computed || holdsCellFormula(def, value))
        return toData(orThrow(Evaluator().valueAt(snapshot, path)).value);
    if (!def.isComposite() || !hasCellFormulaInside(value))
        return value;
    Data::List entries = value.list();
    for (std::size_t i = 0; i < entries.size(); ++i)
        entries[i] = withFormulasWorkedOut(snapshot, path.entry(i), def.element(), entries[i]);
    Data whole = value.isList() ? Data(entries) : value;
    for (const auto& [key, entry] : value.map()) {
        if (const FieldDef* inner = def.inside(key))
            whole = whole.with(key, withFormulasWorkedOut(snapshot, path / key, *inner, entry));
    }
    return whole;
}

} // namespace

Result<Data> finalValue(const Snapshot& snapshot, const Path& path, const FieldDef& def, const Data& value) {
    return catching([&] {
        const Data plain = withFormulasWorkedOut(snapshot, path, def, value);
        // A formula's text result is text, and no formula in its turn.
        return isCellFormula(value) ? plain : completed(snapshot, def, plain);
    });
}

Result<Data> resolveRecord(const Snapshot& snapshot, const Table& table, const Record& record) {
    // An unfinished chart is no reason to keep the game from its data.
    if (table.schema().group != TableGroup::Studies) {
        if (const std::optional<Problem> problem = firstError(snapshot, table, record))
            return Failure{problem->text()};
    }
    std::optional<Failure> error;
    Data::Map entries = completedFields(table.schema().fields, record.fields, [&](const FieldDef& def) -> Data {
        if (def.id == fields::basedOn || def.id == fields::draft)
            return {};
        if (def.exportedOnceSet && table.inheritedValue(record, def).isEmpty())
            return {};
        if (table.id() == tables::items && table.inheritedValue(record, def).isEmpty() &&
            !kindHasField(snapshot, RecordId(table.value(record, idOf(&ItemFields::kind)).text()), def))
            return {};
        const Path path{table.id(), record.id, def.id};
        const Result<Data> value =
            def.type == FieldType::Variant
                ? finalValue(snapshot, path, table.specialise(record, def), table.value(record, def))
                : finalValue(snapshot, path, def, table.value(record, def));
        if (!value && !error)
            error = value.error();
        return value ? *value : Data();
    });
    if (error)
        return Failure{error->text()};
    entries.emplace(entries.begin(), fields::id.text(), record.id.text());
    return Data(std::move(entries));
}

Result<ExportedTable> resolveTable(const Snapshot& snapshot, const TableId& tableId, const StopToken& stop) {
    const Table* table = snapshot.table(tableId);
    if (!table || table->schema().group == TableGroup::Hidden)
        return noSuchTable(tableId);
    ExportedTable exported{tableId};
    for (const RecordPtr& record : table->records()) {
        throwIfCancelled(stop);
        if ((*record)[fields::draft].isTrue())
            continue;
        Result<Data> resolved = resolveRecord(snapshot, *table, *record);
        if (!resolved)
            return resolved.error();
        exported.records.push_back(std::move(*resolved));
    }
    return exported;
}

} // namespace steelyard
