#include "views/records/uses_panel.h"

#include "model/base/tr.h"
#include "model/project/references.h"
#include "views/kit/display_text.h"

namespace steelyard {

UsesPanel::UsesPanel(Workspace& workspace)
    : PlaceTree(workspace, {Tr::tr("Used by")}, Tr::tr("Nothing uses the selected record.")),
      m_search(workspace.background()) {
    connect(&workspace, &Workspace::edited, this, &UsesPanel::search);
    connect(&workspace, &Workspace::selectionChanged, this, &UsesPanel::search);
}

void UsesPanel::showEvent(QShowEvent* event) {
    PlaceTree::showEvent(event);
    search();
}

void UsesPanel::search() {
    if (!isVisible())
        return;
    m_search.start([this, snapshot = m_workspace.snapshot(),
                    record = m_workspace.selection().recordPath()](const Execution&, const LiveTask::Deliver& deliver) {
        deliver([this, snapshot, uses = usesOf(snapshot, {record})] {
            clearRows();
            for (std::size_t i = 0; i < std::min(uses.size(), mostRowsListed); ++i)
                addRow(nullptr, {placeText(snapshot, uses[i])}, uses[i]);
            if (uses.size() > mostRowsListed)
                addRow(nullptr, {Tr::tr("… and %1 more").arg(uses.size() - mostRowsListed)}, {});
        });
    });
}

} // namespace steelyard
