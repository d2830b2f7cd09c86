#pragma once

#include "model/base/cancel.h"
#include "model/game/environment.h"
#include "model/project/validation.h"

namespace steelyard {

/// A problem that only evaluating shows.
struct TrialProblem {
    /// One fault may spoil many records, but is listed once, where it lies.
    enum class Listed { Always, UnlessPlaceHasError, UnlessPlaceHasProblem };

    Problem problem;
    Listed listed = Listed::Always;
};

/// Evaluates a record's formulas, and tries what its table is for: a character's stats, a fight's plan. Apart from the
/// record itself and the kinds of item, all that the problems rest on is noted in the environment. Throws Cancelled.
std::vector<TrialProblem> tryRecord(Environment& environment, const Table& table, const Record& record,
                                    const StopToken& stop);

/// Of the fields that hold the path of a number.
std::vector<TrialProblem> checkNumberPaths(const Snapshot& snapshot);

} // namespace steelyard
