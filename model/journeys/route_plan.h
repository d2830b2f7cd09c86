#pragma once

#include "model/journeys/economy_plan.h"

namespace steelyard {

class EconomyPlanner;

struct Ware {
    RecordId item;
    std::optional<double> price; ///< In place of the item's own, as is the currency.
    std::optional<ResourceId> currency;
    Bill materials;

    bool operator==(const Ware&) const = default;
};

/// Whom an activity's player fights.
struct Opponents {
    RecordId fight;                ///< With enemies, it gives only the rules, and may be empty.
    std::vector<RecordId> enemies; ///< In place of the fight's.
    std::optional<std::pair<int, int>> levels;
    RecordId area;         ///< That lists them, if one does.
    std::size_t entry = 0; ///< Among its encounters.

    bool exist() const { return !fight.isEmpty() || !enemies.empty(); }
};

struct PlannedEncounter {
    NamedRecord source;
    Opponents opponents;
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

// Their encounters have no activities yet.
PlannedStage planArea(Environment& environment, EconomyPlanner& economy, const RecordId& area);
PlannedRoute planRoute(Environment& environment, EconomyPlanner& economy, const StoredGroup<ActivityFields>& activity);

std::vector<PlannedEncounter> planEncounters(Environment& environment, const RecordId& area);
std::vector<Ware> planShop(Environment& environment, EconomyPlanner& economy, const RecordId& area);
/// Everyone whom the first side must beat.
QList<RecordId> enemiesOf(Environment& environment, const Opponents& opponents);
std::vector<PlannedDrop> dropsOf(Environment& environment, const Opponents& opponents);

} // namespace steelyard
