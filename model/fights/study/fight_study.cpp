#include "model/fights/study/fight_study.h"

#include "model/base/number_text.h"
#include "model/fights/planner/fight_planner.h"
#include "model/fights/solve/fight_sampling.h"
#include "model/fights/study/difficulty.h"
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
    std::ranges::move(difficultyFields(), std::back_inserter(defs));
    return defs;
}

Term FightStudy::figure(Evaluator& evaluator, Compiler& compiler, Environment& environment, const Path& path) const {
    const auto read = [&evaluator](const Snapshot& project, const RecordId& fight, const Path& wanted) {
        const auto result = orThrow(evaluator.run<FightStudy>(project, fight));
        return fightTerm(result, wanted, evaluator.readerOf(result));
    };
    if (path.field == figures::fairLevel) {
        const std::optional<Estimate> level = fairLevelOf(evaluator, environment, path.record);
        if (!level)
            compiler.fail(Tr::tr("it is not fair even at the highest level"), ErrorKind::NeverReached);
        // It has no result of its own, so its value tells it from those of other variants.
        return evaluator.readerOf({})(path.text() + numberText(level->value), *level);
    }
    if (path.field == figures::atLevel)
        return atLevelTerm(environment, path, read);
    return path.field == figures::versus ? versusTerm(environment, path, read)
                                         : read(environment.snapshot(), path.record, path);
}

std::vector<Problem> FightStudy::check(Environment& environment, const RecordId& id, const StopToken& stop) const {
    // Such a draft holds only the rules, for others to be based on.
    if (environment.isDraft(tableId, id) && !environment.record<FightFields>(id)[&FightFields::sides].hasEntries())
        return {};
    const std::shared_ptr<const FightPlan> plan = planFight(environment, id, stop);
    return environment.isDraft(tableId, id) ? std::vector<Problem>() : harmlessFighters(environment, *plan);
}

std::vector<Figure> FightStudy::keyFigures() const {
    return {findFigure(fightFigures(), figures::winRate)->figure,
            findFigure(fightFigures(), figures::meanDuration)->figure};
}

Result<FightLog> replayRun(const Evaluator& evaluator, const Snapshot& snapshot, const RecordId& fight,
                           std::int64_t run) {
    const StopToken& stop = evaluator.execution().stop;
    Environment environment(snapshot, evaluator.reads);
    return catching(
        [&] { return replayFight(*planFight(environment, fight, stop), evaluator.sampling().seed, run, stop); });
}

Result<HealthCurve> watchHealth(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& fight,
                                std::int64_t runs) {
    evaluator.noteMethod(Method::Sampled);
    const StopToken& stop = evaluator.execution().stop;
    Environment environment(snapshot, evaluator.reads);
    return catching(
        [&] { return healthCurve(*planFight(environment, fight, stop), evaluator.sampling().seed, runs, stop); });
}

} // namespace steelyard
