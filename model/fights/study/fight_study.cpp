#include "model/fights/study/fight_study.h"

#include "model/fights/planner/fight_planner.h"
#include "model/fights/solve/fight_sampling.h"
#include "model/fights/study/fight_figures.h"
#include "model/fights/study/fight_terms.h"
#include "model/fights/study/harmless.h"
#include "model/fights/study/versus.h"

namespace steelyard {

FightResult FightStudy::simulate(Environment& environment, const RecordId& id, const Sampling& sampling,
                                 const Execution& execution) {
    return sampleFight(*planFight(environment, id, execution.stop), sampling, execution);
}

TableSchema FightStudy::table() const {
    return fightsTable();
}

std::vector<FieldDef> FightStudy::figureFields() const {
    std::vector<FieldDef> defs = fightFigureFields();
    defs.push_back(versusField());
    return defs;
}

Term FightStudy::figure(Evaluator& evaluator, Compiler& /*compiler*/, Environment& environment,
                        const Path& path) const {
    const auto read = [&evaluator](const Snapshot& project, const RecordId& fight, const Path& wanted) {
        const auto result = orThrow(evaluator.run<FightStudy>(project, fight));
        return fightTerm(result, wanted, evaluator.readerOf(result));
    };
    return path.field == figures::versus ? versusTerm(environment, path, read)
                                         : read(environment.snapshot(), path.record, path);
}

std::vector<Problem> FightStudy::check(Environment& environment, const RecordId& id,
                                       const std::stop_token& stop) const {
    const std::shared_ptr<const FightPlan> plan = planFight(environment, id, stop);
    return environment.isDraft(tableId, id) ? std::vector<Problem>() : harmlessFighters(environment, *plan);
}

std::vector<Figure> FightStudy::keyFigures() const {
    return {findFigure(fightFigures(), figures::winRate)->figure,
            findFigure(fightFigures(), figures::meanDuration)->figure};
}

Result<FightLog> replayRun(const Evaluator& evaluator, const Snapshot& snapshot, const RecordId& fight,
                           std::int64_t run) {
    const std::stop_token& stop = evaluator.execution().stop;
    Environment environment(snapshot, evaluator.reads);
    return catching(
        [&] { return replayFight(*planFight(environment, fight, stop), evaluator.sampling().seed, run, stop); });
}

Result<HealthCurve> watchHealth(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& fight,
                                std::int64_t runs) {
    evaluator.noteMethod(Method::Sampled);
    const std::stop_token& stop = evaluator.execution().stop;
    Environment environment(snapshot, evaluator.reads);
    return catching(
        [&] { return healthCurve(*planFight(environment, fight, stop), evaluator.sampling().seed, runs, stop); });
}

} // namespace steelyard
