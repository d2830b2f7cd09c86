#pragma once

#include "model/combat/fight_result.h"
#include "model/formula/explanation.h"
#include "model/progression/journey_result.h"

namespace steelyard {

// What stands behind any figure of a simulation, as the parts of that figure's explanation.

/// The method, how the fight ends, and what each group of fighters does in it.
std::vector<Explanation> fightExplanation(const FightResult& result);
/// The method, why the journey ends, and the way to each level.
std::vector<Explanation> journeyExplanation(const JourneyResult& result);

} // namespace steelyard
