#pragma once

#include "model/combat/rule_compiler.h"

namespace steelyard {

/// Compiles all that one make of fighter is and does. Remarks go to the plan.
Make planMake(RuleCompiler& rules, FightPlan& plan, int make);

std::vector<PlannedLayer> planLayers(RuleCompiler& rules, int make);

} // namespace steelyard
