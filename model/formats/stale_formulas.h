#pragma once

#include "model/formats/xlsx.h"

namespace steelyard {

/// For each sheet, the formulas whose saved values these edits make untrue, also through other formulas.
std::vector<std::set<CellPlace>> staleFormulas(const Workbook& book, const GridEdits& edits);

/// The position of the sheet that a formula on the sheet `own` means by this name. Past the last if there is none.
std::size_t sheetNamed(const Workbook& book, const QString& name, std::size_t own);

} // namespace steelyard
