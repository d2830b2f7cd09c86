#pragma once

#include "model/balance/tuning.h"

namespace steelyard {

/// The search behind tune(), for a tuning that has been checked. It finds the region on coarse samples, homes in on
/// settled ones, and confirms on fresh ones.
Proposal searchForProposal(Evaluator& evaluator, const Snapshot& snapshot, const Tuning& tuning);

} // namespace steelyard
