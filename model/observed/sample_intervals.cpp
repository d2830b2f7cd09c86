#include "model/observed/sample_intervals.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace steelyard {
namespace {

/// Where a function that falls from `low` to `high` comes down to `wanted`.
template <typename Falling>
double crossing(double low, double high, double wanted, const Falling& falling) {
    constexpr int halvings = 50;
    for (int step = 0; step < halvings; ++step)
        (falling((low + high) / 2) > wanted ? low : high) = (low + high) / 2;
    return (low + high) / 2;
}

/// The chance of at most so many hits, for a rate of at least `hits / tries`. The terms then fall away from the last.
double atMost(double hits, double tries, double rate) {
    double term = std::exp(std::lgamma(tries + 1) - std::lgamma(hits + 1) - std::lgamma(tries - hits + 1) +
                           hits * std::log(rate) + (tries - hits) * std::log1p(-rate));
    double sum = 0;
    for (auto k = static_cast<long long>(hits); k >= 0 && term > sum * 1e-12; --k) {
        sum += term;
        term *= static_cast<double>(k) / (tries - static_cast<double>(k) + 1) * (1 - rate) / rate;
    }
    return sum;
}

double highestRate(double hits, double tries, double risk) {
    return hits == tries ? 1
                         : crossing(hits / tries, 1, risk / 2, [&](double rate) { return atMost(hits, tries, rate); });
}

/// Student's limit, by Wallace's formula.
double studentLimit(double normal, double freedom) {
    return std::sqrt(freedom * std::expm1(std::pow(normal * (8 * freedom + 3) / (8 * freedom + 1), 2) / freedom));
}

} // namespace

SampleShape SampleShape::of(const std::vector<std::pair<double, double>>& values) {
    SampleShape shape;
    double sum = 0;
    for (const auto& [value, times] : values) {
        shape.count += times;
        sum += value * times;
    }
    shape.mean = shape.count > 0 ? sum / shape.count : 0;
    double squares = 0;
    double cubes = 0;
    for (const auto& [value, times] : values) {
        squares += std::pow(value - shape.mean, 2) * times / shape.count;
        cubes += std::pow(value - shape.mean, 3) * times / shape.count;
    }
    if (std::sqrt(squares) > 1e-9 * shape.mean) {
        shape.deviation = std::sqrt(squares);
        shape.skew = cubes / std::pow(shape.deviation, 3);
    }
    return shape;
}

double normalLimit(double risk) {
    constexpr double farthest = 10;
    return crossing(0, farthest, risk, [](double z) { return std::erfc(z / std::numbers::sqrt2); });
}

Interval rateInterval(double hits, double tries, double risk) {
    return {1 - highestRate(tries - hits, tries, risk), highestRate(hits, tries, risk)};
}

Interval meanInterval(const SampleShape& observed, const SampleShape& expected, double risk) {
    const double z = normalLimit(risk);
    const double root = std::sqrt(observed.count);
    const double freedom = observed.count - 1;
    // With two values Student's limit is so wide that the model's spread says more.
    const bool trustsOwn = freedom >= (expected.deviation > 0 ? 2 : 1);
    const double own = trustsOwn ? studentLimit(z, freedom) * observed.deviation / std::sqrt(freedom) : 0;
    // Cornish and Fisher's first term.
    const double lean = expected.skew * (z * z - 1) / (6 * root);
    const auto reach = [&](double more) {
        return std::max(own, (z + std::max(0.0, more)) * expected.deviation / root);
    };
    return {observed.mean - reach(lean), observed.mean + reach(-lean)};
}

} // namespace steelyard
