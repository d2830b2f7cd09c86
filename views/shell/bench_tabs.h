#pragma once

#include "views/kit/workspace.h"

#include <QTabWidget>

namespace steelyard {

/// For a game that has come in whole, how hard its fights are is the first question.
bool opensOnDifficulty(const Snapshot& project);

/// The charts, and beside them the benches that serve the selected table. Each table remembers its tab.
class BenchTabs : public QTabWidget {
    Q_OBJECT

public:
    explicit BenchTabs(Workspace& workspace, QWidget* parent = nullptr);

    /// Brings up the bench on which the place is best edited, if there is one.
    void reveal(const Path& place);

private:
    int tabThatEdits(const Path& place) const;
    void followTable();

    Workspace& m_workspace;
    TableId m_table;
    QHash<TableId, int> m_chosen;
};

} // namespace steelyard
