#pragma once

#include "views/kit/workspace.h"

#include <QWidget>

class QBoxLayout;
class QLabel;

namespace steelyard {

class EmptyState;
class FindingList;

/// The first page: the findings over the charts or, while there is nothing to simulate, the next steps.
class OverviewPage : public QWidget {
    Q_OBJECT

public:
    explicit OverviewPage(Workspace& workspace, QWidget* parent = nullptr);

    /// The project has one panel of charts, which goes to the page that is in front.
    void takeCharts(QWidget* charts);

private:
    void followProject();

    Workspace& m_workspace;
    QLabel* m_title;
    FindingList* m_findings;
    EmptyState* m_empty;
    QWidget* m_steps;
    QWidget* m_charts;
    QBoxLayout* m_column;
};

} // namespace steelyard
