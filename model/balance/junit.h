#pragma once

#include "model/balance/goals.h"
#include "model/project/validation.h"

namespace steelyard {

/// A test case for the project's problems, and one for each check of each goal. One that is too close to call is
/// skipped.
QByteArray toJUnit(const std::vector<Problem>& problems, const std::vector<GoalResult>& goals);

} // namespace steelyard
