#pragma once

#include "model/journeys/journey_result.h"
#include "model/simulation/evaluator.h"
#include "model/simulation/study.h"

namespace steelyard {

class JourneyStudy final : public Study {
public:
    using Output = JourneyResult;
    static inline const TableId& tableId = tables::journeys;

    static JourneyResult simulate(Environment& environment, const RecordId& id, const Sampling& sampling,
                                  const Execution& execution) {
        return sampleJourney(environment, id, sampling, execution);
    }

    TableSchema table() const override;
    std::vector<FieldDef> figureFields() const override;
    Term figure(Evaluator& evaluator, Compiler& compiler, Environment& environment, const Path& path) const override;
    std::vector<Problem> check(Environment& environment, const RecordId& id, const StopToken& stop) const override;
    std::vector<Figure> keyFigures() const override;
};

} // namespace steelyard
