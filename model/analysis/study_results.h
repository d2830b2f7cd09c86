#pragma once

#include "model/combat/fight_result.h"
#include "model/progression/journey_result.h"

namespace steelyard {

// Simulation results by the names that formulas read them by.

Estimate fightEstimate(const FightResult& result, const FieldId& name);
/// A number, or a function of a track and an amount.
Term journeyTerm(std::shared_ptr<const JourneyResult> result, const Path& path);

} // namespace steelyard
