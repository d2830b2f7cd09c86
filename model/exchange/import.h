#pragma once

#include "model/combat/sampling.h"
#include "model/exchange/import_columns.h"
#include "model/exchange/source_file.h"

namespace steelyard {

struct ImportRequest {
    std::vector<TableImport> tables;
    std::optional<QChar> decimalMark;
    bool keepsFaults = false; ///< Stores a bad cell as it is, flagged, instead of refusing the import.
};

/// What an import does to one table.
struct TableReport {
    std::size_t source = 0;
    TableId table;
    bool isNewTable = false;
    ColumnPlans plans;
    int added = 0;
    int changed = 0;
    int unchanged = 0;
    std::vector<BadCell> faults;
    QStringList notes;

    QString summary() const;
};

struct ImportOutcome {
    Result<Snapshot> after; ///< A failure lists the bad cells, and nothing is imported.
    std::vector<TableReport> tables;
};

/// Every table of the file, each into the table that has its name.
std::vector<TableImport> allTablesOf(const Snapshot& snapshot, const SourceFile& file);
/// "line 3, column damage: …"
QString describeBadCell(const SourceTable& source, const BadCell& cell);

/// Adds and updates records by id, and makes the tables and fields that are missing. A value that a record has already,
/// if only by inheritance, is left as it is. Throws Cancelled.
ImportOutcome planImport(const Snapshot& snapshot, const SourceFile& file, const ImportRequest& request,
                         const Execution& execution = {});

} // namespace steelyard
