#pragma once

#include "model/analysis/fight_figures.h"
#include "model/progression/journey_result.h"

namespace steelyard {

/// A journey's result by the name that formulas read it by: a number, or a function of a track and an amount.
Term journeyTerm(std::shared_ptr<const JourneyResult> result, const Path& path, const SampleReader& read);
/// One of those that are numbers.
Estimate journeyFigure(const JourneyResult& result, const FieldId& name);

/// How and why it ends, and what it has cost, a sentence a line.
QStringList journeySummary(const JourneyResult& result);

QString flowTitle(Flow flow);

} // namespace steelyard
