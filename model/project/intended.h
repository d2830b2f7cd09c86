#pragma once

#include "model/project/snapshot.h"

namespace steelyard {

// The findings that the designer has accepted. They are kept with the project's name and not in their records, so that
// no export holds them.

/// `what` tells a record's findings apart.
bool isIntended(const Snapshot& snapshot, const Path& record, const QString& what);
Snapshot withIntended(const Snapshot& snapshot, const Path& record, const QString& what, bool isAccepted);
/// For a record that is renamed or, with no `to`, removed.
Snapshot withIntendedMoved(const Snapshot& snapshot, const Path& record, const RecordId& to);

} // namespace steelyard
