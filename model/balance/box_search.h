#pragma once

#include <functional>
#include <vector>

namespace steelyard {

// NLopt, for points whose every coordinate lies from 0 to 1. All are deterministic, and pass on what a function
// throws.

using BoxPoint = std::vector<double>;

/// The point nearest to `origin` at which no constraint is above 0, searched for from `start` with COBYLA.
BoxPoint nearestFeasible(const BoxPoint& origin, BoxPoint start, std::size_t constraintCount,
                         const std::function<std::vector<double>(const BoxPoint&)>& constraints, double firstStep,
                         double tolerance, int mostEvaluations);

/// The lowest point that Nelder and Mead's simplex finds from `start`.
BoxPoint lowestNear(BoxPoint start, const std::function<double(const BoxPoint&)>& height, double firstStep,
                    int mostEvaluations);

/// The lowest point of the whole box that DIRECT-L finds. It stops at 0.
BoxPoint lowestAnywhere(std::size_t dimensions, const std::function<double(const BoxPoint&)>& height,
                        int mostEvaluations);

} // namespace steelyard
