#pragma once

#include "model/simulation/estimate.h"

#include <functional>

namespace steelyard {

/// One evaluation of a formula.
struct Evaluation {
    double value = 0;
    /// For each comparison and rounding on the way, how far it was from coming out otherwise.
    std::vector<double> gaps;
};

/// Evaluates the formula with these values in place of its sampled inputs. Nothing if it fails.
using Reevaluate = std::function<std::optional<Evaluation>(const std::vector<double>& inputs)>;

/// The margin of a formula over sampled inputs. The inputs are moved together, as their batches say that they err, to
/// the places within their joint interval where the value is most extreme or a comparison may turn. A condition that
/// turns there has a margin of 1.
Estimate estimateOfFormula(const std::vector<Estimate>& inputs, const Reevaluate& reevaluate);

} // namespace steelyard
