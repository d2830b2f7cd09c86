#pragma once

#include "model/analysis/evaluator.h"
#include "model/base/files.h"
#include "model/exchange/profile.h"

namespace steelyard {

struct PreparedExport {
    std::vector<FileContent> files;
    QStringList warnings;
};

/// A profile's files inside `folder`, not yet written. `location` is the project's, where its baselines are. Throws
/// Cancelled.
Result<PreparedExport> prepareProfile(Evaluator& evaluator, const Snapshot& snapshot, const Profile& profile,
                                      const QString& folder, const QString& location);

/// Several profiles as one export, each into the folder that `folderFor` gives. No two may write the same file.
Result<PreparedExport> prepareProfiles(Evaluator& evaluator, const Snapshot& snapshot, const std::vector<RecordId>& ids,
                                       const std::function<QString(const Profile&)>& folderFor,
                                       const QString& location);

} // namespace steelyard
