#include "model/exchange/game_data.h"

#include "model/analysis/evaluator.h"
#include "model/base/cancel.h"
#include "model/base/number_text.h"
#include "model/content/builtin_ids.h"
#include "model/content/item_kinds.h"
#include "model/content/validation.h"
#include "model/content/value_text.h"

namespace steelyard {
namespace {

/// The schema's fields in order, without the empty ones, and then whatever else is stored.
Data::Map completedFields(const std::vector<FieldDef>& defs, const Data& stored,
                          const std::function<Data(const FieldDef&)>& valueOf) {
    Data::Map entries;
    for (const FieldDef& def : defs) {
        if (Data value = valueOf(def); !value.isEmpty())
            entries.emplace_back(def.id.text(), std::move(value));
    }
    for (const auto& entry : stored.map()) {
        if (std::ranges::count(defs, FieldId(entry.first), &FieldDef::id) == 0)
            entries.push_back(entry);
    }
    return entries;
}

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

} // namespace

Data completed(const FieldDef& def, const Data& value) {
    if (def.type == FieldType::Formula && value.isText())
        return parseNumber(value.text()).value_or(value);
    if (def.type == FieldType::Integer && value.isNumber() && !value.isInteger())
        return Data::fromNumber(value.number());
    if (def.type == FieldType::List && (value.isList() || value.isEmpty())) {
        Data::List entries;
        for (const Data& entry : value.list())
            entries.push_back(completed(def.element(), entry));
        return entries;
    }
    if (!value.isMap() || !def.isComposite())
        return value;
    if (def.type == FieldType::SubRecord) {
        return completedFields(def.parts, value, [&value](const FieldDef& part) {
            const Data& own = value[part.id.text()];
            return completed(part, own.isEmpty() ? part.defaultValue : own);
        });
    }
    Data::Map entries = value.map();
    for (auto& entry : entries)
        entry.second = completed(def.element(), entry.second);
    return entries;
}

Result<Data> resolveRecord(const Snapshot& snapshot, const Table& table, const Record& record) {
    // An unfinished chart is no reason to keep the game from its data.
    if (table.schema().group != TableGroup::Studies) {
        if (const std::optional<Problem> problem = firstError(snapshot, table, record))
            return Failure{problem->text()};
    }
    std::optional<FormulaError> error;
    Data::Map entries = completedFields(table.schema().fields, record.fields, [&](const FieldDef& def) -> Data {
        if (def.id == fields::basedOn || def.id == fields::draft)
            return {};
        if (table.id() == tables::items && table.inheritedValue(record, def).isEmpty() &&
            !kindHasField(snapshot, RecordId(table.value(record, fields::kind).text()), def))
            return {};
        if (def.type == FieldType::Variant)
            return completed(table.specialise(record, def), table.value(record, def));
        if (def.type != FieldType::Computed)
            return completed(def, table.value(record, def));
        const Evaluated<Answer> answer = Evaluator().valueAt(snapshot, {table.id(), record.id, def.id});
        if (!answer && !error)
            error = answer.error();
        return answer ? toData(answer->value) : Data();
    });
    if (error)
        return Failure{error->text()};
    entries.emplace(entries.begin(), fields::id.text(), record.id.text());
    return Data(std::move(entries));
}

Result<ExportedTable> resolveTable(const Snapshot& snapshot, const TableId& tableId, const std::stop_token& stop) {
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
