// The lists that are edited as grids: ladders and encounters.

#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/formats/csv.h"
#include "model/import/list_cells.h"
#include "model/inspection/ladder_report.h"

namespace steelyard {
namespace {

void pasteSheet(Invocation& call, const Writing& writing, const QString& label,
                const std::function<ListLayout()>& layout) {
    QString path;
    QString sheet;
    call.positional("FILE", Tr::tr("A CSV file or a workbook, with a header"), path);
    call.option("--sheet", "NAME", Tr::tr("The sheet of a workbook that has several"), sheet);
    call.parse();
    QStringList unused;
    writing.apply(label, [&](const Snapshot& now) -> Result<Snapshot> {
        const auto cells = cellsOfSheet(path, sheet);
        if (!cells)
            return cells.error();
        const Result<PastedList> pasted = pasteList(now, layout(), *cells);
        if (!pasted)
            return Failure{path + ": " + pasted.error().text()};
        unused = pasted->unusedColumns;
        return pasted->snapshot;
    });
    if (!unused.isEmpty())
        printError(Tr::tr("These columns were not used: %1").arg(unused.join(", ")));
}

Data spreadJson(const LadderReport::Spread& spread) {
    const auto finite = [](double value) { return std::isfinite(value) ? Data::fromNumber(value) : Data(); };
    return Data::Map{{"mean", finite(spread.mean)},
                     {"median", finite(spread.median)},
                     {"p90", finite(spread.p90)},
                     {"exact", !spread.isRounded}};
}

} // namespace

void runLadder(Invocation& call) {
    Reading reading(call);
    QString id;
    call.positional("ID", Tr::tr("The upgrade's id"), id);
    call.parse();
    Evaluator evaluator = reading.evaluator();
    const LadderReport report = reading.require(ladderReport(evaluator, reading.snapshot(), RecordId(id)));
    if (report.levels.empty())
        reading.fail(Path{tables::upgrades, RecordId(id)}.text() + ": " + Tr::tr("this upgrade has no ladder"));
    if (!reading.wantsJson()) {
        printTable(report.table());
        return;
    }
    Data::List levels;
    for (const LadderReport::Level& level : report.levels) {
        Data::Map costs;
        for (std::size_t index = 0; index < level.costs.size(); ++index)
            costs.emplace_back(report.resources[index] == Path() ? "money" : report.resources[index].text(),
                               spreadJson(level.costs[index]));
        levels.emplace_back(
            Data::Map{{"level", qint64{std::ssize(levels) + 1}},
                      {"tries", spreadJson(level.tries)},
                      {"costs", costs},
                      {"breaks", std::isfinite(level.breaks) ? Data::fromNumber(level.breaks) : Data()}});
    }
    printJson(Data::Map{{"upgrade", id}, {"levels", levels}});
}

void runSetLadder(Invocation& call) {
    Writing writing(call);
    writing.guardAgainstErrors(call);
    QString id;
    call.positional("ID", Tr::tr("The upgrade's id"), id);
    pasteSheet(call, writing, Tr::tr("Paste a ladder"), [&id] { return ladderLayout(RecordId(id)); });
}

void runAreas(Invocation& call) {
    Reading reading(call);
    call.parse();
    const std::vector<QStringList> cells = listCells(reading.snapshot(), encountersLayout());
    Data::List rows;
    for (const QStringList& row : cells)
        rows.emplace_back(Data::List(row.begin(), row.end()));
    if (reading.wantsJson())
        printJson(Data::Map{{"cells", rows}});
    else
        printLine(toCsv(cells, u'\t').chopped(2).remove(u'\r'));
}

void runSetAreas(Invocation& call) {
    Writing writing(call);
    writing.guardAgainstErrors(call);
    pasteSheet(call, writing, Tr::tr("Paste encounters"), encountersLayout);
}

} // namespace steelyard
