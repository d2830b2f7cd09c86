#pragma once

#include "model/project/snapshot.h"

namespace steelyard {

struct NumberRange {
    double min = 0;
    double max = 1;
    double step = 1;
};

/// 1, 2 or 5 times a power of ten, and not less than `rough`.
double roundStep(double rough);

/// What a character or class that leaves a stat empty gets instead. Empty for any other place.
Data fallbackStat(const Snapshot& snapshot, const Path& path);
/// The value that a field shows: its own, an inherited one, or a stat's fallback.
Data valueInEffect(const Snapshot& snapshot, const Path& path);

/// A range in about `steps` round steps around a number, within its field's limits, for a slider or a sweep.
NumberRange rangeAround(const Snapshot& snapshot, const Path& number, int steps);

/// The places in a record that hold a plain number.
std::vector<Path> numbersIn(const Snapshot& snapshot, const Path& record);

} // namespace steelyard
