#pragma once

#include "model/fights/compile/rule_compiler.h"

namespace steelyard {

/// What damage passes on its way to one type of fighter.
std::vector<PlannedLayer> planLayers(RuleCompiler& rules, int type);

} // namespace steelyard
