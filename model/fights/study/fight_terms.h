#pragma once

#include "model/fights/results/fight_result.h"
#include "model/simulation/figure.h"

namespace steelyard {

/// What a formula gets for the figure that the path ends in: a number, a function of a record, or the results by side
/// or by character.
Term fightTerm(const std::shared_ptr<const FightResult>& result, const Path& path, const SampleReader& read);

} // namespace steelyard
