#pragma once

#include "model/base/data.h"
#include "model/excel/excel_syntax.h"

#include <QStringList>

namespace steelyard {

/// A rectangle of cells, with both its ends.
struct CellArea {
    int sheet = 0;
    CellPlace first;
    CellPlace last;
    /// Which of its edges move along when the formula that names it is copied.
    struct Moves {
        bool row = false;
        bool column = false;
    };
    Moves firstMoves;
    Moves lastMoves;

    int height() const { return last.row - first.row + 1; }
    int width() const { return last.column - first.column + 1; }
    bool isOneCell() const { return first == last; }
    /// Whether it is longer in some copies of its formula than in others, as the range of a running sum is.
    bool stretches(bool isAcross) const {
        return isAcross ? firstMoves.column != lastMoves.column : firstMoves.row != lastMoves.row;
    }
    bool contains(SheetCell cell) const;
    /// One of its rows or columns, counted from 0.
    CellArea rowAt(int index) const;
    CellArea columnAt(int index) const;
};

/// A range that Excel knows as a table, whose columns formulas name.
struct NamedTable {
    QString name;
    CellArea area; ///< With its header and its totals.
    QStringList columns;
    bool hasHeader = true;
    bool hasTotals = false;
};

/// What formulas need to know of a workbook.
class Spreadsheet {
public:
    virtual ~Spreadsheet() = default;

    virtual std::optional<int> sheetNamed(const QString& name) const = 0;
    /// Null if there is none. One that belongs to the sheet comes before the workbook's.
    virtual const ExcelNode* definedName(const QString& name, int sheet) const = 0;
    virtual const std::vector<NamedTable>& namedTables() const = 0;
    /// One past its last row and its last column.
    virtual CellPlace extentOf(int sheet) const = 0;
    /// Null unless the cell has a formula that could be read.
    virtual const ExcelNode* formulaAt(SheetCell cell) const = 0;
    virtual Data savedValueAt(SheetCell cell) const = 0;
};

/// The cells that an address, a table's part or a name for either stands for, as seen from a cell. Nothing for any
/// other node.
std::optional<CellArea> namedArea(const Spreadsheet& book, const ExcelNode& node, SheetCell from);
/// The same for an address as text, as INDIRECT takes it.
std::optional<CellArea> addressedArea(const Spreadsheet& book, const QString& address, SheetCell from);

/// Some of the values that a part of a formula may have: its present one, and those of the branches not taken.
std::vector<Data> possibleValues(const Spreadsheet& book, const ExcelNode& node, SheetCell from);
/// All that a formula reads, as far as its text and those values show.
std::vector<CellArea> areasRead(const Spreadsheet& book, const ExcelNode& node, SheetCell from);

} // namespace steelyard
