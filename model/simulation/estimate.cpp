#include "model/simulation/estimate.h"

#include <algorithm>

namespace steelyard {
namespace {

/// An outcome that has never come up may still be this common, in runs of the whole sample.
constexpr double unseenRuns = 3;

SampleError errorOf(const Estimate& estimate) {
    return estimate.error ? *estimate.error : SampleError{.alone = estimate.margin};
}

/// The value at a rank counted from 1, of observations in rising order.
double valueAtRank(const std::vector<Observation>& sorted, double rank) {
    for (const Observation& observation : sorted) {
        rank -= observation.count;
        if (rank <= 1e-9)
            return observation.value;
    }
    return sorted.back().value;
}

/// The smallest step from a value to another one that was observed.
double stepAround(const std::vector<Observation>& sorted, double value) {
    const auto equal = std::ranges::equal_range(sorted, value, {}, &Observation::value);
    const double down = equal.begin() == sorted.begin() ? HUGE_VAL : value - std::prev(equal.begin())->value;
    return std::min(down, equal.end() == sorted.end() ? HUGE_VAL : equal.end()->value - value);
}

} // namespace

double studentT(double freedom) {
    // A series that is within 1% for any number.
    return z95 + 2.4 / freedom + 3.0 / std::pow(freedom, 2) + 5.4 / std::pow(freedom, 4);
}

double SampleError::size() const {
    double squares = alone * alone;
    for (const double pull : byBatch)
        squares += pull * pull;
    return std::sqrt(squares);
}

SampleError SampleError::resized(double margin) const {
    const double now = size();
    SampleError scaled = *this;
    for (double& pull : scaled.byBatch)
        pull = now > 0 ? pull * margin / now : 0;
    scaled.alone = now > 0 ? alone * margin / now : margin;
    return scaled;
}

Estimate Estimate::times(double factor) const {
    if (!error)
        return {value * factor, margin * factor};
    return sampledEstimate(value * factor, margin * factor, error->resized(error->size() * factor));
}

Estimate sampledEstimate(double value, double margin, const SampleError& error) {
    return {value, margin, std::make_shared<const SampleError>(error)};
}

Estimate difference(const Estimate& before, const Estimate& after) {
    const double value = after.value - before.value;
    if (before.isExact() && after.isExact())
        return {value};
    const SampleError first = errorOf(before);
    const SampleError second = errorOf(after);
    SampleError error{.alone = std::hypot(first.alone, second.alone)};
    std::ranges::transform(second.byBatch, first.byBatch, error.byBatch.begin(), std::minus());
    return sampledEstimate(value, error.size(), error);
}

bool differsClearly(const Estimate& a, const Estimate& b) {
    const Estimate gap = difference(a, b);
    return std::abs(gap.value) > gap.margin + 1e-11 * std::abs(a.value);
}

std::optional<double> ratioOf(std::span<const Ratio> batches) {
    Ratio total;
    for (const Ratio& batch : batches)
        total = {total.above + batch.above, total.below + batch.below};
    return total.below > 0 ? std::optional(total.above / total.below) : std::nullopt;
}

std::optional<Estimate> sampledRatio(std::span<const Ratio> batches) {
    const std::optional<double> ratio = ratioOf(batches);
    if (!ratio)
        return std::nullopt;
    // One run tells nothing of the spread.
    if (batches.size() < 2)
        return sampledEstimate(*ratio, std::abs(*ratio), {.alone = std::abs(*ratio)});
    double below = 0;
    for (const Ratio& batch : batches)
        below += batch.below;
    const auto freedom = static_cast<double>(batches.size() - 1);
    const double t = studentT(freedom);
    SampleError error;
    for (std::size_t batch = 0; batch < batches.size(); ++batch)
        error.byBatch[batch] =
            t * std::sqrt(1 + 1 / freedom) * (batches[batch].above - *ratio * batches[batch].below) / below;
    if (error.size() <= 1e-11 * std::abs(*ratio))
        error = {};
    return sampledEstimate(*ratio, error.size(), error);
}

Estimate asShare(const Estimate& mean, double runs) {
    SampleError error = errorOf(mean);
    error.alone = std::min(1.0, unseenRuns / runs);
    error.lowest = 0;
    error.highest = 1;
    return sampledEstimate(mean.value, error.size(), error);
}

std::optional<Estimate> sampledMean(std::span<const Observation> observations) {
    std::vector<Ratio> batches(batchCount);
    for (const Observation& each : observations) {
        batches[each.batch].above += each.value * each.count;
        batches[each.batch].below += each.count;
    }
    return sampledRatio(batches);
}

std::optional<Estimate> sampledPercentile(std::vector<Observation> observations, double share) {
    std::ranges::stable_sort(observations, {}, &Observation::value);
    double total = 0;
    for (const Observation& observation : observations)
        total += observation.count;
    const double value = valueAtRank(observations, std::ceil(share * total - 1e-9));
    if (!std::isfinite(value))
        return std::nullopt;
    if (total < 2)
        return sampledEstimate(value, std::abs(value), {.alone = std::abs(value)});

    // An end of the interval that lies past the sample is put as far beyond the value as the sample is wide.
    const auto finiteEnd = std::ranges::lower_bound(observations, HUGE_VAL, {}, &Observation::value);
    // Two or three values may well lie close together by chance, so Student's t widens that.
    const double stretch = total < 4 ? 2 : 1;
    const double width = (std::prev(finiteEnd)->value - observations.front().value) * (total < 3 ? 9 : stretch);
    const auto distanceTo = [&](double rank) {
        const double end = rank < 1 || rank > total ? HUGE_VAL : valueAtRank(observations, rank);
        return std::isfinite(end) ? std::abs(end - value) : width;
    };
    const double reach = z95 * std::sqrt(total * share * (1 - share));
    const double margin =
        std::max(distanceTo(std::round(share * total - reach)), distanceTo(std::round(share * total + 1 + reach)));

    // A batch with more than its part of the high values pulls the percentile up.
    double above = 0;
    for (const Observation& observation : observations)
        above += observation.value > value ? observation.count : 0;
    SampleError error;
    for (const Observation& observation : observations)
        error.byBatch[observation.batch] += observation.count * ((observation.value > value ? 1 : 0) - above / total);
    // It moves in steps from one observed value to the next, which no pairing takes away.
    const double step = error.size() > 0 ? std::min(margin, stepAround(observations, value)) : margin;
    error = error.resized(std::sqrt(margin * margin - step * step));
    error.alone = step;
    return sampledEstimate(value, margin, error);
}

} // namespace steelyard
