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
    std::vector<double> timesUsed;

    void addDamage(Subject credit, double damage) {
        dealt += damage;
        damageBy[static_cast<std::size_t>(credit)] += damage;
    }
    bool operator==(const GroupTally&) const = default;
};

/// How many runs a side has ended in each of two ways.
struct SideTally {
    double unhurt = 0;     ///< With every member at full health.
    double casualties = 0; ///< With some member fallen.

    bool operator==(const SideTally&) const = default;
};

struct Tally {
    explicit Tally(const FightOutline& fight)
        : groups(fight.groups.size()), sides(fight.sideNames.size()), answers(fight.questionNames.size()) {
        for (GroupTally& group : groups)
            group.damageBy = group.uptime = group.timesUsed = std::vector<double>(fight.subjects.size());
    }

    std::vector<GroupTally> groups;
    std::vector<SideTally> sides;
    std::vector<double> answers; ///< By question: the runs in which it held.
    double runs = 0;
    double duration = 0;

    /// Calls `visit` with each of its sums but the runs and their duration, always in one order.
    template <typename Visit>
    void eachSum(Visit visit) {
        for (GroupTally& group : groups) {
            for (double* sum :
                 {&group.dealt, &group.taken, &group.healing, &group.kills, &group.hitsToKill, &group.ammo,
                  &group.durability, &group.healthLeft, &group.survivors, &group.timeStanding})
                visit(*sum);
            for (std::vector<double>* bySubject : {&group.damageBy, &group.uptime, &group.timesUsed})
                std::ranges::for_each(*bySubject, visit);
        }
        for (SideTally& side : sides) {
            visit(side.unhurt);
            visit(side.casualties);
        }
        std::ranges::for_each(answers, visit);
    }

    bool operator==(const Tally&) const = default;
};

} // namespace steelyard
