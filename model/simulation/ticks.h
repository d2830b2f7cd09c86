#pragma once

#include "model/flat/symbols.h"

namespace steelyard {

/// A fight in turns counts each turn as one second.
using Ticks = std::chrono::microseconds;

/// Later than any simulation lasts, and small enough to add to.
constexpr Ticks never = Ticks::max() / 8;
constexpr Ticks oneBeat = std::chrono::seconds(1);

/// Rounded to the microsecond, and held to a few thousand years so that sums cannot overflow.
template <typename Seconds>
auto ticksFromSeconds(const Seconds& seconds) {
    return convert<Ticks>(roundOf(clamped(seconds, -1e11, 1e11) * 1e6));
}

template <typename Time>
    requires std::convertible_to<flat::PlainOf<Time>, Ticks>
auto toSeconds(const Time& ticks) {
    if constexpr (flat::Symbolic<Time>)
        return convert<double>(ticks) / 1e6;
    else
        return convert<double>(Ticks(ticks)) / 1e6;
}

} // namespace steelyard
