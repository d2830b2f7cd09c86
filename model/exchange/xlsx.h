#pragma once

#include "model/exchange/output_block.h"
#include "model/exchange/source_table.h"

namespace steelyard {

/// A table for each sheet that holds one. A cell with a formula gives the value that was saved with it. A failure
/// does not name the file. Throws Cancelled.
Result<std::vector<SourceTable>> readXlsx(const QByteArray& bytes, const ReadOptions& options = {},
                                          const std::stop_token& stop = {});

/// A sheet for each block. Text is stored as text, so it never becomes a date or a formula.
Result<QByteArray> toXlsx(const std::vector<OutputBlock>& blocks);

} // namespace steelyard
