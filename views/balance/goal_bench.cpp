#include "views/balance/goal_bench.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "views/kit/look.h"

#include <QBoxLayout>

namespace steelyard {

GoalBench::GoalBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("Verdict"), {tables::goals}),
      m_checks(new GoalList(workspace, Tr::tr("Working it out…"))),
      m_result(
          workspace, [this](const auto& result) { m_checks->showGoals({*result.now}, GoalList::Detail::Checks); },
          [this](bool stale) { m_checks->setEnabled(!stale); }) {
    m_checks->setObjectName("checks");
    auto* buttons = new QHBoxLayout;
    addToolButton(buttons, "table-tunings", Tr::tr("Tune…"), ButtonLook::Labelled,
                  [&workspace] { emit workspace.tuningRequested({}); });
    buttons->addStretch();
    auto* column = new QVBoxLayout;
    column->addLayout(buttons);
    column->addWidget(m_checks, 1);
    setContent(column, Tr::tr("A sampled result passes only if its whole interval is inside the range. If it lies "
                              "across an end, it is too close to call."));
    followPreviews();
}

void GoalBench::refresh() {
    m_result.start(m_workspace.shown(), {}, [id = record().record](Evaluator& evaluator, const Snapshot& project) {
        return judgeGoal(evaluator, project, id);
    });
}

} // namespace steelyard
