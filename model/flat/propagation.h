#pragma once

#include "model/flat/code.h"

namespace steelyard::flat {

/// Carries copies and the outcomes of branches forwards, and sends each jump past the branches that it decides. So a
/// flag that is set only to be tested becomes a jump. `liveAtLabels` gives the locals that are read after each label.
void propagate(Code& code, Routine& routine, const std::vector<std::vector<Place>>& liveAtLabels);

} // namespace steelyard::flat
