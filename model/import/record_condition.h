#pragma once

#include "model/project/snapshot.h"

#include <stop_token>

namespace steelyard {

/// For each record of a table, whether a condition on its fields holds. A stat's column is named as `stats.speed` or
/// `speed`. A record whose values do not allow an answer does not count, unless that goes for all of them. Throws
/// Cancelled.
Result<std::vector<bool>> recordsWhere(const Snapshot& snapshot, const TableId& table, const QString& condition,
                                       const std::stop_token& stop = {});

} // namespace steelyard
