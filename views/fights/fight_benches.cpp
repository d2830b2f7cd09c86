#include "views/fights/fight_benches.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "views/fights/fight_replay.h"
#include "views/fights/fight_report.h"

#include <QBoxLayout>

namespace steelyard {

ResultsBench::ResultsBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("Results"), {tables::fights}), m_report(new FightReport(workspace)) {
    auto* column = new QVBoxLayout;
    column->addWidget(m_report);
    setContent(column, {});
    followPreviews();
}

void ResultsBench::refresh() {
    m_report->follow(m_workspace.shown(), record().record, m_workspace.baseline());
}

ReplayBench::ReplayBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("Replay"), {tables::fights}), m_replay(new FightReplay(workspace)) {
    auto* column = new QVBoxLayout;
    column->addWidget(m_replay);
    setContent(column, {});
    followPreviews();
}

void ReplayBench::refresh() {
    m_replay->follow(m_workspace.shown(), record().record);
}

} // namespace steelyard
