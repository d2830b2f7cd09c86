#include "views/balance/goal_list.h"

#include "model/base/tr.h"
#include "views/kit/look.h"

#include <QScrollBar>

namespace steelyard {

QIcon verdictIcon(Verdict verdict) {
    if (verdict == Verdict::Pass)
        return lineIcon("check", goodColour());
    return verdict == Verdict::Fail ? lineIcon("close", errorColour()) : lineIcon("near", warningColour());
}

GoalList::GoalList(Workspace& workspace, const QString& emptyHint)
    : PlaceTree(workspace, {Tr::tr("Goals")}, emptyHint) {
    wrapRows();
}

void GoalList::showGoals(const std::vector<GoalResult>& results, Detail detail) {
    const int scrolled = verticalScrollBar()->value();
    clearRows();
    const auto add = [this](const QString& text, Verdict verdict, const Path& place) {
        QTreeWidgetItem* row = addRow(nullptr, {text}, place);
        row->setIcon(0, verdictIcon(verdict));
        row->setData(0, Qt::AccessibleTextRole, verdictText(verdict) + ": " + text);
        row->setToolTip(0, plainToolTip(verdictText(verdict) + ": " + m_workspace.inWords(text)));
    };
    for (const GoalResult& result : results) {
        if (detail == Detail::Goals)
            add(result.goal.title + u'\n' + result.summary(), result.verdict(), result.goal.place);
        for (const CheckResult& check : detail == Detail::Goals ? std::vector<CheckResult>() : result.checks) {
            if (detail == Detail::Values && check.value)
                addRow(nullptr, {(check.label.isEmpty() ? QString() : check.label + ": ") + result.valueText(check)},
                       {});
            else
                add(result.describe(check), check.verdict, {});
        }
    }
    verticalScrollBar()->setValue(scrolled);
}

} // namespace steelyard
