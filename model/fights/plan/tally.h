#pragma once

#include "model/fights/plan/fight_plan.h"

namespace steelyard {

/// What one group of fighters has done and suffered, summed over runs.
template <typename Sum>
struct GroupSums {
    Sum dealt = 0; ///< To enemies, past their resists, with overkill.
    Sum taken = 0;
    Sum healing = 0;
    Sum kills = 0;
    Sum hitsToKill = 0; ///< The hits that its victims had taken.
    Sum ammo = 0;
    Sum durability = 0;
    Sum healthLeft = 0; ///< Shares of full health.
    Sum survivors = 0;
    Sum timeStanding = 0;

    bool operator==(const GroupSums&) const
        requires std::same_as<Sum, double>
    = default;
};

struct GroupTally : GroupSums<double> {
    std::vector<double> damageBy; ///< By subject.
    std::vector<double> uptime;   ///< Likewise.
    std::vector<double> timesUsed;

    bool operator==(const GroupTally&) const = default;
};

/// How many runs a side has ended in each of two ways.
template <typename Sum>
struct SideSums {
    Sum unhurt = 0;     ///< With every member at full health.
    Sum casualties = 0; ///< With some member fallen.

    bool operator==(const SideSums&) const
        requires std::same_as<Sum, double>
    = default;
};

using SideTally = SideSums<double>;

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

    /// Calls `visit` with each of its sums, in the order in which a Fight keeps them.
    static void eachSum(auto& tally, const auto& visit) {
        for (auto& group : tally.groups) {
            for (auto* sum : {&group.dealt, &group.taken, &group.healing, &group.kills, &group.hitsToKill, &group.ammo,
                              &group.durability, &group.healthLeft, &group.survivors, &group.timeStanding})
                visit(*sum);
            for (auto* bySubject : {&group.damageBy, &group.uptime, &group.timesUsed})
                std::ranges::for_each(*bySubject, visit);
        }
        for (auto& side : tally.sides) {
            visit(side.unhurt);
            visit(side.casualties);
        }
        std::ranges::for_each(tally.answers, visit);
        visit(tally.runs);
        visit(tally.duration);
    }

    bool operator==(const Tally&) const = default;
};

} // namespace steelyard
