#pragma once

#include "model/import/source_table.h"
#include "model/project/editing.h"

#include <QSet>

namespace steelyard {

/// What `--id` takes to have the rows numbered.
inline const QString numberedRows = QStringLiteral("#");

struct IdPlan {
    qsizetype column = -1;      ///< -1 if the rows are numbered.
    bool isName = false;        ///< Whether the column holds the records' names too.
    bool makesIds = false;      ///< Whether "Great Axe" gives `great_axe`.
    bool allowsRepeats = false; ///< Whether a repeated or empty id gets a number, and is no fault.
    bool isSettled = false;     ///< By a link, so that no other column can be chosen.
};

/// `target` is the table that the records go to, if it is known.
Result<IdPlan> chooseIds(const SourceTable& source, const std::optional<QString>& given, const Table* target);

struct RowIds {
    std::vector<RecordId> ids; ///< Empty where a row has a fault.
    std::vector<BadCell> faults;
    QStringList notes;
};

/// For these rows, or with none, for all. `taken` has the ids that other rows have, and gets these.
RowIds idsOf(const SourceTable& source, const IdPlan& plan, const Table& target, QSet<RecordId>& taken,
             const std::optional<std::vector<int>>& rows = {});

/// The ids by which a workbook's cell would hide a table, or a word of the formulas.
QSet<RecordId> namesKeptFromConstants(const Snapshot& snapshot);

/// The column that is named as ids or names are; -1 if there is none.
qsizetype idColumnByHeading(const QStringList& header);
bool isNameHeading(const QString& heading);
/// A word that often heads a table's first column, such as `name` or `level`.
bool isHeadingWord(const QString& text);

} // namespace steelyard
