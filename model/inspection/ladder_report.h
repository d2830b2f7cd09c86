#pragma once

#include "model/charts/chart_data.h"
#include "model/game/ladder.h"

namespace steelyard {

/// What it takes to reach each level of an upgrade's ladder from 0.
struct LadderReport {
    struct Spread {
        double mean = 0; ///< Infinite if the level is never reached, as the others are.
        double median = 0;
        double p90 = 0;
        bool isRounded = false;
    };
    struct Level {
        Spread tries;
        std::vector<Spread> costs; ///< By resource.
        double breaks = 0;
    };

    std::vector<Path> resources;
    QStringList resourceNames;
    std::vector<Level> levels; ///< From +1 up.

    /// With a header.
    std::vector<QStringList> table() const;
    ChartData triesChart() const;
};

/// Throws Cancelled.
Result<LadderReport> ladderReport(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& upgrade);

} // namespace steelyard
