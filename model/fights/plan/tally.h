#pragma once

#include "model/fights/plan/fight_plan.h"

namespace steelyard {

/// What one group of fighters has done and suffered, summed over runs.
struct GroupTally {
    double dealt = 0; ///< To enemies, past their resists, with overkill.
    double taken = 0;
    double healing = 0;
    double kills = 0;
    double hitsToKill = 0; ///< The hits that its victims had taken.
    double ammo = 0;
    double durability = 0;
    double healthLeft = 0; ///< Shares of full health.
    double survivors = 0;
    double timeStanding = 0;
    std::vector<double> damageBy; ///< By subject.
    std::vector<double> uptime;   ///< Likewise.

    void addDamage(Subject credit, double damage) {
        dealt += damage;
        damageBy[static_cast<std::size_t>(credit)] += damage;
    }
    bool operator==(const GroupTally&) const = default;
};

struct Tally {
    explicit Tally(const FightOutline& fight) : groups(fight.groups.size()) {
        for (GroupTally& group : groups)
            group.damageBy = group.uptime = std::vector<double>(fight.subjects.size());
    }

    std::vector<GroupTally> groups;
    double runs = 0;
    double duration = 0;

    bool operator==(const Tally&) const = default;
};

} // namespace steelyard
