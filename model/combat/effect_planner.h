#pragma once

#include "model/combat/rule_compiler.h"

namespace steelyard {

std::vector<PlannedEffect> planEffects(RuleCompiler& rules, const Occasion& occasion,
                                       const std::vector<Stored>& effects);

/// A defensive ability's own rule: its step `blocked`, or else its value.
Rule planBlock(RuleCompiler& rules, const Scene& scene, const Stored& rule);

} // namespace steelyard
