#pragma once

#include "model/project/snapshot.h"

namespace steelyard {

/// What designers' sheets call some of a built-in table's fields, with the place that each heading stands for.
std::vector<std::pair<QString, QStringList>> usualHeadings(const Table& table);

/// The currency that a bare number is in. Empty if the project does not say.
RecordId usualCurrency(const Snapshot& snapshot);

} // namespace steelyard
