#pragma once

#include "model/project/snapshot.h"

namespace steelyard {

/// What a record that the designer adds begins with. A fight goes by the stat that the project's first fight goes by,
/// and the very first by a stat that is named like speed.
Data startingFields(const Snapshot& snapshot, const TableId& table);

} // namespace steelyard
