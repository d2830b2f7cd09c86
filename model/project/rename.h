#pragma once

#include "model/project/snapshot.h"

namespace steelyard {

/// Renames a table, a record or a field (a path with no record), and carries the new id through every reference,
/// map key and formula. Refuses an id that would change what some formula means.
Result<Snapshot> rename(const Snapshot& snapshot, const Path& target, const QString& newId);

/// For what has its new id already: carries it through the uses that still have the old one, as a merge in git may
/// leave them in another file.
Result<Snapshot> renameLeftUses(const Snapshot& snapshot, const Path& gone, const QString& newId);

Path renamedTarget(Path target, const QString& newId);
bool exists(const Snapshot& snapshot, const Path& target);

} // namespace steelyard
