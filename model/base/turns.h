#pragma once

#include "model/base/result.h"

#include <chrono>
#include <functional>

namespace steelyard {

/// Does `work` while no other program holds the lock file. The failure after too long a wait names `place`.
Result<void> underLock(const QString& lockFile, const QString& place, std::chrono::seconds patience,
                       const std::function<Result<void>()>& work);

/// The same for a file or folder that need not exist. The lock lies elsewhere, so nothing of ours is left beside it.
Result<void> inTurnAt(const QString& place, const std::function<Result<void>()>& work);

} // namespace steelyard
