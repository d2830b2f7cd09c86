#include "model/economy/loot_study.h"

#include "model/game/figure_call.h"

namespace steelyard {
namespace {

const FieldId setTries{"set_mean_tries"};
const FieldId setHours{"set_mean_hours"};
const FieldId setTriesFor{"set_tries_for"};

Estimate completedSet(const std::optional<Estimate>& tries, const Path& loot) {
    if (!tries)
        throw Failure{ErrorKind::NeverReached, Tr::tr("not every player completes the set"), loot.recordPath().text()};
    return *tries;
}

} // namespace

SetResult LootStudy::simulate(Environment& environment, const RecordId& id, const Sampling& sampling,
                              const Execution& execution) {
    Compiler compiler(execution.stop);
    const LootPlan plan = planLoot(compiler, environment, id);
    const auto record = environment.record<LootFields>(id);
    const std::vector<Path> dropped = plan.prizes();
    std::vector<Path> prizes;
    for (const StoredReference& item : record[&LootFields::set].entries()) {
        const Path prize{tables::items, item.id()};
        if (std::ranges::count(dropped, prize) == 0)
            item.fail(Tr::tr("\"%1\" never drops from this table").arg(item.id().text()));
        if (std::ranges::count(prizes, prize) == 0)
            prizes.push_back(prize);
    }
    if (prizes.empty())
        std::ranges::copy_if(dropped, std::back_inserter(prizes),
                             [](const Path& it) { return it.table != tables::currencies; });
    if (prizes.empty())
        throw Failure{ErrorKind::NeverReached, Tr::tr("there is nothing to collect"), record.path().text()};
    SetResult result{prizes, LootTries(plan, prizes, sampling, execution.stop)};
    if (const StoredFormula time = record[&LootFields::openingTime]; !time.isEmpty())
        result.openingSeconds = time.fixedNumber(execution.stop);
    result.isFinal = result.tries.isExact() || sampling.effort == Effort::Settled;
    return result;
}

std::vector<FieldDef> LootStudy::figureFields() const {
    return {Figure{setTries, QT_TRANSLATE_NOOP("Tr", "Mean tries for the set")}.def(),
            Field(Figure{setHours, QT_TRANSLATE_NOOP("Tr", "Mean hours for the set")}.def()).rare(),
            Figure{setTriesFor, QT_TRANSLATE_NOOP("Tr", "Tries for the set, for a share of players"), Unit::Plain,
                   std::vector<FieldDef>{shareParameter()}}
                .def()};
}

Term LootStudy::figure(Evaluator& evaluator, Compiler& /*compiler*/, Environment& environment, const Path& path) const {
    const auto result = orThrow(evaluator.run<LootStudy>(environment.snapshot(), path.record));
    const SampleReader read = evaluator.readerOf(result);
    if (path.field == setTriesFor)
        return FigureCall::function(environment, path, {shareParameter()}, [result, read](const FigureCall& call) {
            return read(call.key(), completedSet(result->tries.quantile(call.share(0)), call.figure));
        });
    if (path.field == setHours && !result->openingSeconds)
        environment.record<LootFields>(path.record)[&LootFields::openingTime].fail(Tr::tr("a value is needed here"));
    const Estimate tries = completedSet(result->tries.mean(), path);
    return read(path.field.text(), path.field == setHours ? tries.times(*result->openingSeconds / 3600) : tries);
}

std::vector<Problem> LootStudy::check(Environment& environment, const RecordId& id, const StopToken& stop) const {
    Compiler compiler(stop);
    planLoot(compiler, environment, id);
    return {};
}

} // namespace steelyard
