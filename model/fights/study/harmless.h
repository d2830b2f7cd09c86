#pragma once

#include "model/fights/plan/fight_plan.h"
#include "model/project/validation.h"

namespace steelyard {

// Warnings about characters who can deal no damage, and are not marked as harmless.

/// Those of a fight who never act, or whose whole side has no way to hurt anyone.
std::vector<Problem> harmlessFighters(Environment& environment, const FightPlan& plan);
/// One warning for all who are in no fight and have neither abilities nor priorities, in a project that has fights.
std::vector<Problem> harmlessBystanders(const Snapshot& snapshot);

} // namespace steelyard
