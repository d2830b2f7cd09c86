#pragma once

#include "model/charts/chart_data.h"
#include "model/fights/tiers/tier_list.h"

namespace steelyard {

/// The win rates of the best, in order.
ChartData tierBars(const TierList& list);
/// The best of a tier list against one another, in its order.
ChartData tierHeatMap(const TierList& list);

} // namespace steelyard
