#pragma once

#include "model/export/output_block.h"

namespace steelyard {

/// A sheet for each block. Text is stored as text, so it never becomes a date or a formula. The library prints
/// numbers by the C locale, so LC_NUMERIC must be "C".
Result<QByteArray> toXlsx(const std::vector<OutputBlock>& blocks);

} // namespace steelyard
