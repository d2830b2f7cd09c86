#pragma once

#include "model/fights/compile/roster.h"
#include "model/fights/plan/fight_plan.h"

namespace steelyard {

/// Turns a fight's sides into fighters. Its functions throw Failure.
class SidePlanner {
public:
    /// Puts the members' types into the roster. `leads` take the places of the first members of the first sides.
    SidePlanner(Environment& environment, Roster& roster, FightPlan& plan, std::span<const RecordId> leads);

    /// Once the roster is complete, and so knows who can be summoned.
    void addFighters();

private:
    struct Member {
        int type = 0;
        int wave = 0;
    };

    void addSide(const StoredGroup<SideFields>& stored, const std::vector<Member>& members);
    void addFighter(Fighter fighter);

    Environment& m_environment;
    Roster& m_roster;
    FightPlan& m_plan;
    std::vector<StoredGroup<SideFields>> m_sides;
    std::vector<std::vector<Member>> m_members; ///< By side.
    QHash<QString, int> m_copies;
};

} // namespace steelyard
