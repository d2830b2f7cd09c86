#pragma once

#include "views/kit/workspace.h"

#include <QSplitter>

namespace steelyard {

class BenchTabs;
class TablePage;

/// The selected table over its tabs. A study opens as a full page of results, a long table with all the height, and a
/// short one with what its rows need. What the designer chooses instead is remembered for each table.
class RecordPage : public QSplitter {
    Q_OBJECT

public:
    explicit RecordPage(Workspace& workspace, QWidget* parent = nullptr);

    TablePage& table() const { return *m_table; }
    BenchTabs& benches() const { return *m_benches; }
    void forgetChoices();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    QString settingName() const;
    void followTable();
    void share();

    Workspace& m_workspace;
    TablePage* m_table;
    BenchTabs* m_benches;
    TableId m_arranged;
    bool m_wasEmpty = false;
    QHash<TableId, int> m_draggedHeights;
};

} // namespace steelyard
