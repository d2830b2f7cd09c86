#pragma once

#include "model/import/oriented_sheet.h"

namespace steelyard {

struct SheetHeader {
    int top = 0;
    int rows = 1;        ///< 0 if there is none, and 2 if groups are named above it.
    int firstRecord = 0; ///< Past the rows of types, captions and units.
    bool holdsSettings = false;
};

constexpr int guessedHeader = -1;
constexpr int noHeader = -2;

/// `given` is a row, or one of the two above.
SheetHeader findHeader(const OrientedSheet& view, const Region& region, int given);

/// Before the rows that add up those above them.
int lastRecordRow(const OrientedSheet& view, const Region& region, const SheetHeader& header);

/// The names of the columns from the left of the region, which starts at the header. Some may be empty or the same.
QStringList headingsOf(const OrientedSheet& view, const Region& region, int headerRows);

/// Whether a row or a column with this label sums up the others.
bool namesTotal(const QString& label);

} // namespace steelyard
