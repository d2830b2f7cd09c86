#pragma once

#include "model/journeys/economy_planner.h"
#include "model/journeys/rule_book.h"

namespace steelyard {

/// What the parts of a journey's planner share.
struct JourneyPlanning {
    Environment& environment;
    StoredRecord<JourneyFields> journey;
    JourneyPlan& plan;
    RuleBook& rules;
    EconomyPlanner& economy;
};

// These throw Failure, and Cancelled.

/// Makes every item that an activity or a shop uses up a resource, before any rule asks for it.
void addMaterials(const JourneyPlanning& planning, const StoredGroup<ActivityFields>& activity);
/// Each encounter of a route or an area becomes an activity of the plan, with the rules of this one.
void planActivity(const JourneyPlanning& planning, const StoredGroup<ActivityFields>& activity);

/// `activity.fight`, `activity.area` and `activity.enemy`. Empty for any other name.
Term encounterMember(Environment& environment, const Opponents& opponents, const QString& name);
/// The reward rule, or where there is none, `activity.xp`.
Term rewardTerm(Compiler& compiler, Environment& environment, const StoredReference& reward,
                Compiler::Bindings* steps = nullptr);
/// `activity.xp`, unless a value has that name. Empty if neither the activity nor the encounter gives any.
Term plainXp(Compiler& compiler, Environment& environment, const StoredGroup<ActivityFields>& activity,
             const Opponents& opponents);

} // namespace steelyard
