#include "model/excel/spreadsheet.h"

#include <map>

namespace steelyard {
namespace {

constexpr int longestChainOfNames = 8;

std::optional<CellArea> areaOfCells(const Spreadsheet& book, const CellReference& cells, SheetCell from) {
    const std::optional<int> sheet = cells.sheet.isEmpty() ? from.sheet : book.sheetNamed(cells.sheet);
    if (!sheet)
        return std::nullopt;
    const auto placeOf = [&from](const CellReference::Corner& corner) {
        return CellPlace{corner.place.row + (corner.fixesRow ? 0 : from.place.row),
                         corner.place.column + (corner.fixesColumn ? 0 : from.place.column)};
    };
    CellArea area{*sheet,
                  placeOf(cells.first),
                  placeOf(cells.last),
                  {!cells.first.fixesRow, !cells.first.fixesColumn},
                  {!cells.last.fixesRow, !cells.last.fixesColumn}};
    if (area.height() < 1) {
        std::swap(area.first.row, area.last.row);
        std::swap(area.firstMoves.row, area.lastMoves.row);
    }
    if (area.width() < 1) {
        std::swap(area.first.column, area.last.column);
        std::swap(area.firstMoves.column, area.lastMoves.column);
    }
    return area.first.row >= 0 && area.first.column >= 0 ? std::optional(area) : std::nullopt;
}

std::optional<CellArea> areaOfTablePart(const Spreadsheet& book, const ExcelNode& part, SheetCell from) {
    const auto table = std::ranges::find_if(book.namedTables(), [&](const NamedTable& it) {
        return part.text.isEmpty() ? it.area.contains(from) : it.name.compare(part.text, Qt::CaseInsensitive) == 0;
    });
    if (table == book.namedTables().end())
        return std::nullopt;
    const CellArea& whole = table->area;
    const std::pair data(whole.first.row + int{table->hasHeader}, whole.last.row - int{table->hasTotals});
    const std::map<QString, std::pair<int, int>> rowsByKeyword{{"#all", {whole.first.row, whole.last.row}},
                                                               {"#data", data},
                                                               {"#headers", {whole.first.row, whole.first.row}},
                                                               {"#totals", {whole.last.row, whole.last.row}},
                                                               {"#this row", {from.place.row, from.place.row}}};
    std::vector<int> rows;
    std::vector<int> columns;
    CellArea area = whole;
    for (const ExcelNode& name : part.children) {
        const auto column = std::ranges::find_if(
            table->columns, [&name](const QString& it) { return it.compare(name.text, Qt::CaseInsensitive) == 0; });
        if (name.kind == ExcelKind::Name && rowsByKeyword.contains(name.text))
            rows.insert(rows.end(), {rowsByKeyword.at(name.text).first, rowsByKeyword.at(name.text).second});
        else if (column != table->columns.end())
            columns.push_back(whole.first.column + static_cast<int>(column - table->columns.begin()));
        else
            return std::nullopt;
        area.firstMoves.row = area.lastMoves.row = area.firstMoves.row || name.text == u"#this row";
    }
    std::tie(area.first.row, area.last.row) =
        rows.empty() ? data : std::pair(std::ranges::min(rows), std::ranges::max(rows));
    if (!columns.empty())
        std::tie(area.first.column, area.last.column) = std::pair(std::ranges::min(columns), std::ranges::max(columns));
    return area.height() > 0 ? std::optional(area) : std::nullopt;
}

} // namespace

bool CellArea::contains(SheetCell cell) const {
    return cell.sheet == sheet && cell.place.row >= first.row && cell.place.row <= last.row &&
           cell.place.column >= first.column && cell.place.column <= last.column;
}

CellArea CellArea::rowAt(int index) const {
    CellArea row = *this;
    row.first.row = row.last.row = first.row + index;
    row.lastMoves.row = firstMoves.row;
    return row;
}

CellArea CellArea::columnAt(int index) const {
    CellArea column = *this;
    column.first.column = column.last.column = first.column + index;
    column.lastMoves.column = firstMoves.column;
    return column;
}

std::optional<CellArea> namedArea(const Spreadsheet& book, const ExcelNode& node, SheetCell from) {
    const ExcelNode* target = &node;
    for (int step = 0; step < longestChainOfNames && target->kind == ExcelKind::Name; ++step) {
        const QString& sheet = target->cells.sheet;
        const ExcelNode* meaning =
            book.definedName(target->text, sheet.isEmpty() ? from.sheet : book.sheetNamed(sheet).value_or(-1));
        if (!meaning)
            return areaOfTablePart(book, *target, from);
        target = meaning;
    }
    if (target->kind == ExcelKind::TablePart)
        return areaOfTablePart(book, *target, from);
    return target->kind == ExcelKind::Cells ? areaOfCells(book, target->cells, from) : std::nullopt;
}

std::optional<CellArea> addressedArea(const Spreadsheet& book, const QString& address, SheetCell from) {
    const Result<ExcelFormula> parsed = parseStoredExcel(address, from.place);
    std::optional<CellArea> area = parsed ? namedArea(book, parsed->root, from) : std::nullopt;
    if (area)
        area->firstMoves = area->lastMoves = {};
    return area;
}

} // namespace steelyard
