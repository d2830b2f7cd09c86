#pragma once

#include "model/charts/chart_data.h"

namespace steelyard {

constexpr std::size_t maxSweepCells = 1'000'000;

struct SweepAxis {
    Path number;
    QString title;
    std::vector<double> values;
    std::optional<double> now;
};

/// Results over every combination of one or two numbers' values. Each cell meets the same random numbers.
struct Sweep {
    std::vector<SweepAxis> axes;
    std::vector<Question> results;
    bool isShare = false; ///< All of the results are.

    std::size_t size() const;
    /// One for each axis. The first axis runs fastest.
    std::vector<double> valuesAt(std::size_t cell) const;
};

struct SweepCell {
    std::size_t index = 0;
    std::vector<std::optional<Estimate>> results; ///< Nothing for one that does not exist or fails.
    QString fault;
};

/// Every `count`th cell, from `number`, counted from 1. Dealing them out so spreads the slow ones evenly.
struct Shard {
    std::size_t number = 1;
    std::size_t count = 1;
};

/// The values from `from` to `to` by `step`.
Result<std::vector<double>> steppedValues(double from, double to, double step, std::size_t most);
SweepAxis sweepAxis(const Snapshot& snapshot, const Path& number, std::vector<double> values);

/// A cell's result depends on nothing but the cell, so shards add up to the whole. Throws Cancelled.
std::vector<SweepCell> runSweep(Evaluator& evaluator, const Snapshot& snapshot, const Sweep& sweep, Shard shard = {});

/// Lines for one axis, and a heat map of the first result for two. It needs all the cells, in order.
ChartData sweepChart(const Sweep& sweep, const std::vector<SweepCell>& cells);

/// Marks the places where a line jumps, as the hits to kill do when damage passes a share of the health.
void markBreakpoints(ChartData& chart);

} // namespace steelyard
