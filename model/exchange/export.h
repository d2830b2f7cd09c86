#pragma once

#include "model/base/files.h"
#include "model/content/snapshot.h"

#include <stop_token>

namespace steelyard {

enum class ExportFormat { Json, Ini };

struct ExportRequest {
    ExportFormat format = ExportFormat::Json;
    std::vector<TableId> tables; ///< Empty for all.
    /// The file to write; with `split`, the folder.
    QString destination;
    bool split = false; ///< A file for each table, named after it.
};

QString exportSuffix(ExportFormat format);

/// The files, not yet written, so that they can be previewed and so that a fault leaves the old ones as they were.
/// Throws Cancelled.
Result<std::vector<FileContent>> prepareExport(const Snapshot& snapshot, const ExportRequest& request,
                                               const std::stop_token& stop = {});

/// Refuses to write over a project file, or over the files of a text-form project.
Status writeOutput(const std::vector<FileContent>& files);

} // namespace steelyard
