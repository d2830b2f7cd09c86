#pragma once

#include "views/workspace.h"

#include <QWidget>

class QSplitter;
class QTabWidget;

namespace steelyard {

class ExplainPanel;
class Inspector;
class TablePage;

/// Lays out the views of one open project, and passes their requests to one another. The workspace outlives it.
class ProjectView : public QWidget {
    Q_OBJECT

public:
    explicit ProjectView(Workspace& workspace, QWidget* parent = nullptr);

    QList<QAction*> recordActions() const;
    void reveal(const Path& path);
    /// Each shows its panel, or hides it if it is already in front.
    void toggleProblems() { toggleBottom(0); }
    void toggleHistory() { toggleBottom(1); }

    void saveLayout() const;
    void restoreLayout();
    void resetLayout();

private:
    void toggleBottom(int tab);

    Workspace& m_workspace;
    TablePage* m_table;
    Inspector* m_inspector;
    ExplainPanel* m_explanation;
    QTabWidget* m_tools;
    QTabWidget* m_bottom;
    QSplitter* m_centre;
    QSplitter* m_side;
    QSplitter* m_columns;
};

} // namespace steelyard
