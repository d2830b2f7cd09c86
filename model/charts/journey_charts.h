#pragma once

#include "model/charts/chart_data.h"
#include "model/journeys/economy_result.h"

namespace steelyard {

enum class JourneyChart {
    Levels,
    Route,
    Hours,
    Kills,
    XpRate,
    KillTime,
    Deaths,
    Money,
    Losses,
    Power,
    Balance,
    Flows,
    Milestones
};

/// With no `tracks`: all of one journey's, or the first of each of several. Fails if there is nothing to draw.
Result<ChartData> journeyChart(const Journeys& journeys, const std::vector<RecordId>& tracks, JourneyChart kind);

} // namespace steelyard
