#include "views/records/navigator.h"

#include "model/base/tr.h"
#include "views/kit/look.h"
#include "views/kit/prompts.h"
#include "views/kit/record_look.h"

#include <QHeaderView>
#include <QMenu>
#include <QStandardItemModel>

namespace steelyard {
namespace {

constexpr int tableIdRole = Qt::UserRole;

TableId tableAt(const QModelIndex& index) {
    return TableId(index.siblingAtColumn(0).data(tableIdRole).toString());
}

} // namespace

Navigator::Navigator(Workspace& workspace, QWidget* parent)
    : QTreeView(parent), m_workspace(workspace), m_tables(new QStandardItemModel(0, 2, this)) {
    setObjectName("navigator");
    setAccessibleName(Tr::tr("Tables"));
    setModel(m_tables);
    setHeaderHidden(true);
    setIndentation(10);
    setFrameShape(NoFrame);
    setEditTriggers(NoEditTriggers);
    setContextMenuPolicy(Qt::CustomContextMenu);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(10);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    for (const QString& group : {Tr::tr("Content"), Tr::tr("Rules"), Tr::tr("Studies"), Tr::tr("Your tables")}) {
        auto* item = new QStandardItem(group);
        QFont bold = font();
        bold.setBold(true);
        item->setFont(bold);
        item->setSelectable(false);
        m_tables->appendRow(item);
        setFirstColumnSpanned(item->row(), {}, true);
    }
    fill();
    expandAll();
    collapse(m_tables->index(static_cast<int>(TableGroup::Rules), 0));

    connect(&workspace, &Workspace::edited, this, &Navigator::fill);
    connect(&workspace, &Workspace::selectionChanged, this, &Navigator::followSelection);
    connect(this, &QWidget::customContextMenuRequested, this, &Navigator::showMenu);
    connect(this, &QAbstractItemView::clicked, this, [this](const QModelIndex& index) {
        if (!index.parent().isValid())
            setExpanded(index, !isExpanded(index));
        else if (tableAt(index).isEmpty())
            promptNewTable(window(), m_workspace);
        else if (tableAt(index) != m_workspace.selection().table)
            m_workspace.select({tableAt(index)});
    });
    connect(selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& index) {
        if (const TableId table = tableAt(index);
            !table.isEmpty() && table != m_workspace.selection().table && hasFocus())
            m_workspace.select({table});
    });
}

/// Rows are updated in place, so that what is folded and selected stays so.
void Navigator::fill() {
    for (int group = 0; group < m_tables->rowCount(); ++group) {
        QStandardItem& parent = *m_tables->item(group);
        int row = 0;
        const auto put = [&](const QString& id, const QString& title, const QString& help, const QIcon& icon,
                             const QString& count) {
            if (row == parent.rowCount())
                parent.appendRow({new QStandardItem, new QStandardItem});
            QStandardItem& name = *parent.child(row, 0);
            if (name.data(tableIdRole) != id || name.icon().isNull())
                name.setIcon(icon);
            name.setData(id, tableIdRole);
            name.setText(title);
            name.setToolTip(plainToolTip(title + u'\n' + help));
            name.setSelectable(!id.isEmpty());
            QStandardItem& size = *parent.child(row++, 1);
            size.setText(count);
            size.setSelectable(!id.isEmpty());
            size.setForeground(mutedColour());
            size.setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
        };
        for (const auto& table : m_workspace.snapshot().tables()) {
            const TableSchema& schema = table->schema();
            if (schema.group == static_cast<TableGroup>(group))
                put(schema.id.text(), schema.title(), schema.help, tableIcon(schema.id),
                    table->records().empty() ? QString() : QString::number(table->records().size()));
        }
        if (static_cast<TableGroup>(group) == TableGroup::Own)
            put({}, Tr::tr("New table…"), {}, lineIcon("add"), {});
        parent.setRowCount(row);
    }
    followSelection();
}

void Navigator::followSelection() {
    const QModelIndexList found =
        m_tables->match(m_tables->index(0, 0), tableIdRole, m_workspace.selection().table.text(), 1,
                        Qt::MatchExactly | Qt::MatchRecursive);
    if (!found.isEmpty() && !m_workspace.selection().table.isEmpty() &&
        found.front() != currentIndex().siblingAtColumn(0)) {
        expand(found.front().parent());
        setCurrentIndex(found.front());
    }
}

void Navigator::showMenu(const QPoint& position) {
    QMenu menu;
    menu.addAction(Tr::tr("New table…"), [this] { promptNewTable(window(), m_workspace); });
    const Path table{tableAt(indexAt(position))};
    if (checkOwnTable(m_workspace.snapshot(), table.table)) {
        menu.addAction(Tr::tr("Rename…"), [&] { promptRename(window(), m_workspace, table); });
        menu.addAction(Tr::tr("Delete"), [&] { promptDelete(window(), m_workspace, {table}); });
    }
    menu.exec(viewport()->mapToGlobal(position));
}

} // namespace steelyard
