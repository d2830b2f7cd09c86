#pragma once

#include "model/project/snapshot.h"

namespace steelyard {

struct Rename {
    Path target; ///< A table, a record, or a field (a path with no record).
    QString newId;
};

/// The renames that lead from one version towards another, to be made all at once: an id may pass from one thing to
/// another. More may show once they are made. Nothing records a rename, so only what is plainly the same counts.
std::vector<Rename> findRenames(const Snapshot& before, const Snapshot& after);

} // namespace steelyard
