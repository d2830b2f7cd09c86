#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"
#include "model/project/cell_formula.h"
#include "model/project/shape.h"
#include "model/project/value_text.h"

namespace steelyard {
namespace {

Data resolvedRecord(const Table& table, const Record& record) {
    Data fields = Data(Data::Map{{"id", record.id.text()}});
    for (const FieldDef& def : table.schema().fields)
        fields = fields.with(def.id.text(), table.value(record, def));
    for (const auto& [key, value] : record.fields.map()) {
        if (fields[key].isEmpty())
            fields = fields.with(key, value);
    }
    return fields;
}

Data valueAt(const Reading& reading, const Snapshot& snapshot, const Path& path) {
    const Table* table = snapshot.table(path.table);
    if (table && path.record.isEmpty()) {
        Data::List ids;
        for (const RecordPtr& record : table->records())
            ids.emplace_back(record->id.text());
        return ids;
    }
    if (const Record* record = snapshot.record(path.table, path.record); record && path.field.isEmpty())
        return resolvedRecord(*table, *record);
    const Result<Cell> cell = snapshot.cell(path);
    if (cell && cell->def.type != FieldType::Computed && !holdsCellFormula(cell->def, cell->value))
        return cell->value;
    if (!cell && (!table || !memberShape(snapshot, {Shape::Kind::Record, path.table}, path.field.text()) ||
                  table->schema().field(path.field)))
        reading.fail(cell.error().text());
    return toData(reading.require(reading.evaluator().valueAt(snapshot, path)).value);
}

} // namespace

void runGet(Invocation& call) {
    Reading reading(call);
    QString text;
    bool wantsFormula = false;
    call.positional("PATH", Tr::tr("table.id.field; a record gives its fields and a table its ids, as JSON"), text);
    call.flag("--formula", Tr::tr("Print the formula behind the value, if there is one"), wantsFormula);
    call.parse();
    const Path path = require(parsePath(text));
    const Snapshot snapshot = reading.snapshot();
    const Result<Cell> cell = snapshot.cell(path);
    const QString formula = cell && wantsFormula ? formulaBehind(cell->def, cell->value) : QString();
    const Data value = formula.isEmpty() ? valueAt(reading, snapshot, path) : formula;
    if (reading.wantsJson())
        printJson(Data::Map{{"path", path.text()}, {"value", value}});
    else
        printLine(valueText(value));
}

} // namespace steelyard
