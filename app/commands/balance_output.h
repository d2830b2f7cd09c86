#pragma once

#include "model/balance/goals.h"

namespace steelyard {

// How the balance commands write results as JSON.

Data numberOrNull(const std::optional<double>& number);
/// `{"value": …, "margin": …}`, or null.
Data estimateJson(const std::optional<Estimate>& estimate);
Data goalJson(const GoalResult& result);
Data goalsJson(const std::vector<GoalResult>& results);

} // namespace steelyard
