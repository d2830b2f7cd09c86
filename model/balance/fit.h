#pragma once

#include "model/balance/tuning.h"
#include "model/observed/comparison.h"

namespace steelyard {

/// The search behind tune() for a tuning with observations: the values at which the simulations come nearest to them,
/// with each figure's difference counted in its own margins.
Result<Proposal> fitToObservations(Evaluator& evaluator, const Snapshot& snapshot, const Tuning& tuning);

/// Each figure that is judged as a goal, whose range is what the observations allow.
std::vector<GoalResult> asGoals(const Comparison& comparison);

/// Adds a tuning that fits one observation, unless there is one, and gives its id.
Result<std::pair<Snapshot, RecordId>> withFitOf(const Snapshot& snapshot, const RecordId& observation);

} // namespace steelyard
