#include "views/fights/matchup_dialog.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "views/fights/fight_replay.h"
#include "views/fights/fight_report.h"
#include "views/kit/record_look.h"

#include <QBoxLayout>
#include <QDialog>
#include <QDialogButtonBox>
#include <QPushButton>
#include <QTabWidget>

namespace steelyard {
namespace {

Result<Snapshot> withRecordsOf(const Snapshot& now, const Snapshot& staged) {
    Result<Snapshot> result = now;
    for (const TableId& table : {tables::containers, tables::inventories, tables::characters, tables::fights}) {
        for (const RecordPtr& record : staged.table(table)->records()) {
            if (result && !now.record(table, record->id))
                result = addRecord(*result, table, record->id, record->fields);
        }
    }
    return result;
}

} // namespace

void showMatchup(QWidget* parent, Workspace& workspace, const MatchupFight& staged) {
    const Path fight{tables::fights, staged.fight};
    QDialog dialog(parent);
    dialog.setWindowTitle(recordTitle(staged.project, fight));
    dialog.resize(900, 620);
    auto* report = new FightReport(workspace);
    auto* replay = new FightReplay(workspace);
    auto* tabs = new QTabWidget;
    tabs->setDocumentMode(true);
    tabs->addTab(report, Tr::tr("Results"));
    tabs->addTab(replay, Tr::tr("Replay"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QPushButton* keep = buttons->addButton(Tr::tr("Keep as a fight"), QDialogButtonBox::AcceptRole);
    keep->setObjectName("keep");
    keep->setAutoDefault(false);
    keep->setToolTip(Tr::tr("Adds this fight to the project, with a copy of each character that it changes."));
    keep->setVisible(staged.onlyAdds);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(tabs);
    column->addWidget(buttons);
    QObject::connect(buttons, &QDialogButtonBox::accepted, &dialog, &QDialog::accept);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(&workspace, &Workspace::revealRequested, &dialog, &QDialog::reject);
    report->follow(staged.project, staged.fight, std::nullopt);
    replay->follow(staged.project, staged.fight);

    if (dialog.exec() == QDialog::Accepted &&
        workspace.apply(Tr::tr("Add %1").arg(dialog.windowTitle()),
                        [&](const Snapshot& now) { return withRecordsOf(now, staged.project); }))
        emit workspace.revealRequested(fight);
}

} // namespace steelyard
