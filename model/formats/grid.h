#pragma once

#include "model/formats/file_document.h"

#include <map>
#include <set>

namespace steelyard {

/// Both count from 0.
struct CellPlace {
    int row = 0;
    int column = 0;

    auto operator<=>(const CellPlace&) const = default;
    /// As `B4`.
    QString name() const;
};

QString columnLetters(int column);
/// Reads `B4`, in any letter case.
std::optional<CellPlace> parseCellPlace(QStringView name);

struct GridCell {
    int column = 0;
    StoredValue value;
    int start = 0; ///< In a text file, where its text lies between the separators.
    int end = 0;
    bool isFormula = false;
    bool isMergedCopy = false; ///< Shows the value of the cell that it is merged with.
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
    CellPlace model; ///< The cell whose look an empty one takes.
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
