#include "model/fights/study/difficulty.h"
#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/number_text.h"
#include "model/project/drafts.h"

namespace steelyard {
namespace {

constexpr int usualLevelCount = 8;

Data difficultyJson(const std::vector<Difficulty>& rows, const std::vector<int>& levels) {
    Data::List fights;
    for (const Difficulty& row : rows) {
        Data::List rates;
        for (std::size_t index = 0; index < row.winRates.size(); ++index)
            rates.emplace_back(Data::Map{{"level", levels[index]},
                                         {"win_rate", Data::fromNumber(row.winRates[index].value)},
                                         {"margin", Data::fromNumber(row.winRates[index].margin)}});
        fights.emplace_back(Data::Map{{"fight", row.fight.text()},
                                      {"name", row.name},
                                      {"fair_level", row.fairLevel ? Data::fromNumber(row.fairLevel->value) : Data()},
                                      {"margin", row.fairLevel ? Data::fromNumber(row.fairLevel->margin) : Data()},
                                      {"levels", rates},
                                      {"caveats", Data::List(row.caveats.begin(), row.caveats.end())},
                                      {"error", row.fault.isEmpty() ? Data() : row.fault}});
    }
    return Data::Map{{"fights", fights}};
}

void printDifficulties(const Snapshot& snapshot, const std::vector<Difficulty>& rows, const std::vector<int>& levels) {
    std::vector<QStringList> table{{Tr::tr("Fight"), Tr::tr("Name"), Tr::tr("Fair from level")}};
    for (const int level : levels)
        table.front() << QString::number(level);
    for (const Difficulty& row : rows) {
        if (!row.fault.isEmpty())
            continue;
        table.push_back({row.fight.text(), row.name.simplified() + row.caveatMark(), row.fairLevelText()});
        for (const Estimate& rate : row.winRates)
            table.back() << percentText(rate.value, 0);
    }
    printTable(table);
    printLine(difficultyRemark(snapshot, rows));
}

} // namespace

void runDifficulty(Invocation& call) {
    Reading reading(call);
    QStringList ids;
    QString levelsText;
    call.positionals("FIGHT", Tr::tr("The fights' ids; by default all"), ids, Need::Optional);
    call.option("--levels", "N,N…", Tr::tr("The levels at which to give the win rate"), levelsText);
    call.parse();

    const Snapshot snapshot = reading.snapshot();
    std::vector<RecordId> fights(ids.begin(), ids.end());
    for (const RecordId& fight : fights) {
        if (!snapshot.record(tables::fights, fight))
            reading.fail(noSuchRecord(tables::fights, fight).text());
    }
    if (fights.empty())
        fights = finishedRecords(snapshot.builtIn(tables::fights));
    std::vector<int> levels = reading.require(levelRangeOf(snapshot)).roundLevels(usualLevelCount);
    if (!levelsText.isEmpty())
        levels.clear();
    for (const QString& level : levelsText.split(u',', Qt::SkipEmptyParts))
        levels.push_back(static_cast<int>(wholeNumber("--levels", level.trimmed(), 1, 1'000'000)));

    std::vector<Difficulty> rows(fights.size());
    reading.evaluator().forEach(fights.size(), [&](Evaluator& evaluator, std::size_t index) {
        rows[index] = difficultyOf(evaluator, snapshot, fights[index], levels);
    });
    std::ranges::stable_sort(rows, std::greater(), &Difficulty::hardness);
    if (reading.wantsJson())
        printJson(difficultyJson(rows, levels));
    else
        printDifficulties(snapshot, rows, levels);
    QStringList faults;
    for (const Difficulty& row : rows) {
        if (!row.fault.isEmpty())
            faults << row.fight.text() + ": " + row.fault;
    }
    if (!faults.isEmpty())
        reading.fail(faults.join(u'\n'));
}

void runParty(Invocation& call) {
    Writing writing(call);
    QStringList ids;
    call.positionals("CHARACTER", Tr::tr("The members' ids, in order"), ids);
    call.parse();
    writing.apply(Tr::tr("Change the party"),
                  [&](const Snapshot& now) { return withParty(now, std::vector<RecordId>(ids.begin(), ids.end())); });
}

} // namespace steelyard
