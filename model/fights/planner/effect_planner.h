#pragma once

#include "model/fights/compile/rule_compiler.h"

namespace steelyard {

std::vector<PlannedEffect> planEffects(RuleCompiler& rules, const EffectOrigin& origin,
                                       const std::vector<StoredEffect>& effects);

} // namespace steelyard
