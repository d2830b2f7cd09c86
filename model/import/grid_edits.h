#pragma once

#include "model/base/cancel.h"
#include "model/project/editing.h"

namespace steelyard {

// The edits of many cells at once that a spreadsheet offers. Each is one change.

/// Cells as Excel and Sheets put them on the clipboard: between tabs, and in quotes where they hold a line break.
std::vector<QStringList> parseClipboard(const QString& text);
QString toClipboard(const std::vector<QStringList>& rows);

struct PasteTarget {
    TableId table;
    std::vector<RecordId> rows; ///< As shown, from the first selected one down.
    /// As shown, from the first selected one on: a field and any keys in it, or nothing for the id.
    std::vector<QStringList> columns;
    qsizetype selectedRows = 1; ///< A block repeats to fill a selection that is a multiple of it.
    qsizetype selectedColumns = 1;
    QChar decimalMark = u'.'; ///< The one that the designer's own programs write.
};

/// Rows past the last become new records. In the id column, an id that exists picks that record. A value that does
/// not fit is kept, for validation to flag.
Result<Snapshot> pasteCells(const Snapshot& snapshot, const PasteTarget& target, std::vector<QStringList> block);

enum class Rounding { None, Nearest, Down, Up };

/// `× 1.15`, `/ 2`, `+ 10%`, `- 3`, or a formula of `x` and the record's fields, perhaps followed by `, round down`.
/// Decimal arithmetic comes out as on paper: 100 × 1.15 is 115. Empty cells stay empty, and dice get the change added
/// to their formula.
Result<Snapshot> changeNumbers(const Snapshot& snapshot, const std::vector<Path>& cells, const QString& change,
                               Rounding rounding = Rounding::None);

struct TextSearch {
    QString text;
    TableId table; ///< Empty for all.
    bool matchesCase = false;
    bool matchesWholeCell = false;
};

/// The places whose own value holds the text, and the records whose id does. Throws Cancelled.
std::vector<Path> findText(const Snapshot& snapshot, const TextSearch& search, const StopToken& stop = {});
/// In those of the places that are values. Ids stay, because changing one is a rename.
Result<Snapshot> replaceText(const Snapshot& snapshot, const TextSearch& search, const QString& replacement,
                             const std::vector<Path>& places);

} // namespace steelyard
