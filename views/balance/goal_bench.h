#pragma once

#include "views/balance/goal_list.h"
#include "views/kit/bench.h"
#include "views/kit/live_result.h"

namespace steelyard {

/// Each case that the selected goal asks about.
class GoalBench final : public Bench {
public:
    explicit GoalBench(Workspace& workspace);

private:
    void refresh() override;
    /// The selected one comes first.
    void present(const std::vector<GoalResult>& goals);

    GoalList* m_checks;
    GoalList* m_others;
    LiveResult<std::vector<GoalResult>> m_result;
};

} // namespace steelyard
