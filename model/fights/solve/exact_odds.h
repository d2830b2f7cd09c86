#pragma once

#include "model/fights/results/fight_result.h"

namespace steelyard {

constexpr double exactTransitionBudget = 300'000;

/// The fight's true odds, if all of its chance is discrete and its states fit the budget. Less than 1e-12 of the
/// probability is left unfollowed. A rule that can fail is left for sampling to meet. Throws Cancelled.
std::optional<FightResult> solveFight(const FightPlan& plan, double transitionBudget, const StopToken& stop);

} // namespace steelyard
