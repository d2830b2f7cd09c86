#include "views/shell/history_panel.h"

#include "model/base/tr.h"
#include "views/kit/look.h"

#include <QHeaderView>

namespace steelyard {

HistoryPanel::HistoryPanel(Workspace& workspace, QWidget* parent) : QTreeWidget(parent), m_workspace(workspace) {
    setObjectName("history");
    setAccessibleName(Tr::tr("History"));
    setToolTip(Tr::tr("Double-click a step to go back or forward to it."));
    setColumnCount(2);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setFrameShape(NoFrame);
    header()->setStretchLastSection(false);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    connect(&workspace, &Workspace::edited, this, &HistoryPanel::fill, Qt::QueuedConnection);
    connect(this, &QTreeWidget::itemActivated, this,
            [this](const QTreeWidgetItem* item) { travelTo(item->data(0, Qt::UserRole).toInt()); });
}

void HistoryPanel::showEvent(QShowEvent* event) {
    QTreeWidget::showEvent(event);
    fill();
}

void HistoryPanel::fill() {
    if (!isVisible())
        return;
    Result<std::vector<HistoryStep>> steps = m_workspace.document().history();
    if (!steps)
        return;
    clear();
    m_stepsDone = static_cast<int>(std::ranges::count(*steps, false, &HistoryStep::undone));
    steps->insert(steps->begin(), {Tr::tr("The beginning")});
    for (int number = static_cast<int>(steps->size()) - 1; number >= 0; --number) {
        const HistoryStep& step = (*steps)[number];
        auto* item = new QTreeWidgetItem(
            this, {step.label.simplified(), QLocale().toString(step.time.toLocalTime(), QLocale::ShortFormat)});
        item->setData(0, Qt::UserRole, number);
        item->setForeground(1, mutedColour());
        QFont style = font();
        style.setBold(number == m_stepsDone);
        style.setStrikeOut(step.undone);
        item->setFont(0, style);
    }
}

void HistoryPanel::travelTo(int stepsDone) {
    const Direction direction = stepsDone < m_stepsDone ? Direction::Undo : Direction::Redo;
    int left = std::abs(stepsDone - m_stepsDone);
    while (left > 0 && m_workspace.report(m_workspace.document().travel(direction)))
        --left;
}

} // namespace steelyard
