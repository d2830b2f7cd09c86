#pragma once

#include "model/content/snapshot.h"
#include "model/exchange/source_table.h"

namespace steelyard {

/// What the designer has said about one column. Whatever is left out is guessed.
struct ColumnChoice {
    QString field; ///< An existing field, a place in one such as `stats.health`, or the id of a new field.
    std::optional<FieldType> type;
    bool isSkipped = false;
};

struct TableImport {
    std::size_t source = 0; ///< Which of the file's tables.
    TableId table;
    std::optional<QString> idColumn;
    QHash<QString, ColumnChoice> columns; ///< By header.
};

enum class ColumnUse { Id, Field, NewField, Skipped };

struct ColumnPlan {
    ColumnUse use = ColumnUse::Skipped;
    QStringList place; ///< The field's id, and any keys inside it.
    FieldDef def;      ///< Of the value at that place.
    bool isRetyped = false;
};

struct ColumnPlans {
    std::vector<ColumnPlan> columns;
    qsizetype idColumn = 0;
    bool makesIdsFromNames = false;
    QStringList notes;
};

/// Decides where each column goes in a table that exists.
Result<ColumnPlans> planColumns(const Snapshot& snapshot, const SourceTable& source, const TableImport& request);

/// The field, or the entry of a map such as the stats, that a heading names, in any letter case and with or without a
/// unit. Empty if there is none.
QStringList placeNamed(const Snapshot& snapshot, const Table& table, const QString& heading);
/// The table whose id or label this is, or else an id for a new one.
TableId tableNamed(const Snapshot& snapshot, const QString& name);

/// Whether the import makes the records of this table that a file refers to, where a name is all that they need.
bool isMadeOnDemand(const TableId& table);

} // namespace steelyard
