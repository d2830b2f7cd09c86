#include "views/shell/checklist_panel.h"

#include "model/base/tr.h"
#include "model/setup/checklist.h"
#include "views/kit/look.h"

namespace steelyard {

ChecklistPanel::ChecklistPanel(Workspace& workspace)
    : PlaceTree(workspace, {Tr::tr("Checklist"), QString()}, {}), m_task(workspace.background()) {
    setObjectName("checklist");
    connect(&workspace, &Workspace::edited, this, &ChecklistPanel::fill);
}

void ChecklistPanel::showEvent(QShowEvent* event) {
    PlaceTree::showEvent(event);
    fill();
}

void ChecklistPanel::fill() {
    if (!isVisible())
        return;
    m_task.start([this, snapshot = m_workspace.snapshot()](const Execution&, const LiveTask::Deliver& deliver) {
        std::vector<ChecklistLine> lines = checklistOf(snapshot);
        std::ranges::stable_partition(lines, [](const ChecklistLine& it) { return it.state != ChecklistState::Done; });
        deliver([this, lines] {
            clearRows();
            for (const ChecklistLine& line : lines) {
                QTreeWidgetItem* row = addRow(nullptr, {goalTitle(line.goal), line.text}, line.place);
                if (line.state == ChecklistState::Done) {
                    row->setIcon(0, lineIcon("check", seriesColour(2)));
                    row->setForeground(0, mutedColour());
                    row->setForeground(1, mutedColour());
                } else {
                    row->setIcon(0, line.state == ChecklistState::Missing ? lineIcon("add")
                                                                          : lineIcon("problem", warningColour()));
                }
            }
            setColumnWidth(0, sizeHintForColumn(0) + 16);
        });
    });
}

} // namespace steelyard
