#include "views/records/table_columns.h"

#include "model/base/tr.h"
#include "model/export/profile.h"
#include "model/game/item_kinds.h"
#include "model/game/labels.h"
#include "model/links/kit_link.h"
#include "model/links/new_link.h"
#include "views/editors/form_structure.h"
#include "views/kit/display_text.h"
#include "views/kit/record_look.h"

#include <span>

namespace steelyard {
namespace {

/// Nothing unless the place is a field, or one entry of a map.
std::optional<TableColumn> columnAt(const Snapshot& snapshot, const Table& table, const QStringList& place) {
    const FieldDef* def = table.schema().field(FieldId(place.value(0)));
    if (!def || place.size() > (def->type == FieldType::Map ? 2 : 1))
        return std::nullopt;
    const bool isEntry = place.size() == 2;
    const QString title = isEntry ? recordTitle(snapshot, {def->keyTable, RecordId(place.back())}) : def->title();
    const QString unit = isEntry ? unitAt(snapshot, {table.id(), {}, def->id, {place.back()}}) : def->unit;
    return TableColumn{def->id, place.value(1), unit.isEmpty() ? title : title + ", " + unit,
                       isEntry ? def->help : fieldHelp(*def)};
}

/// A link to a table that the game does not use. This is asked at each edit, so only the first records are read: a
/// later one's link could only be broken, and is listed as a problem.
bool hasNothingToOffer(const Snapshot& snapshot, const Table& table, const FieldDef& def) {
    const Table* offers = def.builtIn && def.type == FieldType::Reference ? snapshot.table(def.table) : nullptr;
    const auto first = std::span(table.records()).first(std::min<std::size_t>(table.records().size(), 1000));
    return offers && offers != &table && offers->records().empty() &&
           std::ranges::all_of(first, [&def](const RecordPtr& it) { return (*it)[def.id].isEmpty(); });
}

std::vector<QStringList> usualPlaces(const Snapshot& snapshot, const Table& table) {
    std::vector<QStringList> places;
    for (const FieldDef& def : table.schema().fields) {
        if (def.type == FieldType::Map && offersEveryKey(snapshot, def)) {
            for (const RecordPtr& key : snapshot.table(def.keyTable)->records())
                places.push_back({def.id.text(), key->id.text()});
        } else if (def.inGrid && someKindHasField(snapshot, def) && !hasNothingToOffer(snapshot, table, def)) {
            places.push_back({def.id.text()});
        }
    }
    return places;
}

} // namespace

QStringList TableColumn::place() const {
    QStringList keys{field.text(), key};
    keys.removeAll(QString());
    return keys;
}

std::vector<TableColumn> columnsOf(const Snapshot& snapshot, const TableId& tableId) {
    const Table* table = snapshot.table(tableId);
    if (!table)
        return {};
    std::vector<TableColumn> columns{
        {{}, {}, Tr::tr("Id"), Tr::tr("How formulas and the game's files refer to it. It can be renamed later.")}};
    QSet<QStringList> shown;
    const auto add = [&](const QStringList& place) {
        const std::optional<TableColumn> column =
            shown.contains(place) ? std::nullopt : columnAt(snapshot, *table, place);
        if (column) {
            columns.push_back(*column);
            shown.insert(place);
        }
        return column.has_value();
    };
    std::ranges::for_each(linkedPlaces(snapshot, tableId), add);
    // A kit names the game's own columns as added ones.
    const bool isLinked = columns.size() > 1 || hasKitLink(snapshot);
    std::ranges::for_each(isLinked ? std::vector<QStringList>() : usualPlaces(snapshot, *table), add);
    for (const ExtraColumn& extra : extraColumns(snapshot, tableId)) {
        if (!add(ownPlace(snapshot, tableId, extra.formula)))
            columns.push_back({.title = extra.formula, .help = "= " + extra.formula});
        columns.back().added = extra;
        columns.back().title = extra.title.isEmpty() ? columns.back().title : extra.title;
    }
    std::ranges::for_each(isLinked ? usualPlaces(snapshot, *table) : std::vector<QStringList>(), add);
    return columns;
}

} // namespace steelyard
