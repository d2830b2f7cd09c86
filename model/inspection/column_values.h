#pragma once

#include "model/base/cancel.h"
#include "model/formula/value.h"
#include "model/project/snapshot.h"

namespace steelyard {

/// What a formula over a record's fields gives for each record of a table, in order; nothing where it fails. Where the
/// fields that it reads are plain numbers, it is compiled only once. Throws Cancelled.
std::vector<std::optional<Value>> columnValues(const Snapshot& snapshot, const TableId& table, const QString& formula,
                                               const StopToken& stop = {});

} // namespace steelyard
