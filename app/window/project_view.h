#pragma once

#include "views/kit/workspace.h"
#include "views/shell/tour.h"

#include <QWidget>

class QSplitter;
class QStackedWidget;
class QTabWidget;

namespace steelyard {

class Drawer;
class ExplainPanel;
class Inspector;
class OverviewPage;
class RecordPage;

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
    void showOverview();
    /// Gives the tabs under the table more room, or less.
    void moveTabs(int by);
    /// The parts that the tour points at, with what it says of each.
    std::vector<TourStop> tourStops() const;

    void saveLayout() const;
    void restoreLayout();
    void resetLayout();

signals:
    void goalsJudged(const QIcon& worst, const QString& tally);

private:
    QWidget* createOverviewSide();
    void followSelection();
    void resetSizes();
    void addTools();
    void addBottomPanels();

    Workspace& m_workspace;
    OverviewPage* m_overview;
    RecordPage* m_records;
    Inspector* m_inspector;
    ExplainPanel* m_explanation;
    QStackedWidget* m_pages;
    QStackedWidget* m_forms;
    Drawer* m_tools;
    QTabWidget* m_bottom;
    QSplitter* m_centre;
    QSplitter* m_side;
    QSplitter* m_columns;
};

} // namespace steelyard
