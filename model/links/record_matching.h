#pragma once

#include "model/links/part_mapping.h"

namespace steelyard {

/// One version of some records.
struct RecordList {
    QStringList names; ///< Empty where a record has none.
    std::function<KeyValues(int)> valuesOf;
};

/// For each record of `before`, the one of `after` that it has become, or -1. Records are known by their names; the
/// others by having the same values, or much the same values in the same place. The ids among the keys are not
/// compared.
std::vector<int> matchRecords(const RecordList& before, const RecordList& after, const std::vector<LinkedKey>& keys);

/// What two sides have made of one value. Where they have changed the same part of it differently, `ours` wins and
/// `hasConflict` is set.
Data mergedValue(const Data& base, const Data& ours, const Data& theirs, bool& hasConflict);

} // namespace steelyard
