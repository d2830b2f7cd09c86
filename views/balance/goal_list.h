#pragma once

#include "model/balance/goals.h"
#include "views/kit/place_tree.h"

namespace steelyard {

/// Its shape says as much as its colour.
QIcon verdictIcon(Verdict verdict);

/// Goals with their verdicts.
class GoalList final : public PlaceTree {
public:
    enum class Detail {
        Goals,  ///< A row for each goal, which leads to it.
        Checks, ///< A row for each case that the goals ask about.
        Values, ///< The same, with no verdicts.
    };

    GoalList(Workspace& workspace, const QString& emptyHint);

    void showGoals(const std::vector<GoalResult>& results, Detail detail);
};

} // namespace steelyard
