#pragma once

#include "model/formats/grid.h"
#include "model/import/source_files.h"

namespace steelyard {

enum class Arrangement {
    Rows,  ///< Of a sheet.
    List,  ///< The entries of a list, or the sections that have one name.
    Keyed, ///< Each under its id.
    Alone, ///< One record's keys, with nothing around them.
    Cells, ///< The values of a workbook that lie in none of its other blocks, each under its label.
};

/// A row that is known by its text, so that it is found again when rows have come and gone.
struct RowMark {
    QString text;
    int earlier = 0; ///< How many rows before it have the same.

    bool operator==(const RowMark&) const = default;
};

/// Where a block lies on a sheet. With `isTransposed`, its rows are the sheet's columns.
struct SheetArea {
    QString sheet;
    bool isTransposed = false;
    int top = 0; ///< The header, or else the caption or the first record.
    int headerRows = 1;
    int leadRows = 1; ///< From `top` to the first record.
    int left = 0;
    int right = -1; ///< -1 where nothing else lies to the right.
    RowMark start;  ///< The cell at the top left.
    RowMark end;    ///< The first row that is not the block's; none if there is no such row.

    bool operator==(const SheetArea&) const = default;
};

/// Where some records lie in a source, and how they are arranged.
struct BlockLayout {
    QString name;
    /// Its name in the source, or `*.json` for all of that kind but the `otherFiles`.
    QString file;
    Arrangement arrangement = Arrangement::Rows;
    bool isOptional = false;    ///< Imported only if it is chosen.
    bool holdsSettings = false; ///< Names with a value each.
    bool isRecordAFile = false;
    QStringList otherFiles;
    QStringList path;      ///< The keys that lead to the records. Of loose cells, the sheets that come whole.
    QString prefix;        ///< What the keys of the records start with.
    QStringList otherKeys; ///< Of a record that stands alone, those that hold other blocks.
    SheetArea area;

    bool isInGrid() const { return arrangement == Arrangement::Rows || arrangement == Arrangement::Cells; }
    bool spansFiles() const { return file.startsWith(u"*."); }
    bool covers(const QString& fileName) const;
    bool operator==(const BlockLayout&) const = default;
};

struct CellRange {
    CellPlace first;
    CellPlace last;
};

/// Reads `A1:F20`.
Result<CellRange> parseCellRange(const QString& text);

/// What the designer has said about where the records of a sheet are.
struct SheetChoice {
    int headerLine = 0; ///< From 1. 0 has it guessed, and -1 says that there is none.
    bool isTransposed = false;
    std::optional<CellRange> range;
};

/// Empty only for a workbook whose formulas lie in no table. A failure names the file.
Result<std::vector<BlockLayout>> findBlocks(const SourceFiles& source, const SheetChoice& choice = {});
/// The block that the designer has marked on one sheet of a file.
Result<BlockLayout> blockOnSheet(const SourceFiles& source, const QString& file, const QString& sheet,
                                 const SheetChoice& choice);
/// The block as names with a value each, where it can be read so.
BlockLayout asSettings(const SourceFiles& source, BlockLayout layout);

/// As a link stores them, with the options that its files are read by.
Data blockToData(const BlockLayout& layout, const ReadOptions& options);
std::pair<BlockLayout, ReadOptions> blockFromData(const QString& file, const Data& data);

} // namespace steelyard
