#pragma once

#include "model/import/cell_reading.h"
#include "model/import/record_ids.h"
#include "model/project/snapshot.h"

namespace steelyard {

/// What the designer has said about one column. Whatever is left out is guessed.
struct ColumnChoice {
    QString field; ///< An existing field, a place in one such as `stats.health`, or the id of a new field.
    std::optional<FieldType> type;
    bool isSkipped = false;
    bool avoidsBuiltIn = false; ///< Its values do not fit the built-in field of its name.
    bool keepsCells = false;    ///< A new field holds them just as they are.
    TableId linksTo;            ///< A new field holds the records of that table which its cells name.
};

struct TableImport {
    BlockLayout block;
    TableId table;
    std::optional<QString> idColumn;
    QHash<QString, ColumnChoice> columns; ///< By header.
    std::optional<QChar> decimalMark;
};

enum class ColumnUse { Id, Field, NewField, Skipped };

struct ColumnPlan {
    ColumnUse use = ColumnUse::Skipped;
    QStringList place; ///< The field's id, and any keys inside it.
    FieldDef def;      ///< Of the value at that place.
    bool isRetyped = false;
    DecimalMarks marks;
};

struct ColumnPlans {
    std::vector<ColumnPlan> columns;
    IdPlan ids;
    QStringList notes;
};

/// Decides where each column goes in a table that exists.
Result<ColumnPlans> planColumns(const Snapshot& snapshot, const SourceTable& source, const TableImport& request);
/// With the fields that the plans add or change.
Result<Snapshot> withPlannedFields(const Snapshot& snapshot, const TableId& table, const ColumnPlans& plans);

/// Finds the field, or the entry of a map such as the stats, that a heading names, in any letter case and with or
/// without a unit.
class PlaceFinder {
public:
    PlaceFinder(const Snapshot& snapshot, const Table& table);
    /// Empty if there is none.
    QStringList placeNamed(const QString& heading) const;

private:
    const Table& m_table;
    QHash<QString, QStringList> m_byLooseName;
};

/// "Range (m)" gives "Range" and "m".
std::pair<QString, QString> nameAndUnit(const QString& heading);

/// The definition at a place in a table's records; null if there is none.
const FieldDef* defAt(const Table& table, const QStringList& place);
/// Whether the place is one entry of a list of plain values. Columns such as Move 1 and Move 2 fill such a list in
/// their order, with no gaps.
bool isListEntry(const Table& table, const QStringList& place);
/// As defAt(), and for such an entry too.
const FieldDef* columnDefAt(const Table& table, const QStringList& place);
/// The table whose id or label this is, or else an id for a new one.
TableId tableNamed(const Snapshot& snapshot, const QString& name);

/// Whether the import makes the records of this table that a file refers to, where a name is all that they need.
bool isMadeOnDemand(const TableId& table);

} // namespace steelyard
