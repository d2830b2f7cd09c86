#pragma once

#include "model/base/cancel.h"
#include "model/base/files.h"
#include "model/export/profile.h"

namespace steelyard {

/// Whole tables under their own field ids, with no profile.
struct ExportRequest {
    const ExportFormat* format = &jsonExport();
    std::vector<TableId> tables; ///< Empty for all.
    /// The file to write; with `split`, the folder.
    QString destination;
    bool split = false; ///< A file for each table, named after it.
};

/// The files, not yet written, so that they can be previewed and so that a fault leaves the old ones as they were.
/// Throws Cancelled.
Result<std::vector<FileContent>> prepareExport(const Snapshot& snapshot, const ExportRequest& request,
                                               const StopToken& stop = {});

/// Those that are missing on disk, or differ from what is there.
std::vector<FileContent> staleFiles(const std::vector<FileContent>& files);
/// Refuses to write over a project file, or over the files of a text-form project. Two programs that write to one
/// folder take turns; `check` runs once it is this one's.
Result<void> writeOutput(const std::vector<FileContent>& files, const QStringList& removed = {},
                         const std::function<Result<void>()>& check = {});

} // namespace steelyard
