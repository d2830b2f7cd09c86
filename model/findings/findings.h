#pragma once

#include "model/findings/finding.h"
#include "model/findings/gear_power.h"

namespace steelyard {

/// What one of the searches has come to.
struct FindingBatch {
    std::vector<Finding> findings;
    QStringList leftOut;              ///< The names of the records that a fault kept from being checked.
    std::optional<GearPowers> powers; ///< From the search that works them out.
};

/// Runs each search, the quickest first, and hands its batch over with its place among them. It needs no set-up, and
/// changes nothing. Throws Cancelled.
void searchForFindings(const Evaluator& evaluator, const Snapshot& snapshot,
                       const std::function<void(std::size_t search, FindingBatch)>& take);

/// Those of all the batches in the order shown, accepted ones included.
FindingBatch joined(const std::vector<FindingBatch>& batches);
/// Both of the above.
FindingBatch allFindings(const Evaluator& evaluator, const Snapshot& snapshot);
/// Empty if everything was checked.
QString leftOutSentence(const FindingBatch& batch);

} // namespace steelyard
