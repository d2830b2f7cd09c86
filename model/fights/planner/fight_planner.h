#pragma once

#include "model/fights/plan/fight_plan.h"

namespace steelyard {

/// The fight's plan, which is kept and used again while only its numbers change. Throws Failure, and Cancelled.
std::shared_ptr<const FightPlan> planFight(Environment& environment, const RecordId& fight, const StopToken& stop = {});
/// A plan that is not kept, for one of many: with other characters as the first members of the first sides.
FightPlan planWithLeads(Environment& environment, const RecordId& fight, std::span<const RecordId> leads,
                        const StopToken& stop);

} // namespace steelyard
