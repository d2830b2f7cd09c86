#include "model/formats/stale_formulas.h"

#include <QSet>

namespace steelyard {
namespace {

struct FormulaReads {
    SheetCell cell;
    std::vector<CellArea> areas;
    bool readsAnything = false; ///< Its text does not show which cells it reads.
};

bool hidesReads(const Spreadsheet& book, const ExcelNode& node, SheetCell from, int namesLeft) {
    static const QSet<QString> functions{"INDIRECT", "OFFSET", "ROW", "ROWS", "ANCHORARRAY", "GETPIVOTDATA"};
    if (namedArea(book, node, from))
        return false;
    const ExcelNode* meaning = node.kind == ExcelKind::Name ? book.definedName(node.text, from.sheet) : nullptr;
    if (meaning)
        return namesLeft == 0 || hidesReads(book, *meaning, from, namesLeft - 1);
    return (node.kind == ExcelKind::Call && functions.contains(node.text)) || node.kind == ExcelKind::Cells ||
           (node.kind == ExcelKind::Operator && node.text == u":") ||
           std::ranges::any_of(node.children,
                               [&](const ExcelNode& it) { return hidesReads(book, it, from, namesLeft); });
}

/// The changed cells of a sheet: for each column, its rows. The column -1 stands for all.
using ChangedCells = std::map<int, std::set<int>>;

bool touches(const ChangedCells& changed, const CellArea& area) {
    const auto hasRowInside = [&area](const ChangedCells::value_type& column) {
        const auto row = column.second.lower_bound(area.first.row);
        return row != column.second.end() && *row <= area.last.row;
    };
    const auto everywhere = changed.find(-1);
    return (!area.isOneCell() && everywhere != changed.end() && hasRowInside(*everywhere)) ||
           std::any_of(changed.lower_bound(area.first.column), changed.upper_bound(area.last.column), hasRowInside);
}

} // namespace

std::size_t sheetNamed(const Workbook& book, const QString& name, std::size_t own) {
    const auto isNamed = [&name](const GridSheet& it) { return it.name.compare(name, Qt::CaseInsensitive) == 0; };
    return name.isEmpty() ? own : std::ranges::find_if(book.sheets, isNamed) - book.sheets.begin();
}

std::vector<std::set<CellPlace>> staleFormulas(const Workbook& book, const GridEdits& edits) {
    std::vector<ChangedCells> changed(book.sheets.size());
    for (const auto& [sheet, changes] : edits) {
        for (const auto& cell : changes.cells)
            changed[sheet][cell.first.column].insert(cell.first.row);
        for (const CellPlace& place : changes.removedCells)
            changed[sheet][place.column].insert(place.row);
        changed[sheet][-1] = changes.removedRows;
        for (const NewGridRow& row : changes.addedRows)
            changed[sheet][-1].insert(row.after);
    }
    std::vector<FormulaReads> waiting;
    for (int sheet = 0; book.formulas() && sheet < std::ssize(book.sheets); ++sheet) {
        for (const auto& [place, entry] : book.formulas()->entries[sheet]) {
            const SheetCell origin{sheet, entry.origin};
            constexpr int deepestNames = 3;
            const bool readsAnything = !entry.root || hidesReads(*book.formulas(), *entry.root, origin, deepestNames);
            waiting.push_back(
                {SheetCell{sheet, place},
                 readsAnything ? std::vector<CellArea>() : areasRead(*book.formulas(), *entry.root, origin),
                 readsAnything});
        }
    }
    // A long chain that runs against the order of the cells would take a pass for each link.
    constexpr int mostPasses = 30;
    std::vector<std::set<CellPlace>> stale(book.sheets.size());
    for (int pass = 1;; ++pass) {
        const auto takeIfStale = [&](const FormulaReads& reads) {
            const auto isTouched = [&](const CellArea& area) { return touches(changed[area.sheet], area); };
            if (pass < mostPasses && !reads.readsAnything && std::ranges::none_of(reads.areas, isTouched))
                return false;
            changed[reads.cell.sheet][reads.cell.place.column].insert(reads.cell.place.row);
            stale[reads.cell.sheet].insert(reads.cell.place);
            return true;
        };
        if (std::erase_if(waiting, takeIfStale) == 0)
            return stale;
    }
}

} // namespace steelyard
