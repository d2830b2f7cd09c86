#pragma once

#include "model/content/snapshot.h"

namespace steelyard {

/// Renames a table, a record or a field (a path with no record), and carries the new id through every reference,
/// map key and formula. Refuses an id that would change what some formula means.
Result<Snapshot> rename(const Snapshot& snapshot, const Path& target, const QString& newId);

} // namespace steelyard
