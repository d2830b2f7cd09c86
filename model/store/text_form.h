#pragma once

#include "model/content/snapshot.h"

namespace steelyard {

/// The text form is a folder of JSON for git: a manifest, and a file for each table that holds anything.
Result<Snapshot> readTextForm(const QString& folder);

/// Rewrites the files of the tables that differ between `before`, which the folder holds, and `after`.
Status updateTextForm(const QString& folder, const Snapshot& before, const Snapshot& after);
/// Never overwrites.
Status createTextForm(const QString& folder, const Snapshot& content);

/// Changes whenever a file of the text form does.
QByteArray textFormStamp(const QString& folder);

inline const QString manifestName = QStringLiteral("steelyard.project.json");

} // namespace steelyard
