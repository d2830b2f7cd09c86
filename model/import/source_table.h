#pragma once

#include "model/formats/tree.h"
#include "model/import/oriented_sheet.h"

namespace steelyard {

/// A value that a record mentions, if only to leave it empty.
struct SourceCell {
    int column = 0;
    NodeId node = NodeId::None; ///< In a tree.
};

struct SourceRow {
    int file = 0; ///< Which of the table's.
    int line = 0; ///< Where it starts, from 1.
    int row = 0;  ///< In the view of a sheet.
    NodeId node = NodeId::None;
    QString key;                   ///< What the file keeps it under, in a keyed table.
    std::vector<SourceCell> cells; ///< In the order of their columns.
    SheetCell loose;               ///< Where its value lies, among loose cells. `key` is then its label.
};

struct SourceColumn {
    int place = 0; ///< In the view of a sheet.
    bool isUnnamed = false;
    std::vector<int> filledRows;
    QString title; ///< What a formula over it gave. Its heading is then its letter, which stays the same.
    bool hasFormulas = false;
    bool isLive = false; ///< It has formulas, or formulas read it.
};

struct TableFile {
    QString name;
    DocumentPtr document;
    NodeId holder = NodeId::None; ///< In a tree, what holds the records.
};

/// Something that is wrong with one cell of a file.
struct BadCell {
    int row = -1; ///< Of the table; -1 if it is about all of them.
    QString column;
    QString cause;
};

/// The records of one block as its files hold them, before anything is known about fields.
struct SourceTable {
    BlockLayout layout;
    std::vector<TableFile> files;
    std::size_t sheet = 0;
    Region region;      ///< On the sheet, from its top to its last record.
    QStringList header; ///< No two are the same.
    std::vector<SourceColumn> columns;
    std::vector<SourceRow> rows;
    bool isGrid = false;  ///< Whether its rows are lines and its header was typed by a person.
    bool isKeyed = false; ///< Whether the first column holds the rows' keys.
    bool ignoresKeyCase = false;
    QStringList notes;

    const Tree* treeOf(const SourceRow& row) const { return files[row.file].document->tree(); }
    /// Null for a tree.
    const Grid* grid() const { return files.empty() ? nullptr : files.front().document->grid(); }
    OrientedSheet view() const { return {*grid(), sheet, layout.area.isTransposed}; }
    bool isLoose() const { return layout.arrangement == Arrangement::Cells; }
    /// Null unless it is of a workbook that has some.
    const WorkbookFormulas* formulas() const { return grid() ? grid()->formulas() : nullptr; }
    /// Only for a grid.
    SheetCell sheetCell(const SourceRow& row, qsizetype column) const;
    bool isFormula(const SourceRow& row, qsizetype column) const;
    /// Null for a tree, and for an empty cell of a workbook.
    const GridCell* gridCell(const SourceRow& row, qsizetype column) const;

    /// Null if the record does not mention the column.
    const SourceCell* cellAt(const SourceRow& row, qsizetype column) const;
    FileValue value(const SourceRow& row, const SourceCell& cell) const;
    FileValue valueAt(const SourceRow& row, qsizetype column) const;
    /// Whether there is a value that the file does not hold.
    bool isUnknown(const SourceRow& row, qsizetype column) const;

    /// The rows of a comma-separated file that are longer than the others, as a decimal comma would make them.
    std::vector<BadCell> splitNumbers() const;
    /// `Sheet!B4`, or the file and the line.
    QString placeOf(const SourceRow& row, qsizetype column, NodeId inner = NodeId::None) const;
    /// "line 3, column damage: …", with the sheet or the file where there are several.
    QString describe(const BadCell& cell) const;

    /// Visits the filled cells of a column for as long as `visit` gives true, and says whether it always did.
    template <typename Visit>
    bool allFilled(qsizetype column, Visit visit) const {
        return std::ranges::all_of(columns[column].filledRows,
                                   [&](int row) { return visit(valueAt(rows[row], column)); });
    }
};

/// Whatever does not fit the layout is left out. Fails past the limits of a table, or if the block is not there.
/// `others` are the blocks whose cells are not loose.
Result<SourceTable> tableOf(const SourceFiles& source, const BlockLayout& layout,
                            const std::vector<const SourceTable*>& others = {});
/// The blocks of a file, of which there is at least one. A failure names the file.
Result<std::vector<SourceTable>> readBlocks(const QString& path, const ReadOptions& options = {},
                                            const SheetChoice& choice = {});
const SourceTable& largestOf(const std::vector<SourceTable>& blocks);

} // namespace steelyard
