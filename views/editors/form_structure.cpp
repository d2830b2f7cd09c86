#include "views/editors/form_structure.h"

#include "views/display_text.h"

namespace steelyard {
namespace {

void describeStructure(const Snapshot& snapshot, const Path& path, QStringList& lines) {
    const Result<Cell> cell = snapshot.cell(path);
    if (!cell)
        return;
    const FieldDef& def = cell->def;
    lines << path.text() + u'/' + QString::number(static_cast<int>(def.type)) + def.label + def.unit + fieldHelp(def) +
                 def.table.text() + (def.isComposite() && cell->value.isText() ? "!" : "");
    for (const Option& option : def.options)
        lines << option.id;
    for (std::size_t i = 0; def.type == FieldType::List && i < cell->value.list().size(); ++i)
        describeStructure(snapshot, path.entry(i), lines);
    for (const QString& key : def.type == FieldType::Map ? shownKeys(snapshot, *cell) : QStringList()) {
        lines << displayText(snapshot, {.type = FieldType::Reference, .table = def.keyTable}, key);
        describeStructure(snapshot, path / key, lines);
    }
    for (const FieldDef& part : def.parts) {
        if (def.type == FieldType::Record && isShown(snapshot, path, part))
            describeStructure(snapshot, path / part.id, lines);
    }
}

} // namespace

bool isShown(const Snapshot& snapshot, const Path& owner, const FieldDef& def) {
    if (def.shownFor.isEmpty() || def.shownFor.contains(snapshot.value(owner / def.selector).text()))
        return true;
    const Result<Cell> cell = snapshot.cell(owner / def.id);
    return cell && cell->isOwn;
}

bool offersEveryKey(const Snapshot& snapshot, const FieldDef& map) {
    constexpr std::size_t few = 24;
    const Table* keys = snapshot.table(map.keyTable);
    return keys && map.inGrid && keys->records().size() <= few;
}

QStringList shownKeys(const Snapshot& snapshot, const Cell& map) {
    QStringList keys;
    if (offersEveryKey(snapshot, map.def)) {
        for (const RecordPtr& record : snapshot.table(map.def.keyTable)->records())
            keys << record->id.text();
    }
    for (const auto& entry : map.value.map())
        keys << entry.first;
    keys.removeDuplicates();
    return keys;
}

Data newEntry(const Snapshot& snapshot, const FieldDef& def) {
    if (!def.defaultValue.isEmpty())
        return def.defaultValue;
    switch (def.type) {
    case FieldType::Boolean:
        return false;
    case FieldType::Text:
        return QString("");
    case FieldType::Choice:
        return def.options.front().id;
    case FieldType::Reference: {
        const Table* table = snapshot.table(def.table);
        return table && !table->records().empty() ? table->records().front()->id.text() : Data();
    }
    case FieldType::List:
        return Data::List{};
    case FieldType::Map:
    case FieldType::Record:
        return Data::Map{};
    default:
        return Data::fromNumber(std::max(0.0, def.min.value_or(0)));
    }
}

QStringList formStructure(const Snapshot& snapshot, const Path& record) {
    QStringList lines;
    const Record* found = snapshot.record(record.table, record.record);
    if (!found)
        return lines;
    const TableSchema& schema = snapshot.table(record.table)->schema();
    for (const FieldDef& def : schema.fields) {
        if (isShown(snapshot, record, def))
            describeStructure(snapshot, record / def.id, lines);
    }
    for (const auto& entry : found->fields.map()) {
        if (!schema.field(FieldId(entry.first)))
            lines << entry.first;
    }
    return lines;
}

} // namespace steelyard
