#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"
#include "model/formats/csv.h"
#include "model/formats/format.h"
#include "model/import/matrix_cells.h"

namespace steelyard {
namespace {

Result<std::vector<QStringList>> cellsOfSheet(const QString& path, const QString& sheetName) {
    const Result<DocumentPtr> document = readDocument(path, require(readGameFile(path)));
    if (!document)
        return document.error();
    const Grid* grid = (*document)->grid();
    if (!grid || grid->sheets.empty())
        return Failure{Tr::tr("a matrix is read from a CSV file or a workbook")};
    const auto sheet =
        sheetName.isEmpty() ? grid->sheets.begin() : std::ranges::find(grid->sheets, sheetName, &GridSheet::name);
    if (sheet == grid->sheets.end() || (sheetName.isEmpty() && grid->sheets.size() > 1)) {
        QStringList names;
        std::ranges::transform(grid->sheets, std::back_inserter(names), &GridSheet::name);
        refuseChoice("--sheet", sheetName, names);
    }
    std::vector<QStringList> rows;
    for (const std::vector<GridCell>& cells : sheet->rows) {
        QStringList& row = rows.emplace_back(cells.empty() ? 0 : cells.back().column + 1);
        for (const GridCell& cell : cells)
            row[cell.column] = grid->textOf(cell.value).toString();
    }
    return rows;
}

} // namespace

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
        const Result<Snapshot> pasted = cells ? pasteMatrix(now, *cells) : cells.error();
        return pasted ? pasted : Failure{path + ": " + pasted.error().text()};
    });
}

} // namespace steelyard
