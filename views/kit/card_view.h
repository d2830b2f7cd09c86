#pragma once

#include "views/kit/workspace.h"

#include <QListView>

namespace steelyard {

/// A table's records as cards. They can be dragged to a slot, a bag or a loot table, and take a dropped picture.
class CardView : public QListView {
    Q_OBJECT

public:
    using PathOf = std::function<Path(const QModelIndex&)>;

    CardView(Workspace& workspace, const PathOf& pathOf, QWidget* parent = nullptr);

    /// Whether the table's records have icons.
    static bool suits(const TableId& table);

protected:
    void startDrag(Qt::DropActions actions) override;

private:
    Workspace& m_workspace;
    PathOf m_pathOf;
};

/// Lets the designer drag a record from `source`, with its icon under the pointer.
void dragRecord(QWidget* source, const Snapshot& snapshot, const Path& record);

} // namespace steelyard
