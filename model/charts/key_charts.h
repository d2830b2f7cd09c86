#pragma once

#include "model/project/snapshot.h"

namespace steelyard {

/// The project with a few charts of its first studies, if it has hardly any of its own. They are never stored.
Snapshot withKeyCharts(const Snapshot& project);

} // namespace steelyard
