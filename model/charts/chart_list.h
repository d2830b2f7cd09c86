#pragma once

#include "model/charts/chart_data.h"

namespace steelyard {

/// With the fields of all kinds.
TableSchema chartsTable();

/// Fails if the chart as a whole is at fault. A point that fails leaves a gap and a line in `faults`.
Result<ChartData> computeChart(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& chart);

} // namespace steelyard
