#include "views/shell/conflict_panel.h"

#include "model/base/tr.h"
#include "model/game/labels.h"
#include "views/kit/look.h"

#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>

namespace steelyard {

ConflictPanel::ConflictPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_table(new PlaceTable(workspace, {Tr::tr("Place"), Tr::tr("Before"), Tr::tr("Ours"), Tr::tr("Theirs")},
                             Tr::tr("No conflicts."))) {
    m_table->setObjectName("conflicts");
    m_table->setSelectionMode(QAbstractItemView::ExtendedSelection);
    m_table->header()->setSectionResizeMode(QHeaderView::Stretch);
    auto* top = new QHBoxLayout;
    for (const MergeSide side : {MergeSide::Ours, MergeSide::Theirs}) {
        auto* button = new QPushButton(side == MergeSide::Ours ? Tr::tr("Keep ours") : Tr::tr("Take theirs"));
        button->setObjectName(side == MergeSide::Ours ? "ours" : "theirs");
        connect(button, &QPushButton::clicked, this, [this, side] { settle(side); });
        top->addWidget(button);
    }
    top->addWidget(hintLabel(Tr::tr("Both sides changed these. Until you choose, ours is in use.")), 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 2, 0, 0);
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(m_table, 1);
    connect(&workspace, &Workspace::edited, this, &ConflictPanel::fill, Qt::QueuedConnection);
    fill();
}

void ConflictPanel::fill() {
    const int before = count();
    m_conflicts = conflictsIn(m_workspace.snapshot());
    m_table->clearRows();
    for (const Conflict& conflict : m_conflicts) {
        m_table->addRow(nullptr,
                        {describePath(m_workspace.snapshot(), conflict.place()), conflictSideText(conflict.base),
                         conflictSideText(conflict.ours), conflictSideText(conflict.theirs)},
                        conflict.place());
    }
    m_table->setCurrentItem(m_table->topLevelItem(0));
    if (count() != before)
        emit countChanged();
}

void ConflictPanel::settle(MergeSide side) {
    std::vector<Conflict> chosen;
    for (QTreeWidgetItem* row : m_table->selectedItems())
        chosen.push_back(m_conflicts[m_table->indexOfTopLevelItem(row)]);
    m_workspace.apply(Tr::tr("Settle conflicts"),
                      [&](const Snapshot& now) { return resolveConflicts(now, chosen, side); });
}

} // namespace steelyard
