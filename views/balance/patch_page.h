#pragma once

#include "model/balance/patch.h"

namespace steelyard {

/// One HTML file that needs nothing else: its charts are inside it, and it has no script. `earlierName` may be empty.
QByteArray patchPage(const Patch& patch, const Snapshot& project, const QString& earlierName);

} // namespace steelyard
