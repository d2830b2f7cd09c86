#pragma once

#include "model/charts/journey_charts.h"

namespace steelyard {

/// The kinds from Balance on. Several journeys stand side by side. The resource is empty for the money. Fails if there
/// is nothing to draw.
Result<ChartData> economyChart(const Journeys& journeys, JourneyChart kind, const Path& resource);

} // namespace steelyard
