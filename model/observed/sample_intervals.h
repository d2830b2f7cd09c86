// How far the truth may lie from a small sample.
#pragma once

#include <utility>
#include <vector>

namespace steelyard {

struct Interval {
    double low = 0;
    double high = 0;
};

/// Values, each with how often it came up.
struct SampleShape {
    double count = 0;
    double mean = 0;
    double deviation = 0;
    double skew = 0;

    static SampleShape of(const std::vector<std::pair<double, double>>& values);
};

/// The number of deviations that a normal value exceeds, either way, with this probability.
double normalLimit(double risk);

/// Clopper and Pearson's interval, which misses the true rate no more often than `risk`, however few the tries.
Interval rateInterval(double hits, double tries, double risk);

/// For the mean of what was observed. It takes the wider of the sample's own spread and the one that `expected` has,
/// and reaches further on the side from which a long tail would have pulled the sample away.
Interval meanInterval(const SampleShape& observed, const SampleShape& expected, double risk);

} // namespace steelyard
