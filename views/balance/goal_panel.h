#pragma once

#include "views/balance/goal_list.h"
#include "views/kit/live_result.h"

namespace steelyard {

/// Every goal of the project, judged again after each edit that it depends on, whether or not it can be seen.
class GoalPanel : public QWidget {
    Q_OBJECT

public:
    explicit GoalPanel(Workspace& workspace, QWidget* parent = nullptr);

signals:
    /// The worst verdict's icon; none if there are no goals.
    void judged(const QIcon& worst, const QString& tally);

private:
    void judge();
    void showResults(std::vector<GoalResult> results);

    Workspace& m_workspace;
    GoalList* m_list;
    LiveResult<std::vector<GoalResult>> m_results;
    QTimer m_pause;
};

} // namespace steelyard
