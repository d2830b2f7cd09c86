#pragma once

#include "views/kit/workspace.h"
#include "views/shell/tour.h"

#include <QWidget>

class QSplitter;
class QTabWidget;

namespace steelyard {

class BenchTabs;
class ExplainPanel;
class GoalPanel;
class Inspector;
class TablePage;

/// Lays out the views of one open project, and passes their requests to one another. The workspace outlives it.
class ProjectView : public QWidget {
    Q_OBJECT

public:
    explicit ProjectView(Workspace& workspace, QWidget* parent = nullptr);

    QList<QAction*> recordActions() const;
    void reveal(const Path& path);
    enum class Panel { Problems, History, Changes, Conflicts, Checklist };
    /// Shows a panel at the bottom, or hides it if it is already in front.
    void toggle(Panel panel);
    void showBottom(Panel panel);
    void showGoals();
    /// The parts that the tour points at, with what it says of each.
    std::vector<TourStop> tourStops() const;

    void saveLayout() const;
    void restoreLayout();
    void resetLayout();

private:
    void addTools();
    void addBottomPanels();

    Workspace& m_workspace;
    TablePage* m_table;
    BenchTabs* m_benches;
    Inspector* m_inspector;
    ExplainPanel* m_explanation;
    GoalPanel* m_goals;
    QTabWidget* m_tools;
    QTabWidget* m_bottom;
    QSplitter* m_centre;
    QSplitter* m_side;
    QSplitter* m_columns;
};

} // namespace steelyard
