#pragma once

#include "model/import/oriented_sheet.h"

namespace steelyard {

/// A part of a sheet that holds a table.
struct TableRegion {
    Region region; ///< In the view that has its records as rows.
    bool isTransposed = false;
    bool isExact = false; ///< The workbook says where its header and its last record are.
    bool isLive = false;  ///< It has formulas, or formulas read it.
    QString name;         ///< The workbook's own for it, if it has one.
};

/// The tables among the parts of a sheet. Where formulas are involved, a part may turn out to be several tables, one
/// whose records are columns, or a form of labelled cells, which is left out.
std::vector<TableRegion> tableRegions(const Grid& grid, std::size_t sheet, const std::vector<Region>& parts);

} // namespace steelyard
