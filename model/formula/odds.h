#pragma once

#include "model/formula/program.h"

#include <vector>

namespace steelyard {

/// The code from `from` up to `to`, which leaves its value in `result`.
struct CodeRange {
    int from = 0;
    int to = 0;
    Register result{};
};

struct Outcome {
    double value = 0;
    double probability = 0;
};

/// Every value that the code can give, in rising order, found by following each roll's outcomes and merging equal
/// states. Throws Failure if there are too many, or if the code uses uniform().
std::vector<Outcome> exactOutcomes(Machine& machine, CodeRange range, const Frames& frames);

/// As above, and uniform() is allowed where the result is linear in it.
double exactMean(Machine& machine, CodeRange range, const Frames& frames);

} // namespace steelyard
