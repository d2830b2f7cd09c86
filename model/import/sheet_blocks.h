#pragma once

#include "model/import/oriented_sheet.h"

namespace steelyard {

/// The blocks of all sheets. `ownName` is for a sheet that has none. With a range, each sheet has at most that one.
Result<std::vector<BlockLayout>> sheetBlocks(const Grid& grid, const QString& ownName, const SheetChoice& choice);

/// Where a block lies now, from its top to its last record.
Region locate(const OrientedSheet& view, const SheetArea& area);

} // namespace steelyard
