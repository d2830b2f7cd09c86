#pragma once

#include "model/export/output_block.h"

namespace steelyard {

/// Fills in each block's Mustache template, and joins the results. Nothing is escaped. A name that no record has is an
/// error, where Mustache would leave a gap.
Result<QString> fillTemplates(const std::vector<OutputBlock>& blocks, bool hasDecimalComma);

} // namespace steelyard
