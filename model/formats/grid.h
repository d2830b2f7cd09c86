#pragma once

#include "model/excel/cell_place.h"
#include "model/formats/file_document.h"

#include <map>
#include <set>

namespace steelyard {

struct GridCell {
    int column = 0;
    StoredValue value;
    int start = 0; ///< In a text file, where its text lies between the separators.
    int end = 0;
    quint16 style = 0; ///< In a workbook.
    bool isFormula : 1 = false;
    bool isMergedCopy : 1 = false; ///< Shows the value of the cell that it is merged with.
    /// By a formula. It then has just the value and the type that the formula sees: a date is its number.
    bool isRead : 1 = false;
    bool isReadAlone : 1 = false; ///< And not only as part of a range.
};

struct GridSheet {
    QString name;
    std::vector<std::vector<GridCell>> rows; ///< The cells of each are in order. Empty ones may be missing.
    int width = 0;

    /// Null if there is none.
    const GridCell* cell(CellPlace place) const;
};

struct CellEdit {
    Spelling value;
    CellPlace model;            ///< The cell whose look an empty one takes.
    bool copiesFormula = false; ///< It takes the model's formula too, and has no value.
};

struct NewGridRow {
    int after = 0; ///< -1 for the top.
    int model = 0; ///< The row whose look and formulas it takes.
    std::map<int, Spelling> cells;
    QString ownText; ///< In a text file, what it is written as, if it has any.
};

/// All places are those before the edits.
struct SheetEdits {
    std::map<CellPlace, CellEdit> cells;
    std::set<CellPlace> removedCells; ///< The cells to the right move up to them, or else they are emptied.
    std::set<int> removedRows;
    std::vector<NewGridRow> addedRows;
};

/// By the position of the sheet.
using GridEdits = std::map<std::size_t, SheetEdits>;

class WorkbookFormulas;

/// A file of rows and columns.
class Grid : public FileDocument {
public:
    enum class Kind {
        Text,     ///< A row that ends early says nothing about the other columns.
        Workbook, ///< A missing cell is an empty one.
        Database, ///< The first row of each sheet has the columns' names, and all others are records.
    };

    explicit Grid(Kind gridKind) : kind(gridKind) {}

    const Kind kind;
    std::vector<GridSheet> sheets;

    const Grid* grid() const override { return this; }
    std::size_t valueCount() const override { return m_cells; }
    /// Null unless it is a workbook that has some.
    virtual const WorkbookFormulas* formulas() const { return nullptr; }
    /// How a cell shows its number. Empty for the usual way.
    virtual QString formatOf(const GridCell& /*cell*/) const { return {}; }
    /// The number that people know a row by, from 1.
    virtual int lineOf(std::size_t /*sheet*/, int row) const { return row + 1; }
    /// The file with these edits, and all else as it was.
    virtual Result<QByteArray> edited(const GridEdits& edits) const = 0;

    /// Counts what a reader has added. Throws Failure past the limits.
    void count(std::size_t rowsOfSheet, std::size_t addedCells);

private:
    std::size_t m_cells = 0;
};

/// `#N/A`, `#REF!` and the other errors of a spreadsheet.
bool isSpreadsheetError(QStringView text);

} // namespace steelyard
