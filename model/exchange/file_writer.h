#pragma once

#include "model/exchange/profile.h"

namespace steelyard {

/// The bytes of one file in any format. If the dialect updates files, they start from what `path` holds now.
Result<QByteArray> renderFile(const QString& path, const std::vector<OutputBlock>& blocks, const Dialect& dialect);

} // namespace steelyard
