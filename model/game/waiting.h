// How long it takes to get through a process of chance: to a drop, a full set, or a level of a ladder.
#pragma once

#include "model/base/cancel.h"

#include <optional>
#include <vector>

namespace steelyard {

struct ChainMove {
    static constexpr int done = -1;

    double probability = 0;
    int to = done;
    double cost = 1;
};

/// The moves from each state. It starts in the first, and can reach them all.
using Chain = std::vector<std::vector<ChainMove>>;

/// The spread of a total, such as the tries or the gold that it takes.
struct Wait {
    double mean = 0; ///< Infinite if it may never end.
    double unit = 1;
    std::vector<double> doneAt; ///< The chance that the total is 0, 1, 2 … units.
    double later = 0;           ///< The chance that it is more.
    double laterRate = 0;       ///< The steady chance to end with each further unit, which the mean decides.
    bool isRounded = false;     ///< The costs are not whole units, so a percentile is good to about 0.1%.

    bool ends() const;
    double within(double total) const;
    /// The lowest total that this share of players does not exceed. Infinite if there is none.
    double quantile(double share) const;
};

// These throw Cancelled.

/// Nothing if the chain is too large to solve.
std::optional<double> meanCost(const Chain& chain, const StopToken& stop = {});
std::optional<Wait> waitOf(const Chain& chain, const StopToken& stop = {});

} // namespace steelyard
