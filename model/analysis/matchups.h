#pragma once

#include "model/analysis/chart_data.h"
#include "model/combat/stage.h"

namespace steelyard {

constexpr int maxMatchups = 900;

/// The heat map of a chart of matchups. Throws Failure.
ChartData matchupChart(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& chart);

/// A fight that exists only in a variant of the project.
struct StagedFight {
    Snapshot project;
    RecordId fight;
    bool onlyAdds = true; ///< The variant differs by new records alone, so it can be kept.
};

/// The fight behind one cell, counted from 0.
Result<StagedFight> matchupAt(const Snapshot& snapshot, const RecordId& chart, int row, int column);

/// The values from `from` to `to` by `step`. Throws Failure.
std::vector<double> steppedRange(const Stored& from, const Stored& to, const Stored& step);

} // namespace steelyard
