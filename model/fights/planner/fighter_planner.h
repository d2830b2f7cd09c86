#pragma once

#include "model/fights/compile/rule_compiler.h"

namespace steelyard {

/// Compiles all that one type of fighter is and does, but for its layers. Remarks go to the plan.
FighterType planFighterType(RuleCompiler& rules, FightPlan& plan, int type);

} // namespace steelyard
