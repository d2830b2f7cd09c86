#pragma once

#include "model/base/result.h"
#include "model/excel/cell_place.h"

#include <vector>

namespace steelyard {

enum class ExcelKind {
    Number,
    Text,
    Boolean,
    Error,   ///< Such as `#REF!`.
    Omitted, ///< An argument that is left out between commas.
    Dice,
    Cells,
    Name,
    TablePart, ///< `Table[[#This Row],[First]:[Last]]`. `text` is the table, if it is named. children: the names.
    Call,      ///< `text` is the function in capitals, and `spelling` as it was written.
    Operator,  ///< `text` is the sign, and `:` is one too. children: both operands.
    Negation,
    Percent,
    Array, ///< children: the values, row by row. `number` is its width.
};

struct ExcelNode {
    ExcelKind kind = ExcelKind::Number;
    QString text;
    QString spelling;
    double number = 0;
    /// A row or column that is not fixed counts from the formula's own cell, so that copies of a formula are alike.
    /// A name has only the sheet.
    CellReference cells;
    std::vector<ExcelNode> children;
};

struct ExcelFormula {
    ExcelNode root;
    QString shape; ///< The same for a formula and its copies in other cells.
};

/// As a workbook stores it in that cell, with no `=`.
Result<ExcelFormula> parseStoredExcel(const QString& source, CellPlace place);
/// As a designer types it after the `=`. It has dice and no cells' addresses, and where it parts arguments with `;`,
/// its decimal mark may be a comma.
Result<ExcelFormula> parseTypedExcel(const QString& source);

} // namespace steelyard
