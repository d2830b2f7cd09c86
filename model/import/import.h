#pragma once

#include "model/import/import_columns.h"
#include "model/import/live_formulas.h"
#include "model/simulation/sampling.h"

namespace steelyard {

struct ImportRequest {
    std::vector<TableImport> tables;
    /// Those that were found and are not wanted. What else lies on their sheets comes only as far as formulas need it.
    std::vector<BlockLayout> leftOut;
    bool isPartial = false;   ///< The same goes for all sheets.
    bool keepsFaults = false; ///< Stores a bad cell as it is, flagged, instead of refusing the import.
};

/// What an import does to one table.
struct TableReport {
    std::shared_ptr<const SourceTable> source;
    TableId table;
    ColumnPlans plans;
    std::vector<RecordId> ids; ///< For each row.
    int added = 0;
    int changed = 0;
    int unchanged = 0;
    QStringList cleared; ///< The paths of the values that empty cells take away.
    std::vector<BadCell> faults;
    QStringList notes;
    bool isNeedless = false; ///< It is of a workbook's loose cells, and there are none.

    QString summary() const;
};

struct ImportOutcome {
    Result<Snapshot> after;          ///< A failure lists the bad cells, and nothing is imported.
    std::vector<TableReport> tables; ///< One for each that was asked for, and then the loose cells of each workbook.
    FormulaReport formulas;
};

/// Each block into the table that has its name, and settings into the constants. Two blocks of one file get two tables.
std::vector<TableImport> proposeTables(const Snapshot& snapshot, const SourceFiles& source,
                                       const std::vector<BlockLayout>& blocks);

/// Adds and updates records by id, and makes the tables and fields that are missing. A value that a record has already,
/// if only by inheritance, is left as it is. Throws Cancelled.
ImportOutcome planImport(const Snapshot& snapshot, const SourceFiles& source, const ImportRequest& request,
                         const Execution& execution = {});

} // namespace steelyard
