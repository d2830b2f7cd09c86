#pragma once

#include "model/export/profile_export.h"

namespace steelyard {

/// A linked profile's files in the folder, patched with what the project has changed since they were last exchanged. A
/// file that is missing is written anew. Throws Cancelled.
Result<PreparedExport> prepareLinkedFiles(Evaluator& evaluator, const Snapshot& snapshot, const Profile& profile,
                                          const ExportPlace& place);

struct LinkedPlace {
    QString place; ///< `Sheet!B4`, or a file and a line.
    Path path;
};

/// Each value of the linked files, as they were last exchanged. Throws Cancelled.
Result<std::vector<LinkedPlace>> linkedPlaces(Evaluator& evaluator, const Snapshot& snapshot, const Profile& profile,
                                              const ExportPlace& place);

} // namespace steelyard
