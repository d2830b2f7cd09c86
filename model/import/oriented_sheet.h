#pragma once

#include "model/import/block_layout.h"

namespace steelyard {

/// Rows and columns of a OrientedSheet, with both ends.
struct Region {
    int top = 0;
    int bottom = -1;
    int left = 0;
    int right = -1;

    bool isEmpty() const { return bottom < top || right < left; }
};

/// A sheet, turned so that its records are rows.
class OrientedSheet {
public:
    OrientedSheet(const Grid& grid, std::size_t sheet, bool isTransposed)
        : m_grid(grid), m_sheet(grid.sheets[sheet]), m_isTransposed(isTransposed) {}

    Region whole() const;
    /// Also from a place on the sheet back to one in the view.
    CellPlace place(int row, int column) const {
        return m_isTransposed ? CellPlace{column, row} : CellPlace{row, column};
    }
    /// Null if there is none.
    const GridCell* cell(int row, int column) const { return m_sheet.cell(place(row, column)); }
    QStringView text(int row, int column) const;
    bool isFilled(int row, int column) const;
    /// Filled, and not just because it is merged with another cell.
    bool hasOwnValue(int row, int column) const;
    bool isFormula(int row, int column) const;
    bool isNumber(int row, int column) const;
    /// Words that do not stand for a missing number.
    bool isWords(int row, int column) const;

    /// Of a row, within the columns of a region.
    int ownValues(int row, const Region& region) const;
    bool holdsNumber(int row, const Region& region) const;
    /// -1 if the row is empty.
    int firstFilled(int row, const Region& region) const;
    bool isColumnEmpty(int column, const Region& region) const;
    /// Without the empty rows and columns around it.
    Region trimmed(Region region) const;
    /// The stretches between its empty columns, each trimmed.
    std::vector<Region> sidesOf(const Region& region) const;

private:
    const Grid& m_grid;
    const GridSheet& m_sheet;
    bool m_isTransposed;
};

/// Whether a cell starts as a remark does, with `#`, `//` or `;`.
bool startsRemark(QStringView text);

} // namespace steelyard
