#include "model/simulation/formula_margin.h"

#include <algorithm>
#include <valarray>

namespace steelyard {
namespace {

/// Errors have a direction for each batch, and a few more for the parts that the batches do not show.
constexpr std::size_t loneDirections = 16;
constexpr std::size_t directionCount = batchCount + loneDirections;
constexpr std::size_t mostGapsTried = 8;
/// Of a margin. Slopes are measured over so short a way that no comparison turns on it.
constexpr double slopeStep = 1e-4;

using Direction = std::valarray<double>;

double lengthOf(const Direction& direction) {
    return std::sqrt((direction * direction).sum());
}

class MarginFinder {
public:
    MarginFinder(const Evaluation& found, const std::vector<Estimate>& inputs, const Reevaluate& reevaluate)
        : m_found(found), m_inputs(inputs), m_reevaluate(reevaluate) {
        const bool isAlone = std::ranges::count_if(inputs, [](const Estimate& it) { return it.margin > 0; }) == 1;
        for (const Estimate& input : inputs) {
            // With nothing to pair it with, an input's own interval is the better one.
            const SampleError error = isAlone ? input.error->resized(input.margin) : *input.error;
            Direction& pulls = m_pulls.emplace_back(directionCount);
            std::ranges::copy(error.byBatch, std::begin(pulls));
            pulls[batchCount + (m_pulls.size() - 1) % loneDirections] = error.alone;
        }
    }

    Estimate find() {
        measureSlopes();
        tryDirection(m_valueSlope, {1, -1});
        std::vector<std::pair<double, std::size_t>> closest;
        for (std::size_t gap = 0; gap < m_gapSlopes.size(); ++gap) {
            if (const double reach = lengthOf(m_gapSlopes[gap]); reach > 0 && std::abs(m_found.gaps[gap]) <= reach)
                closest.emplace_back(std::abs(m_found.gaps[gap]) / reach, gap);
        }
        std::ranges::sort(closest);
        closest.resize(std::min(closest.size(), mostGapsTried));
        for (const auto& [closeness, gap] : closest) {
            // Just past the turn as well as at the ends, since a second comparison may turn it back.
            const double turn = m_found.gaps[gap] > 0 ? -closeness : closeness;
            tryDirection(m_gapSlopes[gap], {1, -1, turn * (1 + 1e-6), std::clamp(turn * 1.01, -1.0, 1.0)});
        }

        SampleError error{.alone = lengthOf(m_valueSlope[std::slice(batchCount, loneDirections, 1)])};
        std::copy_n(std::begin(m_valueSlope), batchCount, error.byBatch.begin());
        // What the slope does not explain, such as a jump, cannot be paired either.
        const double unexplained = m_margin - error.size();
        error.alone = std::hypot(error.alone, std::max(0.0, unexplained));
        return sampledEstimate(m_found.value, m_margin, error.size() > 2 * m_margin ? error.resized(m_margin) : error);
    }

private:
    /// By input or by direction, whichever takes fewer evaluations.
    void measureSlopes() {
        m_gapSlopes.assign(m_found.gaps.size(), Direction(directionCount));
        const bool isByInput = m_inputs.size() <= directionCount;
        for (std::size_t index = 0; index < (isByInput ? m_inputs.size() : directionCount); ++index) {
            std::vector<double> shifts(m_inputs.size());
            Direction along(directionCount);
            if (!isByInput) {
                along[index] = 1;
                shifts = shiftsAlong(along);
            } else if (shifts[index] = lengthOf(m_pulls[index]); shifts[index] > 0) {
                along = m_pulls[index] / shifts[index];
            } else {
                continue;
            }
            if (!addSlopes(shifts, along, slopeStep))
                addSlopes(shifts, along, -slopeStep);
        }
    }

    bool addSlopes(const std::vector<double>& shifts, const Direction& along, double step) {
        std::vector<double> values;
        for (const Estimate& input : m_inputs)
            values.push_back(input.value + step * shifts[values.size()]);
        const std::optional<Evaluation> moved = m_reevaluate(values);
        if (!moved)
            return false;
        m_valueSlope += along * ((moved->value - m_found.value) / step);
        for (std::size_t gap = 0; gap < std::min(m_gapSlopes.size(), moved->gaps.size()); ++gap)
            m_gapSlopes[gap] += along * ((moved->gaps[gap] - m_found.gaps[gap]) / step);
        return true;
    }

    std::vector<double> shiftsAlong(const Direction& unit) const {
        std::vector<double> shifts;
        for (const Direction& pulls : m_pulls)
            shifts.push_back((pulls * unit).sum());
        return shifts;
    }

    /// Each way is a share of the distance to the edge of the interval.
    void tryDirection(const Direction& direction, std::initializer_list<double> ways) {
        const double length = lengthOf(direction);
        if (length == 0)
            return;
        const std::vector<double> shifts = shiftsAlong(direction / length);
        for (const double way : ways) {
            std::vector<double> values;
            for (const Estimate& input : m_inputs)
                values.push_back(
                    std::clamp(input.value + way * shifts[values.size()], input.error->lowest, input.error->highest));
            const std::optional<Evaluation> moved = m_reevaluate(values);
            const double bySlope = std::abs((m_valueSlope * direction).sum()) / length;
            m_margin = std::max(m_margin, moved ? std::abs(moved->value - m_found.value) : bySlope);
        }
    }

    const Evaluation& m_found;
    const std::vector<Estimate>& m_inputs;
    const Reevaluate& m_reevaluate;
    std::vector<Direction> m_pulls; ///< By input.
    Direction m_valueSlope = Direction(directionCount);
    std::vector<Direction> m_gapSlopes;
    double m_margin = 0;
};

} // namespace

Estimate estimateOfFormula(const std::vector<Estimate>& inputs, const Reevaluate& reevaluate) {
    std::vector<double> values;
    std::ranges::transform(inputs, std::back_inserter(values), &Estimate::value);
    const Evaluation found = reevaluate(values).value_or(Evaluation());
    return MarginFinder(found, inputs, reevaluate).find();
}

} // namespace steelyard
