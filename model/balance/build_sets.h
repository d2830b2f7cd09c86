#pragma once

#include "model/balance/build_space.h"

namespace steelyard {

/// Options that may be worth more together than apart: for each choice, the picks that belong to the set.
using BuildSet = std::vector<std::vector<int>>;

/// Options of several choices that have something in common which a rule could count: a tag, the value of a field, a
/// formula, a word in the id or name, or a formula that names them all. The smallest sets come first.
std::vector<BuildSet> likelySets(const Snapshot& snapshot, const BuildSpace& space);

} // namespace steelyard
