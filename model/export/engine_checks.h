#pragma once

#include "model/export/profile.h"

namespace steelyard {

/// Fails, naming the setting to change, for what the engine's own reader would misread. `profile` is the profile's
/// path.
Result<void> checkForEngine(const std::vector<OutputBlock>& blocks, const Dialect& dialect, const Path& profile);

} // namespace steelyard
