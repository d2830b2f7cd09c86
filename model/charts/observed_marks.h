// What was seen in the real game, over the charts of a fight or a journey.
#pragma once

#include "model/charts/fight_charts.h"
#include "model/charts/journey_charts.h"
#include "model/observed/comparison.h"

namespace steelyard {

// Each adds the marks that suit the chart, and with them the verdict. A comparison that fails adds its fault.

void addObserved(ChartData& chart, FightChart kind, const Result<Comparison>& comparison);
void addObserved(ChartData& chart, JourneyChart kind, const Result<Comparison>& comparison);

/// Those of one observation's study on which it shows best. Throws Cancelled.
std::vector<Result<ChartData>> observedCharts(Evaluator& evaluator, const Snapshot& snapshot,
                                              const Comparison& comparison);

} // namespace steelyard
