#include "views/balance/goal_panel.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "views/kit/look.h"

#include <QBoxLayout>
#include <QToolButton>

namespace steelyard {

GoalPanel::GoalPanel(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_list(new GoalList(workspace, Tr::tr("A goal is a test of your design, such as \"the boss lasts 45 to 75 "
                                            "seconds\". Add one, and it is checked as you edit."))),
      m_results(
          workspace, [this](const auto& result) { showResults(*result.now); },
          [this](bool stale) { setTextColour(m_list, stale ? mutedColour() : palette().color(QPalette::Text)); }) {
    m_list->setObjectName("goals");
    auto* buttons = new QHBoxLayout;
    addToolButton(buttons, "add", Tr::tr("New goal…"), ButtonLook::Labelled,
                  [&workspace] { emit workspace.goalRequested({}); });
    addToolButton(buttons, "table-tunings", Tr::tr("Tune…"), ButtonLook::Labelled,
                  [&workspace] { emit workspace.tuningRequested({}); });
    buttons->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_list, 1);
    column->addLayout(buttons);

    // The charts are what the designer watches, so they get the cores first.
    m_pause.setSingleShot(true);
    m_pause.setInterval(150);
    connect(&m_pause, &QTimer::timeout, this, &GoalPanel::judge);
    connect(&workspace, &Workspace::shownChanged, this, [this] {
        if (!m_results.holdsIn(m_workspace.shown()))
            m_pause.start();
    });
    m_pause.start();
}

void GoalPanel::judge() {
    m_results.start(m_workspace.shown(), {},
                    [](Evaluator& evaluator, const Snapshot& project) { return judgeGoals(evaluator, project); });
}

void GoalPanel::showResults(std::vector<GoalResult> results) {
    std::ranges::stable_sort(results, std::greater(), &GoalResult::verdict);
    m_list->showGoals(results, GoalList::Detail::Goals);
    const auto passed = std::ranges::count(results, Verdict::Pass, &GoalResult::verdict);
    emit judged(results.empty() ? QIcon() : verdictIcon(results.front().verdict()),
                results.empty() ? QString() : Tr::tr("Goals met: %1 of %2").arg(passed).arg(results.size()));
}

} // namespace steelyard
