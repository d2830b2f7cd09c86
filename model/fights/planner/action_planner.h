#pragma once

#include "model/fights/compile/rule_compiler.h"

namespace steelyard {

/// Adds its actions, defences and reactions, and how it chooses, to a type whose pools are planned. Remarks go to the
/// plan.
void planActions(RuleCompiler& rules, FightPlan& plan, int index, FighterType& type);

} // namespace steelyard
