#pragma once

#include "model/project/snapshot.h"

#include <functional>

namespace steelyard {

/// A value as the game gets it: with its defaults, an array for every list, and a number for plain arithmetic.
Data completed(const Snapshot& snapshot, const FieldDef& def, const Data& value);

/// The schema's fields in order, without the empty ones, and then whatever else is stored.
Data::Map completedFields(const std::vector<FieldDef>& defs, const Data& stored,
                          const std::function<Data(const FieldDef&)>& valueOf);

} // namespace steelyard
