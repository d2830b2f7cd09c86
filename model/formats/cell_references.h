#pragma once

#include "model/formats/grid.h"

#include <functional>

namespace steelyard {

/// `formula` with each reference as `change` leaves it. Whole columns have the rows -1, and whole rows the columns -1.
QString withReferences(const QString& formula, const std::function<void(CellReference&)>& change);
/// As a spreadsheet copies it to a cell that many rows down and columns to the right.
QString copiedFormula(const QString& formula, int rows, int columns);

/// Where the rows of a sheet go when some are removed and others added.
class RowShift {
public:
    explicit RowShift(const SheetEdits& edits);

    bool movesRows() const { return !m_removed.empty() || !m_added.empty(); }
    bool removes(int row) const { return std::ranges::binary_search(m_removed, row); }
    /// For a row that is removed, where the next one goes.
    int rowFor(int row) const;
    int addedAfter(int row) const;
    /// False if all its rows are removed. A range that ends where rows are added takes them in if it `grows`.
    bool shift(CellReference& reference, bool grows) const;

private:
    std::vector<int> m_removed;
    std::vector<int> m_added; ///< The row that each follows.
};

} // namespace steelyard
