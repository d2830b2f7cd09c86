#pragma once

#include "model/fights/plan/fight_plan.h"

namespace steelyard {

/// Finds what a fight's rules never do, so that the engine need not look for it: tabulates the rules that read no
/// state, and marks bare attacks and the types of fighter that nothing protects.
void analysePlan(FightPlan& plan);

} // namespace steelyard
