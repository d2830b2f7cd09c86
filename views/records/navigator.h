#pragma once

#include "views/kit/workspace.h"

#include <QTreeView>

class QStandardItemModel;

namespace steelyard {

/// The project's tables by group, with their sizes. The rule tables stay folded until they are wanted.
class Navigator : public QTreeView {
    Q_OBJECT

public:
    explicit Navigator(Workspace& workspace, QWidget* parent = nullptr);

private:
    void fill();
    void followSelection();
    void showMenu(const QPoint& position);

    Workspace& m_workspace;
    QStandardItemModel* m_tables;
};

} // namespace steelyard
