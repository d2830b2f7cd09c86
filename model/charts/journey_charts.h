#pragma once

#include "model/charts/chart_data.h"
#include "model/journeys/journey_result.h"

namespace steelyard {

enum class JourneyChart { Levels, Route, Hours, Kills, XpRate, KillTime, Deaths, Money, Losses, Power };

using Journeys = std::vector<std::shared_ptr<const JourneyResult>>;

/// With no `tracks`: all of one journey's, or the first of each of several. Fails if there is nothing to draw.
Result<ChartData> journeyChart(const Journeys& journeys, const std::vector<RecordId>& tracks, JourneyChart kind);

} // namespace steelyard
