#include "views/shell/problems_panel.h"

#include "model/base/tr.h"
#include "model/game/labels.h"
#include "views/kit/look.h"

namespace steelyard {

ProblemsPanel::ProblemsPanel(Workspace& workspace)
    : PlaceTree(workspace, {Tr::tr("Problems"), Tr::tr("Cause")}, Tr::tr("No problems.")) {
    setObjectName("problems");
    connect(&workspace, &Workspace::problemsChanged, this, &ProblemsPanel::fill);
}

void ProblemsPanel::fill() {
    clearRows();
    const std::vector<Problem>& problems = m_workspace.problems();
    for (std::size_t i = 0; i < std::min(problems.size(), mostRowsListed); ++i) {
        const Problem& problem = problems[i];
        addRow(nullptr,
               {describePath(m_workspace.snapshot(), {problem.place.table}) + " › " +
                    placeInWords(m_workspace.snapshot(), problem.place),
                problem.message},
               problem.place)
            ->setIcon(0, lineIcon("problem", problem.severity == Severity::Error ? errorColour() : warningColour()));
    }
    if (problems.size() > mostRowsListed)
        addRow(nullptr, {Tr::tr("… and %1 more").arg(problems.size() - mostRowsListed)}, {});
    setColumnWidth(0, std::min(sizeHintForColumn(0) + 16, 420));
}

} // namespace steelyard
