#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/analysis/study_results.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/combat/fight_log.h"
#include "model/content/builtin_ids.h"
#include "model/content/value_text.h"

namespace steelyard {
namespace {

QString shareText(const Estimate& share) {
    return percentText(share.value) + " ± " + QString::number(share.margin * 100, 'f', 1);
}

void printFightSummary(const FightResult& result) {
    printLine(Tr::tr("Sampled from %1 runs; ± gives the 95% interval.").arg(result.runs));
    for (int side = 0; side < result.sideNames.size(); ++side)
        printLine(Tr::tr("Wins: %1").arg(result.sideNames[side]) + ", " + shareText(result.winRate(side)));
    printLine(Tr::tr("Draw") + ", " + shareText(result.drawRate()));
    const Estimate mean = result.meanDuration();
    printLine(Tr::tr("Length in rounds: mean %1 ± %2, P10 %3, median %4, P90 %5")
                  .arg(roundedText(mean.value, 4), roundedText(mean.margin, 2),
                       roundedText(result.durationQuantile(0.1)), roundedText(result.durationQuantile(0.5)),
                       roundedText(result.durationQuantile(0.9))));
}

Data fightJson(const RecordId& id, const FightResult& result) {
    Data::List sides;
    for (int side = 0; side < result.sideNames.size(); ++side)
        sides.emplace_back(Data::Map{{"name", result.sideNames[side]}, {"win_rate", result.winRate(side).value}});
    Data::List lengths;
    for (const auto& [rounds, endings] : result.byRounds)
        lengths.emplace_back(Data::Map{{"duration", rounds}, {"share", result.rateOf(endings.total()).value}});
    Data::Map object{{"fight", id.text()}, {"method", "sampled"}, {"runs", qint64{result.runs}}};
    Data::Map margins;
    const Snapshot blank;
    for (const FieldDef& def : blank.table(tables::fights)->schema().derived) {
        const Estimate estimate = fightEstimate(result, def.id);
        object.emplace_back(def.id.text(), Data::fromNumber(estimate.value));
        margins.emplace_back(def.id.text(), Data::fromNumber(estimate.margin));
    }
    object.insert(object.end(), {{"margins", margins}, {"sides", sides}, {"durations", lengths}});
    return object;
}

Data fightLogJson(const FightLog& log) {
    Data::List effects;
    for (const LoggedEffect& effect : log.effects) {
        Data::Map steps;
        for (const auto& [name, value] : effect.steps)
            steps.emplace_back(name, toData(value));
        effects.emplace_back(Data::Map{{"round", effect.round},
                                       {"actor", effect.actor},
                                       {"target", effect.target},
                                       {"ability", effect.ability},
                                       {"steps", steps},
                                       {"pool", effect.pool},
                                       {"before", Data::fromNumber(effect.before)},
                                       {"after", Data::fromNumber(effect.after)}});
    }
    return Data::Map{
        {"winner", log.winner.isEmpty() ? Data() : log.winner}, {"duration", log.rounds}, {"log", effects}};
}

} // namespace

void runFight(Invocation& call) {
    Reading reading(call);
    QString id;
    QString run;
    call.positional("ID", Tr::tr("The fight's id"), id);
    call.option("--log", "RUN", Tr::tr("Replay one run, counted from 1, blow by blow"), run);
    call.parse();

    const Snapshot snapshot = reading.snapshot();
    Evaluator evaluator = reading.evaluator();
    if (!run.isEmpty()) {
        const qint64 number = wholeNumber("--log", run, 1, 1'000'000'000'000);
        const FightLog log = reading.require(evaluator.replay(snapshot, RecordId(id), number - 1));
        if (reading.wantsJson())
            printJson(fightLogJson(log).with("fight", id).with("run", number));
        else
            std::ranges::for_each(describeLog(log), printLine);
        return;
    }
    const auto result = reading.require(evaluator.fight(snapshot, RecordId(id)));
    if (reading.wantsJson())
        printJson(fightJson(RecordId(id), *result));
    else
        printFightSummary(*result);
}

} // namespace steelyard
