// The cells of one block of observations.
#pragma once

#include "model/import/observed_reading.h"

namespace steelyard {

/// What the rows of a file add up to.
struct ObservedTally {
    /// The level, the outcome, and the time in a fight's seconds or rounds, or in hours.
    using Key = std::tuple<std::optional<double>, ObservedOutcome, std::optional<double>>;

    std::map<Key, double> counts;
    double total = 0;
    double step = HUGE_VAL; ///< The finest that any time is given to.
    RecordId track;
    QStringList notes; ///< How it was read, and what was passed over.
};

double toObservedDigits(double time);

/// Throws Failure, naming the line, for a cell that it cannot read.
void addObservedRows(ObservedTally& tally, const Snapshot& snapshot, const Path& study, const SourceTable& block,
                     const ObservedChoices& choices);

} // namespace steelyard
