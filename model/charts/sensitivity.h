#pragma once

#include "model/charts/chart_data.h"

namespace steelyard {

/// What one number does to a result, moved down and up.
struct Influence {
    Path number;
    QString title;
    std::array<Data, 2> tried;
    std::array<std::optional<double>, 2> results; ///< Nothing where the number cannot go, or the result fails.
    std::array<double, 2> margins{};              ///< Of each result's difference from the present one.
    std::array<QString, 2> faults;                ///< Why there is no result.
    bool hasFailed = false;                       ///< A variant gave an error, or the number can go neither way.
    bool isClear = false;                         ///< It moves the result by more than chance explains.
    double swing = 0;
};

struct Sensitivity {
    Estimate now;
    std::vector<Influence> influences; ///< The strongest first. Those that do nothing have no swing.
    QStringList untried;               ///< The titles of those past the limit.
    QStringList rules;                 ///< Those of the formulas that hold numbers, but cannot be moved as a whole.
    Method method = Method::None;
};

/// Moves each number by `share` of itself, and a whole one by at least 1, on the same random numbers. With none given,
/// it takes every number, and every amount with numbers or dice in its formula, that the result reads.
Result<Sensitivity> findSensitivity(Evaluator& evaluator, const Snapshot& snapshot, const Question& result,
                                    std::vector<Path> numbers = {}, double share = 0.1);

ChartData tornadoChart(const Sensitivity& sensitivity, const QString& resultTitle, bool percent);

} // namespace steelyard
