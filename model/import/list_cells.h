#pragma once

#include "model/formats/grid.h"
#include "model/import/list_columns.h"

namespace steelyard {

/// The place of each row's entry.
std::vector<Path> listRows(const Snapshot& snapshot, const ListLayout& layout);
/// With a header. The first column names the record, or numbers the row.
std::vector<QStringList> listCells(const Snapshot& snapshot, const ListLayout& layout);

/// What typing in one of those cells does. A new name in the first column moves the row, to a new record if need be.
Result<Snapshot> typeListCell(const Snapshot& snapshot, const ListLayout& layout, const Path& entry, int column,
                              const QString& text);

struct PastedList {
    Snapshot snapshot;
    QStringList unusedColumns;
};
/// A block with a header takes the place of the lists of the records that it names. One with none is put over the
/// cells from `corner` on, and makes rows past the last. Fails for a cell that does not fit, and names it.
Result<PastedList> pasteList(const Snapshot& snapshot, const ListLayout& layout, std::vector<QStringList> block,
                             std::optional<CellPlace> corner = {});

} // namespace steelyard
