#pragma once

#include "model/analysis/chart_data.h"

namespace steelyard {

/// What one number does to a result, moved down and up.
struct Influence {
    Path number;
    QString title;
    std::array<Data, 2> tried;
    std::array<std::optional<double>, 2> results; ///< Nothing where the number cannot go, or the result fails.
    double swing = 0;
};

struct Sensitivity {
    Estimate now;
    std::vector<Influence> influences; ///< The strongest first. Those that do nothing have no swing.
    std::size_t untried = 0;           ///< Past the limit.
    Method method = Method::None;
};

/// Moves each number by `share` of itself, and a whole one by at least 1, on the same random numbers. With none given,
/// it takes every number and roll of dice that the result reads.
Evaluated<Sensitivity> findSensitivity(Evaluator& evaluator, const Snapshot& snapshot, const Question& result,
                                       std::vector<Path> numbers = {}, double share = 0.1);

ChartData tornadoChart(const Sensitivity& sensitivity, const QString& resultTitle, bool percent);

} // namespace steelyard
