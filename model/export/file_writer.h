#pragma once

#include "model/export/profile.h"

namespace steelyard {

/// The bytes of one file in any format. If the dialect updates files, they start from `old`.
Result<QByteArray> renderFile(const std::vector<OutputBlock>& blocks, const Dialect& dialect,
                              const QByteArray& old = {}, const ObsoletePlaces& obsolete = {});

} // namespace steelyard
