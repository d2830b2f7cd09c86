#pragma once

#include "model/project/snapshot.h"

#include <map>

namespace steelyard {

/// The text form is a folder of JSON for git: a manifest, and a file for each table that holds or has held anything.
Result<Snapshot> readTextForm(const QString& folder);

/// Rewrites the files of the tables that differ between `before`, which the folder holds, and `after`.
Result<void> updateTextForm(const QString& folder, const Snapshot& before, const Snapshot& after);
/// Never overwrites.
Result<void> createTextForm(const QString& folder, const Snapshot& content);

/// The content of each file, with the project's own fields under tables::project.
using TextFiles = std::map<TableId, Data>;
TextFiles toTextFiles(const Snapshot& snapshot);
Result<Snapshot> fromTextFiles(const TextFiles& files, const Snapshot& old);
/// The text form keeps the order of records but not its numbers. Reusing the old ones keeps them out of a diff.
Snapshot withOrderOf(const Snapshot& old, const Snapshot& loaded);

inline const QString manifestName = QStringLiteral("steelyard.project.json");

} // namespace steelyard
