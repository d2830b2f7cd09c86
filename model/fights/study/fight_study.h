#pragma once

#include "model/fights/results/fight_log.h"
#include "model/fights/results/fight_result.h"
#include "model/fights/results/health_curve.h"
#include "model/simulation/evaluator.h"
#include "model/simulation/study.h"

namespace steelyard {

class FightStudy final : public Study {
public:
    using Output = FightResult;
    static inline const TableId& tableId = tables::fights;

    static FightResult simulate(Environment& environment, const RecordId& id, const Sampling& sampling,
                                const Execution& execution);

    TableSchema table() const override;
    std::vector<FieldDef> figureFields() const override;
    Term figure(Evaluator& evaluator, Compiler& compiler, Environment& environment, const Path& path) const override;
    std::vector<Problem> check(Environment& environment, const RecordId& id, const StopToken& stop) const override;
    std::vector<Figure> keyFigures() const override;
};

/// One run of a fight, counted from 0. Throws Cancelled.
Result<FightLog> replayRun(const Evaluator& evaluator, const Snapshot& snapshot, const RecordId& fight,
                           std::int64_t run);

/// Over the first `runs` runs. Throws Cancelled.
Result<HealthCurve> watchHealth(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& fight,
                                std::int64_t runs);

} // namespace steelyard
