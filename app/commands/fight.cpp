#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"
#include "model/fights/study/fight_figures.h"
#include "model/fights/study/fight_study.h"
#include "model/fights/study/fight_summary.h"
#include "model/fights/study/fight_variant.h"
#include "model/project/builtin_ids.h"
#include "model/project/value_text.h"
#include "model/simulation/figure.h"

namespace steelyard {
namespace {

void printFightSummary(const FightResult& result) {
    std::ranges::for_each(summaryLines(result) + oddsLines(result), printLine);
    std::vector<QStringList> table{{QString()}};
    for (const int group : result.allGroups())
        table.front() << groupTitle(result, group);
    for (const FigureRow& row : figureRows(result)) {
        table.push_back({row.label});
        for (const std::optional<Estimate>& cell : row.byGroup)
            table.back() << estimateText(cell, row.isShare);
    }
    printLine({});
    printTable(table);
}

Data groupsJson(const FightResult& result) {
    const std::vector<FigureRow> rows = figureRows(result);

    Data::List groups;
    for (const int index : result.allGroups()) {
        const FighterGroup& group = result.groups[index];
        Data object =
            Data::Map{{"character", group.character.text()}, {"side", group.side + 1}, {"count", group.members}};
        for (const FightFigure& each : fightFigures()) {
            if (!each.ofGroups)
                continue;
            const auto estimate = result.measure(*each.ofGroups, {index});
            const Data number = estimate ? Data::fromNumber(estimate->value) : Data();
            object = object.with(each.figure.id.text(), each.takesSubject() ? Data::Map() : number);
        }
        for (const FigureRow& row : rows) {
            if (const auto& cell = row.byGroup[index]; !row.subject.table.isEmpty() && cell && cell->value != 0)
                object = object.with(row.result.text(),
                                     object[row.result.text()].with(row.subject.text(), Data::fromNumber(cell->value)));
        }
        groups.push_back(object);
    }
    return groups;
}

Data fightJson(const QString& id, const FightResult& result) {
    Data::List sides;
    for (int side = 0; side < result.sideNames.size(); ++side)
        sides.emplace_back(Data::Map{{"name", result.sideNames[side]}, {"win_rate", result.winRate(side).value}});
    Data::List lengths;
    for (const auto& [bin, endings] : result.byDuration)
        lengths.emplace_back(Data::Map{{"duration", Data::fromNumber(toSeconds(endings.duration))},
                                       {"share", result.rateOf(endings.total()).value}});
    Data::Map object{{"fight", id},
                     {"method", result.isExact ? "exact" : "sampled"},
                     {"runs", qint64{result.runs}},
                     {"clock", result.clock == Clock::Turns ? "turns" : "seconds"}};
    Data::Map margins;

    for (const FightFigure& each : fightFigures()) {
        if (each.takesSubject())
            continue;
        const FieldDef def = each.figure.def();
        const std::optional<Estimate> estimate = fightEstimate(result, def.id);
        object.emplace_back(def.id.text(), estimate ? Data::fromNumber(estimate->value) : Data());
        if (!def.rare)
            margins.emplace_back(def.id.text(), estimate ? Data::fromNumber(estimate->margin) : Data());
    }
    Data::Map odds;
    Data::Map oddsMargins;
    for (qsizetype question = 0; question < result.questionNames.size(); ++question) {
        const Estimate estimate = result.oddsOfQuestion(question);
        odds.emplace_back(result.questionNames[question], Data::fromNumber(estimate.value));
        oddsMargins.emplace_back(result.questionNames[question], Data::fromNumber(estimate.margin));
    }
    const QStringList notes = result.explanations();
    object.insert(object.end(), {{"margins", margins},
                                 {"odds", odds},
                                 {"odds_margins", oddsMargins},
                                 {"sides", sides},
                                 {"characters", groupsJson(result)},
                                 {"durations", lengths},
                                 {"notes", Data::List(notes.begin(), notes.end())}});
    return object;
}

Data fightLogJson(const FightLog& log) {
    const auto textOrNull = [](const QString& text) { return text.isEmpty() ? Data() : Data(text); };
    const auto nameOf = [&log](int fighter) { return fighter == none ? Data() : Data(log.fighters[fighter].name); };
    Data::List events;
    for (const LoggedEvent& event : log.events) {
        Data::Map steps;
        for (const auto& [name, value] : event.steps)
            steps.emplace_back(name, toData(value));
        events.emplace_back(Data::Map{{"time", Data::fromNumber(event.time)},
                                      {"kind", eventKindId(event.kind)},
                                      {"actor", nameOf(event.actor)},
                                      {"target", nameOf(event.target)},
                                      {"subject", textOrNull(event.subject.text())},
                                      {"detail", textOrNull(event.detail)},
                                      {"amount", Data::fromNumber(event.amount)},
                                      {"before", Data::fromNumber(event.before)},
                                      {"after", Data::fromNumber(event.after)},
                                      {"rolls", Data::List(event.rolls.begin(), event.rolls.end())},
                                      {"steps", steps},
                                      {"text", event.text}});
    }
    return Data::Map{{"winner", textOrNull(log.winner())},
                     {"duration", Data::fromNumber(toSeconds(log.outcome.duration))},
                     {"conclusion", log.conclusion()},
                     {"complete", !log.isCutShort && !log.fault},
                     {"log", events}};
}

void printReplay(const Reading& reading, const Snapshot& snapshot, const RecordId& fight, const QString& id,
                 const QString& run) {
    Evaluator evaluator = reading.evaluator();
    const qsizetype notable = QStringList{"shortest", "typical", "longest"}.indexOf(run);
    const qint64 number = notable < 0 ? wholeNumber("--log", run, 1, 1'000'000'000'000)
                                      : 1 + runNumber(*reading.require(evaluator.run<FightStudy>(snapshot, fight)),
                                                      static_cast<NotableRun>(notable));
    const FightLog log = reading.require(replayRun(evaluator, snapshot, fight, number - 1));
    if (reading.wantsJson()) {
        printJson(fightLogJson(log).with("fight", id).with("run", number));
    } else {
        if (notable >= 0)
            printLine(Tr::tr("Run %1").arg(number));
        std::ranges::for_each(describeLog(log), printLine);
    }
    if (log.fault)
        reading.fail(log.fault->text());
}

} // namespace

void runFight(Invocation& call) {
    Reading reading(call);
    QString id;
    QString run;
    std::array<QStringList, 2> castings;
    call.positional("ID", Tr::tr("The fight's id"), id);
    call.option("--log", "RUN", Tr::tr("Replay one run blow by blow: a number from 1, shortest, typical or longest"),
                run);
    call.options("--first", "RECORD",
                 Tr::tr("Put a character at the head of the first side, or give it an item, upgrade, class or perk"),
                 castings[0]);
    call.options("--second", "RECORD", Tr::tr("The same for the second side"), castings[1]);
    call.parse();
    reading.omitCaveats();

    Snapshot snapshot = reading.snapshot();
    RecordId fight(id);
    if (!castings[0].isEmpty() || !castings[1].isEmpty()) {
        try {
            FightVariant stage(snapshot, nullptr, fight, id);
            for (const int side : {0, 1}) {
                for (const QString& record : castings[side])
                    stage.put(side, require(parsePath(record)));
            }
            snapshot = stage.project();
            fight = stage.fight();
        } catch (const Failure& error) {
            reading.fail(error.text());
        }
    }
    if (!run.isEmpty()) {
        printReplay(reading, snapshot, fight, id, run);
        return;
    }
    const auto result = reading.require(reading.evaluator().run<FightStudy>(snapshot, fight));
    if (reading.wantsJson())
        printJson(fightJson(id, *result));
    else
        printFightSummary(*result);
}

} // namespace steelyard
