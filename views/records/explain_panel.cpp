#include "views/records/explain_panel.h"

#include "model/base/tr.h"
#include "model/inspection/trial.h"

namespace steelyard {

ExplainPanel::ExplainPanel(Workspace& workspace)
    : PlaceTree(workspace, {Tr::tr("Why"), Tr::tr("Value")},
                Tr::tr("Select a cell to see where its value comes from.")),
      m_task(workspace.background()) {
    setObjectName("explanation");
    showAsExplanation();
    connect(&workspace, &Workspace::edited, this, [this] { explain(m_path); });
    connect(&workspace, &Workspace::selectionChanged, this, [this] { explain(m_workspace.selection()); });
}

void ExplainPanel::showEvent(QShowEvent* event) {
    PlaceTree::showEvent(event);
    explain(m_path);
}

void ExplainPanel::explain(const Path& path) {
    m_path = path;
    if (!isVisible() || path.field.isEmpty()) {
        m_task.cancel();
        clearRows();
        return;
    }
    m_task.start([this, evaluators = m_workspace.evaluators(), snapshot = m_workspace.snapshot(),
                  path](const Execution& execution, const LiveTask::Deliver& deliver) {
        Evaluator evaluator = evaluators(execution, Effort::Settled);
        deliver([this, explanation = explainPath(evaluator, snapshot, path)] {
            clearRows();
            addExplanation(nullptr, explanation, 0);
        });
    });
}

} // namespace steelyard
