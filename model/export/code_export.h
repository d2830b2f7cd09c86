#pragma once

#include "model/export/profile_export.h"

namespace steelyard {

/// The rules as a source file at `path`, and beside it their self-test, its cases as JSON, and for C# the tables'
/// classes. The warnings name what is left out. Throws Cancelled.
Result<PreparedExport> prepareCode(Evaluator& evaluator, const Snapshot& snapshot, const ExportFormat& format,
                                   const QString& path);

/// Inside the folder of a profile of such a format.
Result<QString> codeFileOf(const Profile& profile);

/// As its language would have it: `Rules.cs`, `rules.lua`.
QString usualCodeFileName(const ExportFormat& format);

} // namespace steelyard
