#pragma once

#include "model/formula/explanation.h"
#include "model/journeys/journey_result.h"

namespace steelyard {

/// How and why it ends, and what it has cost, a sentence a line.
QStringList journeySummary(const JourneyResult& result);
/// The same for a page: the figures that it leads with, by id and label, and what is left to say beside them.
std::vector<std::pair<FieldId, QString>> leadingJourneyFigures(const JourneyResult& result);
QStringList journeyRemarks(const JourneyResult& result);

/// The method, why the journey ends, and the way to each level.
std::vector<Explanation> journeyExplanation(const JourneyResult& result);

} // namespace steelyard
