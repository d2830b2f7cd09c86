#pragma once

#include "model/journeys/journey_result.h"
#include "model/simulation/figure.h"

namespace steelyard {

/// The figures that the program itself asks for.
namespace figures {
inline const FieldId hours{"hours"};
inline const FieldId kills{"kills"};
inline const FieldId days{"days"};
inline const FieldId deaths{"deaths"};
inline const FieldId moneyIn{"money_in"};
inline const FieldId moneyOut{"money_out"};
} // namespace figures

/// What formulas can read from a journey.
std::vector<FieldDef> journeyFigureFields();

/// What a formula gets for the figure that the path ends in: a number, or a function of a track and an amount.
Term journeyTerm(std::shared_ptr<const JourneyResult> result, const Path& path, const SampleReader& read);

// The same for those about a currency, a purchase, a milestone or an area.
std::vector<FieldDef> economyFigureFields();
/// Nothing for any other figure.
std::optional<Term> economyTerm(Environment& environment, const std::shared_ptr<const JourneyResult>& result,
                                const Path& path, const SampleReader& read);

/// One of those that are numbers.
Estimate journeyFigure(const JourneyResult& result, const FieldId& name);

} // namespace steelyard
