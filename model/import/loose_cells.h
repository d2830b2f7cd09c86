#pragma once

#include "model/import/source_table.h"

namespace steelyard {

/// Fills a table with the cells of its workbook that hold values and lie in no record of `others`: the numbers and
/// formulas of the sheets that come whole, and whatever these and the records' formulas read. Each is named after its
/// label.
void readLooseCells(SourceTable& table, const std::vector<const SourceTable*>& others);

} // namespace steelyard
