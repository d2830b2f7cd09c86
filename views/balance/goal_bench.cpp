#include "views/balance/goal_bench.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "views/kit/card.h"
#include "views/kit/look.h"

#include <QBoxLayout>
#include <QToolButton>

namespace steelyard {

GoalBench::GoalBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("Verdict"), {tables::goals}),
      m_checks(new GoalList(workspace, Tr::tr("Working it out…"))),
      m_others(new GoalList(workspace, Tr::tr("There are no others."))),
      m_result(
          workspace, [this](const auto& result) { present(*result.now); },
          [this](bool stale) { m_checks->setEnabled(!stale); }) {
    m_checks->setObjectName("checks");
    auto* buttons = new QHBoxLayout;
    addToolButton(buttons, "table-tunings", Tr::tr("Tune…"), ButtonLook::Labelled,
                  [&workspace] { emit workspace.tuningRequested({}); });
    buttons->addStretch();
    auto* column = new QVBoxLayout;
    column->addLayout(buttons);
    column->addWidget(titledCard(Tr::tr("This goal"), m_checks), 1);
    column->addWidget(titledCard(Tr::tr("The other goals"), m_others), 2);
    setContent(column, Tr::tr("A sampled result passes only if its whole interval is inside the range. If it lies "
                              "across an end, it is too close to call."));
    followPreviews();
}

void GoalBench::refresh() {
    m_result.start(m_workspace.shown(), {}, [id = record().record](Evaluator& evaluator, const Snapshot& project) {
        std::vector<GoalResult> goals{judgeGoal(evaluator, project, id)};
        for (const RecordId& other : activeGoals(project)) {
            if (other != id)
                goals.push_back(judgeGoal(evaluator, project, other));
        }
        return goals;
    });
}

void GoalBench::present(const std::vector<GoalResult>& goals) {
    m_checks->showGoals({goals.front()}, GoalList::Detail::Checks);
    m_others->showGoals({goals.begin() + 1, goals.end()}, GoalList::Detail::Goals);
}

} // namespace steelyard
