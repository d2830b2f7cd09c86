#pragma once

#include "model/project/snapshot.h"

namespace steelyard {

/// The usual results that take arguments, such as the tries for a drop or the gold that a journey earns, for a
/// drop-down. Each one's id is its formula.
std::vector<Option> calledResults(const Snapshot& snapshot);

} // namespace steelyard
