#pragma once

#include "model/exchange/output_block.h"
#include "model/exchange/source_table.h"

namespace steelyard {

/// The plain tables of a database.
Result<std::vector<SourceTable>> readSqlite(const QString& path);

/// A database with a table for each block that has columns. Lists and maps are JSON text.
Result<QByteArray> toSqlite(const std::vector<OutputBlock>& blocks);

} // namespace steelyard
