#pragma once

#include "model/formula/explanation.h"
#include "model/journeys/journey_result.h"

namespace steelyard {

/// How and why it ends, and what it has cost, a sentence a line.
QStringList journeySummary(const JourneyResult& result);

/// The method, why the journey ends, and the way to each level.
std::vector<Explanation> journeyExplanation(const JourneyResult& result);

} // namespace steelyard
