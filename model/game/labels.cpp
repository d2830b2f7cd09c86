#include "model/game/labels.h"

#include "model/base/tr.h"
#include "model/game/character_fields.h"
#include "model/game/derived.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

const FieldDef* topField(const Snapshot& snapshot, const Path& path) {
    const Table* table = snapshot.table(path.table);
    const FieldDef* def = table ? table->schema().field(path.field) : nullptr;
    return def || !table ? def : table->schema().derivedField(path.field);
}

} // namespace

QString unitAt(const Snapshot& snapshot, const Path& path) {
    const FieldDef* def = topField(snapshot, path);
    if (def && def->keyTable == tables::stats && path.keys.size() == 1)
        return snapshot.value({tables::stats, RecordId(path.keys.front()), fields::unit}).text();
    const Result<Cell> cell = snapshot.cell(path);
    return cell ? cell->def.unit : QString();
}

QString describePath(const Snapshot& snapshot, const Path& path) {
    const auto titleOf = [&snapshot](const TableId& table, const RecordId& id) {
        const Record* record = snapshot.record(table, id);
        return record ? snapshot.table(table)->titleOf(*record) : id.text();
    };
    const Table* table = snapshot.table(path.table);
    if (!table)
        return path.text();
    QStringList words{path.record.isEmpty() ? table->schema().title() : titleOf(path.table, path.record)};
    const FieldDef* def = topField(snapshot, path);
    const bool goesWithoutSaying =
        (path.table == tables::constants && path.field == fields::value) ||
        ((path.field == idOf(&CharacterFields::stats) || path.field == derived::sheet) && !path.keys.isEmpty());
    if (!path.field.isEmpty() && !goesWithoutSaying)
        words << (def ? def->title() : path.field.text());
    for (const QString& key : path.keys) {
        const FieldDef* inner = def ? def->inside(key) : nullptr;
        if (!inner)
            words << key;
        else if (def->type == FieldType::List)
            words.back() += u' ' + key;
        else if (def->type == FieldType::SubRecord)
            words << inner->title();
        else
            words << titleOf(def->keyTable, RecordId(key));
        def = inner;
    }
    const QString unit = unitAt(snapshot, path);
    return words.join(" · ") + (unit.isEmpty() ? QString() : " (" + unit + u')');
}

QString firstOf(const QStringList& names, qsizetype most, const QString& separator) {
    const QString more = names.size() > most ? u' ' + Tr::tr("… and %1 more").arg(names.size() - most) : QString();
    return names.mid(0, most).join(separator) + more;
}

} // namespace steelyard
