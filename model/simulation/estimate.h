#pragma once

#include <array>
#include <cmath>
#include <memory>
#include <optional>
#include <span>
#include <vector>

namespace steelyard {

/// Run n, or player n, belongs to batch n mod this. So batch b of any two results on one seed has met the same luck.
constexpr std::size_t batchCount = 32;
constexpr double z95 = 1.959964;

/// What takes the place of `z95` when the spread itself comes from few values.
double studentT(double freedom);

/// Where a sampled number's error comes from. The squares of all the parts add up to about the square of its margin.
struct SampleError {
    std::array<double, batchCount> byBatch{}; ///< How far each batch pulls the number.
    double alone = 0;                         ///< What the batches cannot show, such as an event that none has met.
    double lowest = -HUGE_VAL;
    double highest = HUGE_VAL;

    double size() const;
    /// With the same proportions.
    SampleError resized(double margin) const;
};

/// A number with the half-width of its 95% interval.
struct Estimate {
    double value = 0;
    double margin = 0;
    /// Null for an exact number. A sampled one may have no margin, as when all runs agree.
    std::shared_ptr<const SampleError> error;

    bool isExact() const { return !error && margin == 0; }
    Estimate times(double factor) const;
};

Estimate sampledEstimate(double value, double margin, const SampleError& error);

/// `after - before`. What their batches have in common cancels out.
Estimate difference(const Estimate& before, const Estimate& after);
/// Whether they differ by more than chance, or the last digits of a sum, explain.
bool differsClearly(const Estimate& a, const Estimate& b);

/// What one batch adds to the two sides of a ratio.
struct Ratio {
    double above = 0;
    double below = 0;
};

/// The ratio of the sums over all batches. Nothing if there is nothing to divide by.
std::optional<double> ratioOf(std::span<const Ratio> batches);
/// The same, with the margin that the batches' spread gives it.
std::optional<Estimate> sampledRatio(std::span<const Ratio> batches);
/// A mean of values from 0 to 1 over so many runs, allowing for outcomes too rare to have come up.
Estimate asShare(const Estimate& mean, double runs);

/// How often one value came up in one batch.
struct Observation {
    double value = 0; ///< Infinite for one that lies beyond all others.
    double count = 1;
    std::size_t batch = 0;
};

/// Nothing if there are none.
std::optional<Estimate> sampledMean(std::span<const Observation> observations);

/// The lowest value that at least this share of the observations do not exceed. Its interval comes from their ranks,
/// so it holds for any distribution. Nothing if that value is infinite.
std::optional<Estimate> sampledPercentile(std::vector<Observation> observations, double share);

} // namespace steelyard
