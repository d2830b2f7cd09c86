#pragma once

#include "model/fights/compile/rule_compiler.h"

namespace steelyard {

/// Compiles the conditions about a finished run whose odds the fight counts. Throws Failure.
void planQuestions(RuleCompiler& rules, FightPlan& plan, PlanRecorder& recorder);

} // namespace steelyard
