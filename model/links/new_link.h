#pragma once

#include "model/export/profile_memory.h"
#include "model/import/import.h"

namespace steelyard {

struct NewLink {
    Snapshot after;
    std::vector<NewMemory> memories; ///< To be stored before the project is changed.
};

/// Adds a profile that links the files of an import that has just led to `imported`. Throws Cancelled.
Result<NewLink> linkImport(const Snapshot& imported, const SourceFiles& source, const std::vector<TableReport>& reports,
                           const RecordId& id, const QString& location, const StopToken& stop = {});

/// The places in a table's records that linked files hold, in the order of their columns. Some may repeat or be empty.
std::vector<QStringList> linkedPlaces(const Snapshot& snapshot, const TableId& table);
/// Whether a link has this file or folder already.
bool isLinked(const Snapshot& snapshot, const QString& location, const QString& path);
/// Tells what an import into `before` means for the files that are linked already.
void addLinkNotes(const Snapshot& before, const QString& location, const QString& path,
                  std::vector<TableReport>& reports);

/// The key of a linked profile for a column.
Data linkedKeyFor(const Snapshot& snapshot, const TableId& table, const QString& heading, const ColumnPlan& plan);

} // namespace steelyard
