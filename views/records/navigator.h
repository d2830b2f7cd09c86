#pragma once

#include "views/kit/workspace.h"

#include <QWidget>

class QMenu;
class QTreeWidget;
class QTreeWidgetItem;

namespace steelyard {

/// The overview, and the tables that the project uses, by section. The others are behind Add.
class Navigator : public QWidget {
    Q_OBJECT

public:
    explicit Navigator(Workspace& workspace, QWidget* parent = nullptr);

private:
    struct Section {
        QString title;
        std::vector<TableId> tables;
    };

    /// With every table that the designer can see.
    std::vector<Section> sections() const;
    bool isListed(const TableId& table) const;
    void fill();
    void showCounts();
    void followSelection();
    void choose(const QTreeWidgetItem* item);
    void offerTables(QMenu& menu);
    void showMenu(const QPoint& position);

    Workspace& m_workspace;
    QTreeWidget* m_tree;
    QHash<TableId, QTreeWidgetItem*> m_rows;
    QStringList m_listed;
    QSet<QString> m_folded;
};

} // namespace steelyard
