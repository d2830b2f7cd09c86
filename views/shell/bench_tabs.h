#pragma once

#include "views/kit/drawer.h"
#include "views/kit/workspace.h"

namespace steelyard {

/// The charts, and beside them the benches that serve the selected table. Each table remembers its tab.
class BenchTabs : public Drawer {
    Q_OBJECT

public:
    explicit BenchTabs(Workspace& workspace, QWidget* parent = nullptr);

    /// Brings up the bench on which the place is best edited, if there is one.
    void reveal(const Path& place);
    const TableId& table() const { return m_table; }
    /// Whether any tab but the charts serves the selected table.
    bool hasBench() const;
    /// Whether the tab in front has a use while its table is empty.
    bool needsNoRecord() const;
    /// The overview may borrow it.
    QWidget* charts() const { return m_charts; }
    void takeChartsBack();

private:
    int tabThatEdits(const Path& place) const;
    void followTable();

    Workspace& m_workspace;
    QWidget* m_charts = nullptr;
    TableId m_table;
    QHash<TableId, int> m_chosen;
};

} // namespace steelyard
