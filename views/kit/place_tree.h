#pragma once

#include "views/kit/workspace.h"

#include <QTreeWidget>

namespace steelyard {

/// A list or tree whose rows lead to places in the project, with a line of advice while it is empty.
class PlaceTree : public QTreeWidget {
    Q_OBJECT

public:
    PlaceTree(Workspace& workspace, const QStringList& columns, QString emptyHint);

protected:
    static constexpr std::size_t mostRowsListed = 1000;

    QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const QStringList& messages, const Path& place);
    /// For one column of sentences. What comes before a line break in one is its heading.
    void wrapRows();
    /// Lays it out for a label and a value.
    void showAsExplanation();
    /// Rows at depth 0 are open.
    void addExplanation(QTreeWidgetItem* parent, const Explanation& explanation, int depth);
    void clearRows();
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

    Workspace& m_workspace;

private:
    QString m_emptyHint;
    std::vector<Path> m_places;
};

/// Such a list under column headings, which its owner fills. The first column takes the room that the others leave.
class PlaceTable final : public PlaceTree {
public:
    PlaceTable(Workspace& workspace, const QStringList& columns, QString emptyHint);

    using PlaceTree::addRow;
    using PlaceTree::clearRows;
    using PlaceTree::wrapRows;
};

} // namespace steelyard
