#pragma once

#include "model/project/snapshot.h"

namespace steelyard {

/// Adds a slider for a number, unless it has one.
Result<Snapshot> pinSlider(const Snapshot& snapshot, const Path& number);

} // namespace steelyard
