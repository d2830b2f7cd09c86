#pragma once

#include "model/fights/plan/fight_plan.h"
#include "model/journeys/journey_fields.h"

namespace steelyard {

struct Ware {
    RecordId item;
    std::optional<double> price; ///< In place of the item's own.

    bool operator==(const Ware&) const = default;
};

struct PlannedEncounter {
    RecordId fight;
    double weight = 1;
    std::size_t activity = 0; ///< Each is an activity of the plan.
};

/// An area, or a single fight.
struct PlannedStage {
    NamedRecord source;
    std::vector<PlannedEncounter> encounters;
    std::vector<Ware> shop;
    double wins = 1; ///< That it takes to get past.

    bool isArea() const { return source.path.table == tables::areas; }
};

struct PlannedRoute {
    std::vector<PlannedStage> stages;
    double readyAt = 0;
};

struct PlannedDrop {
    RecordId item;
    double chance = 0;
};

// These throw Failure.

/// Its encounters have no activities yet.
PlannedRoute planRoute(Environment& environment, const StoredGroup<ActivityFields>& activity);
/// Those of everyone whom the first side beats.
std::vector<PlannedDrop> dropsOf(Environment& environment, const RecordId& fight);

} // namespace steelyard
