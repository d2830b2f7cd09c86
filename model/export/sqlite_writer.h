#pragma once

#include "model/export/output_block.h"

namespace steelyard {

/// A database with a table for each block that has columns. Lists and maps are JSON text.
Result<QByteArray> toSqlite(const std::vector<OutputBlock>& blocks);

} // namespace steelyard
