#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"
#include "model/formats/csv.h"
#include "model/import/matrix_cells.h"

namespace steelyard {
void runTypes(Invocation& call) {
    Reading reading(call);
    call.parse();
    const std::vector<QStringList> cells = matrixCells(reading.snapshot());
    if (!reading.wantsJson()) {
        printLine(toCsv(cells, u'\t').trimmed().prepend(u'\t').remove(u'\r'));
        return;
    }
    Data::List rows;
    for (const QStringList& row : cells)
        rows.emplace_back(Data::List(row.begin(), row.end()));
    printJson(Data::Map{{"cells", rows}});
}

void runSetTypes(Invocation& call) {
    Writing writing(call);
    QString path;
    QString sheet;
    call.positional("FILE", Tr::tr("A CSV file or a workbook, with the types' names beside and above the numbers"),
                    path);
    call.option("--sheet", "NAME", Tr::tr("The sheet of a workbook that has several"), sheet);
    call.parse();
    writing.apply(Tr::tr("Paste into the type matrix"), [&](const Snapshot& now) -> Result<Snapshot> {
        const auto cells = cellsOfSheet(path, sheet);
        if (!cells)
            return cells.error();
        const Result<Snapshot> pasted = pasteMatrix(now, *cells);
        return pasted ? pasted : Failure{path + ": " + pasted.error().text()};
    });
}

} // namespace steelyard
