#pragma once

#include <algorithm>
#include <chrono>
#include <cmath>

namespace steelyard {

/// A fight in turns counts each turn as one second.
using Ticks = std::chrono::microseconds;

/// Later than any simulation lasts, and small enough to add to.
constexpr Ticks never = Ticks::max() / 8;
constexpr Ticks oneBeat = std::chrono::seconds(1);

/// Rounded to the microsecond, and held to a few thousand years so that sums cannot overflow.
inline Ticks ticksFromSeconds(double seconds) {
    return Ticks(std::llround(std::clamp(seconds, -1e11, 1e11) * 1e6));
}

inline double toSeconds(Ticks ticks) {
    return static_cast<double>(ticks.count()) / 1e6;
}

} // namespace steelyard
