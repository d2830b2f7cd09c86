#include "model/formats/grid.h"

#include "model/base/tr.h"

namespace steelyard {

Failure tableTooLarge() {
    return Failure{Tr::tr("the table is too large: the limits are %1 rows, %2 columns and %3 cells")
                       .arg(maxTableRows)
                       .arg(maxTableColumns)
                       .arg(maxTableCells)};
}

const GridCell* GridSheet::cell(CellPlace place) const {
    if (place.row < 0 || place.row >= std::ssize(rows) || place.column < 0)
        return nullptr;
    const std::vector<GridCell>& cells = rows[place.row];
    if (place.column < std::ssize(cells) && cells[place.column].column == place.column)
        return &cells[place.column];
    const auto found = std::ranges::lower_bound(cells, place.column, {}, &GridCell::column);
    return found != cells.end() && found->column == place.column ? &*found : nullptr;
}

void Grid::count(std::size_t rowsOfSheet, std::size_t addedCells) {
    // Titles, headers and empty rows are no part of a table, whose own size is checked later.
    constexpr std::size_t spareRows = 50'000;
    constexpr std::size_t spareCells = 100'000;
    m_cells += addedCells;
    if (rowsOfSheet > maxTableRows + spareRows || m_cells > maxTableCells + spareCells)
        throw tableTooLarge();
}

bool isSpreadsheetError(QStringView text) {
    static const QStringList errors{"#N/A",   "#REF!",    "#DIV/0!", "#VALUE!", "#NAME?", "#NUM!",   "#NULL!",
                                    "#Н/Д",   "#ССЫЛКА!", "#ДЕЛ/0!", "#ЗНАЧ!",  "#ИМЯ?",  "#ЧИСЛО!", "#NV",
                                    "#WERT!", "#BEZUG!",  "#ERROR!", "#SPILL!", "#CALC!"};
    return text.startsWith(u'#') && errors.contains(text, Qt::CaseInsensitive);
}

} // namespace steelyard
