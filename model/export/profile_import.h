#pragma once

#include "model/export/profile.h"
#include "model/simulation/evaluator.h"

namespace steelyard {

struct ReadBack {
    Snapshot after;
    QStringList paths; ///< Of the files that were read.
    int added = 0;
    int changed = 0;
    QStringList notes; ///< The values that the project would not write as the files have them.

    QString summary() const;
};

/// Runs a profile in reverse on one of its files, or on a folder of them. A key that a file lacks changes nothing.
/// Refused, with every bad value named, if it would bring new errors. Throws Cancelled.
Result<ReadBack> readBack(Evaluator& evaluator, const Snapshot& snapshot, const Profile& profile, const QString& path);

/// The folder that an export would write such a file or folder to.
QString folderOfRead(const Profile& profile, const QString& path);

} // namespace steelyard
