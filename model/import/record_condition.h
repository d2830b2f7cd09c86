#pragma once

#include "model/base/cancel.h"
#include "model/project/snapshot.h"

namespace steelyard {

/// For each record of a table, whether a condition on its fields holds. A stat's column is named as `stats.speed` or
/// `speed`. A record whose values do not allow an answer does not count, unless that goes for all of them. Throws
/// Cancelled.
Result<std::vector<bool>> recordsWhere(const Snapshot& snapshot, const TableId& table, const QString& condition,
                                       const StopToken& stop = {});

} // namespace steelyard
