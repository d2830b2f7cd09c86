#include "views/charts/chart_card.h"

#include "model/base/tr.h"
#include "model/charts/chart_list.h"
#include "model/charts/key_charts.h"
#include "model/project/builtin_ids.h"
#include "views/fights/matchup_dialog.h"
#include "views/kit/prompts.h"
#include "views/plots/chart_plot.h"

#include <QAction>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace steelyard {

ChartCard::ChartCard(Workspace& workspace, RecordId chart, Role role, QWidget* parent)
    : ChartTile(workspace, parent),
      m_id(std::move(chart)),
      m_role(role),
      m_result(
          workspace,
          [this](const auto& result) {
              draw(result.now, result.baseline);
              emit redrawn();
          },
          [this](bool stale) { setStale(stale); }) {
    setObjectName(m_id.text());
    connect(&m_result.task(), &LiveTask::cancelled, this, [this] {
        m_isPostponed = false;
        setStopped(true);
    });
    m_menuButton->setVisible(role == Role::Live);
    if (role == Role::Preview)
        return;
    connect(m_plot, &ChartPlot::cellChosen, this, &ChartCard::openMatchup, Qt::QueuedConnection);
    connect(&workspace, &Workspace::shownChanged, this, [this] { showProject(m_workspace.shown()); });
    showProject(workspace.shown());
}

bool ChartCard::dependsOn(const Path& place) const {
    return m_result.last() && m_result.last()->dependencies.include(m_workspace.snapshot(), place);
}

void ChartCard::showProject(const Snapshot& project) {
    const Snapshot snapshot = withOwnChart(project);
    if (const Record* record = snapshot.record(tables::charts, m_id))
        setTitle(snapshot.table(tables::charts)->titleOf(*record), (*record)[fields::notes].text());
    if (!m_result.holdsIn(snapshot))
        recompute(snapshot);
}

/// A card counts as visible only if part of its plot or its headline is.
bool ChartCard::isInSight() const {
    return !m_plot->viewport()->visibleRegion().isEmpty() || !m_headline->visibleRegion().isEmpty();
}

void ChartCard::paintEvent(QPaintEvent* event) {
    ChartTile::paintEvent(event);
    if (isInSight() && std::exchange(m_isPostponed, false))
        QTimer::singleShot(0, this, [this] { recompute(m_workspace.shown()); });
}

Snapshot ChartCard::withOwnChart(const Snapshot& project) const {
    return project.record(tables::charts, m_id) ? project : withKeyCharts(project);
}

void ChartCard::recompute(const Snapshot& project) {
    const Snapshot snapshot = withOwnChart(project);
    setStopped(false);
    m_isPostponed = m_role == Role::Live && !isInSight();
    if (m_isPostponed && m_workspace.isPreviewing() && m_result.last()) {
        m_result.invalidate();
        return;
    }
    m_result.start(
        snapshot, m_role == Role::Live ? std::optional(withChartsOf(m_workspace.baseline(), snapshot)) : std::nullopt,
        [id = m_id](Evaluator& evaluator, const Snapshot& version) { return computeChart(evaluator, version, id); },
        m_isPostponed ? Effort::Glance : Effort::Settled);
}

void ChartCard::setStopped(bool stopped) {
    if (std::exchange(m_isStopped, stopped) == stopped)
        return;
    const QString text =
        stopped ? Tr::tr("Stopped. Choose Recompute from the chart's menu.") : Tr::tr("Working it out…");
    if (m_result.last()) {
        m_headline->setText(text);
        m_headline->show();
    } else {
        m_plot->showMessage(text, false);
    }
}

void ChartCard::openMatchup(int row, int column) {
    if (const auto& drawn = m_result.last(); !drawn || !drawn->now || !drawn->now->cellsAreFights)
        return;
    const Result<MatchupFight> staged = matchupAt(m_workspace.shown(), m_id, row, column);
    if (staged)
        showMatchup(window(), m_workspace, *staged);
    else
        m_workspace.report(Failure{staged.error().text()});
}

void ChartCard::fillMenu(QMenu& menu) {
    const Path record{tables::charts, m_id};
    const auto& drawn = m_result.last();
    const bool isDrawn = drawn && drawn->now;
    if (!m_workspace.snapshot().record(record.table, record.record)) {
        menu.addAction(Tr::tr("Keep this chart"), this, [this] {
            m_workspace.apply(Tr::tr("Keep this chart"), [this](const Snapshot& now) {
                const Snapshot offered = withKeyCharts(now);
                const Record* chart = offered.record(tables::charts, m_id);
                return chart ? addRecord(now, tables::charts, m_id, chart->fields) : now;
            });
        });
        ChartTile::fillMenu(menu);
        return;
    }
    menu.addAction(Tr::tr("Edit this chart"), this, [this, record] { emit m_workspace.revealRequested(record); });
    QAction* log = menu.addAction(Tr::tr("Log scale"), this, [this, record](bool on) {
        m_workspace.setValue(record / "log_scale", on ? Data(true) : Data());
    });
    log->setCheckable(true);
    log->setChecked(isDrawn && drawn->now->logScale);
    log->setEnabled(isDrawn && (drawn->now->shape == ChartShape::Lines || drawn->now->shape == ChartShape::Bars));
    menu.addAction(Tr::tr("Recompute"), this, [this] { recompute(m_workspace.shown()); })
        ->setEnabled(!m_result.isCurrent());
    if (drawn && !drawn->now) {
        const Path place = toProblem(drawn->now.error(), record).place;
        menu.addAction(Tr::tr("Go to the problem"), this, [this, place] { emit m_workspace.revealRequested(place); });
    }
    ChartTile::fillMenu(menu);
    menu.addSeparator();
    menu.addAction(
        Tr::tr("Delete"), &m_workspace,
        [&workspace = m_workspace, parent = window(), record] { promptDelete(parent, workspace, {record}); },
        Qt::QueuedConnection);
}

} // namespace steelyard
