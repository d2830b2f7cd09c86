#pragma once

#include "model/balance/goals.h"
#include "model/balance/knob.h"

namespace steelyard {

constexpr std::size_t maxKnobs = 20;

struct Tuning {
    std::vector<Knob> knobs;
    std::vector<Goal> goals;
    std::vector<RecordId> observations; ///< If there are any, it fits these in place of the goals.
};

struct Proposal {
    std::vector<Knob> knobs;
    std::vector<double> values; ///< For each knob. If the goals cannot be met, the nearest that was found.
    std::vector<GoalResult> before;
    /// Exact, or sampled from a seed that the search never saw.
    std::vector<GoalResult> after;
    int tried = 0;
    QString fitRemark; ///< The conclusion of a fit, whose "goals" are what the observations allow.

    bool meetsGoals() const;
    /// The values that differ from the project's.
    std::vector<std::pair<Path, Data>> changes() const;
    /// Whether the goals are met and how that is known, or which are not and how near it came.
    QString conclusion() const;
};

/// With no ids, every goal that is not a draft.
Result<std::vector<Goal>> readGoals(const Snapshot& snapshot, std::vector<RecordId> ids);
Result<Tuning> readTuning(const Snapshot& snapshot, const RecordId& id);

/// Adds a number to a tuning, with a range around its value, unless it is there. The tuning is created if need be.
Result<Snapshot> addKnob(const Snapshot& snapshot, const RecordId& tuning, const Path& number);

/// Looks for the smallest change that meets every goal, where each knob's change counts as a share of its range. It
/// changes nothing. Throws Cancelled.
Result<Proposal> tune(Evaluator& evaluator, const Snapshot& snapshot, const Tuning& tuning);

} // namespace steelyard
