#include "model/journeys/journey_study.h"

#include "model/journeys/builds.h"
#include "model/journeys/journey_figures.h"
#include "model/journeys/journey_summary.h"

namespace steelyard {

TableSchema JourneyStudy::table() const {
    return journeysTable();
}

std::vector<FieldDef> JourneyStudy::figureFields() const {
    std::vector<FieldDef> all = journeyFigureFields();
    std::ranges::move(economyFigureFields(), std::back_inserter(all));
    return all;
}

Term JourneyStudy::figure(Evaluator& evaluator, Compiler& compiler, Environment& environment, const Path& path) const {
    const auto result = orThrow(evaluator.run<JourneyStudy>(environment.snapshot(), path.record));
    compiler.explainBy([&result] { return journeyExplanation(*result); });
    if (std::optional<Term> term = economyTerm(environment, result, path, evaluator.readerOf(result)))
        return std::move(*term);
    return journeyTerm(result, path, evaluator.readerOf(result));
}

std::vector<Problem> JourneyStudy::check(Environment& environment, const RecordId& id, const StopToken& stop) const {
    planJourney(environment, id, stop);
    readHabits(environment, id);
    return {};
}

std::vector<Figure> JourneyStudy::keyFigures() const {
    return {Figure{figures::hours}};
}

} // namespace steelyard
