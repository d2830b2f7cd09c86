#include "views/charts/chart_card.h"

#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "model/exchange/csv.h"
#include "model/exchange/export.h"
#include "views/charts/chart_file.h"
#include "views/charts/chart_plot.h"
#include "views/dialogs/prompts.h"
#include "views/look.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QFileDialog>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace steelyard {
namespace {

/// The baseline's content under the chart as it is defined now, so that a new or edited chart has a ghost too.
Snapshot withChartOf(const Snapshot& baseline, const Snapshot& now) {
    ChangeSet charts;
    for (const RecordPtr& chart : now.table(tables::charts)->records())
        charts.push_back({tables::charts, nullptr, chart});
    return baseline.with(charts);
}

} // namespace

ChartCard::ChartCard(Workspace& workspace, RecordId chart, Role role, QWidget* parent)
    : QFrame(parent),
      m_workspace(workspace),
      m_id(std::move(chart)),
      m_role(role),
      m_title(plainLabel()),
      m_headline(hintLabel()),
      m_faults(hintLabel()),
      m_plot(new ChartPlot),
      m_task(workspace.background()) {
    setObjectName(m_id.text());
    setFrameShape(StyledPanel);
    setBackgroundRole(QPalette::Base);
    setAutoFillBackground(true);
    setBold(m_title);
    m_title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    setTextColour(m_headline, palette().color(QPalette::Text));
    setTextColour(m_faults, errorColour());
    m_headline->setObjectName("headline");
    m_headline->hide();
    m_faults->hide();
    m_plot->showMessage(Tr::tr("Working it out…"), false);
    auto* top = new QHBoxLayout;
    top->addWidget(m_title, 1);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 2, 2, 2);
    column->setSpacing(0);
    column->addLayout(top);
    column->addWidget(m_headline);
    column->addWidget(m_plot, 1);
    column->addWidget(m_faults);

    // Dimming at once would make the chart flicker under a slider.
    m_dimming.setSingleShot(true);
    m_dimming.setInterval(200);
    connect(&m_dimming, &QTimer::timeout, this, [this] { m_plot->setStale(true); });
    connect(&m_task, &LiveTask::cancelled, this, [this] {
        m_isCurrent = false;
        m_headline->setText(Tr::tr("Stopped. Choose Recompute from the chart's menu."));
        m_headline->show();
    });
    if (role == Role::Preview)
        return;

    QToolButton* more = iconButton("more", Tr::tr("Chart menu"));
    auto* menu = new QMenu(this);
    more->setMenu(menu);
    more->setPopupMode(QToolButton::InstantPopup);
    more->setStyleSheet("::menu-indicator { image: none; }");
    top->addWidget(more);
    connect(menu, &QMenu::aboutToShow, this, [this, menu] { fillMenu(*menu); });
    m_plot->setContextMenuPolicy(Qt::CustomContextMenu);
    connect(m_plot, &QWidget::customContextMenuRequested, menu, [menu] { menu->popup(QCursor::pos()); });
    connect(&workspace, &Workspace::baselineChanged, this, [this] { m_isCurrent = false; });
    connect(&workspace, &Workspace::shownChanged, this, [this] { showProject(m_workspace.shown()); });
    showProject(workspace.shown());
}

bool ChartCard::dependsOn(const Path& record) const {
    return m_drawn && m_drawn->dependencies.include(m_workspace.snapshot(), record.table, record.record);
}

void ChartCard::showProject(const Snapshot& snapshot) {
    if (const Record* record = snapshot.record(tables::charts, m_id)) {
        m_title->setText(snapshot.table(tables::charts)->titleOf(*record));
        m_title->setToolTip(plainToolTip(m_title->text() + u'\n' + (*record)[fields::notes].text()));
        m_plot->setAccessibleName(m_title->text());
    }
    if (!m_isCurrent || !m_drawn->dependencies.holdIn(snapshot))
        recompute(snapshot);
}

void ChartCard::recompute(const Snapshot& snapshot) {
    m_isCurrent = false;
    if (!m_dimming.isActive())
        m_dimming.start();
    const std::optional<Snapshot> ghost =
        m_role == Role::Live ? std::optional(withChartOf(m_workspace.baseline(), snapshot)) : std::nullopt;
    m_task.start([this, evaluators = m_workspace.evaluators(), snapshot, ghost,
                  id = m_id](const Execution& execution, const LiveTask::Deliver& deliver) {
        for (const Effort effort : {Effort::Glance, Effort::Settled}) {
            ReadSet reads;
            Evaluator evaluator = evaluators(execution, effort);
            evaluator.reads = &reads;
            Drawn drawn{computeChart(evaluator, snapshot, id), {}, Dependencies(snapshot, reads)};
            evaluator.reads = nullptr;
            if (drawn.chart && ghost && !drawn.dependencies.holdIn(*ghost)) {
                if (const Evaluated<ChartData> old = computeChart(evaluator, *ghost, id))
                    drawn.baseline = *old;
            }
            drawn.isSettled = !evaluator.hasGlanced();
            deliver([this, drawn] { take(drawn); });
            if (drawn.isSettled)
                return;
        }
    });
}

void ChartCard::take(const Drawn& drawn) {
    m_drawn = drawn;
    m_isCurrent = !m_task.isOvertaken();
    m_dimming.stop();
    m_plot->setStale(false);
    if (drawn.chart)
        m_plot->draw(*drawn.chart, drawn.baseline);
    else
        m_plot->showMessage(drawn.chart.error().text(), true);
    m_headline->setText(drawn.chart ? headlineText(*drawn.chart, drawn.baseline) : QString());
    m_headline->setVisible(!m_headline->text().isEmpty());
    m_faults->setText(drawn.chart ? drawn.chart->faults.value(0) : QString());
    m_faults->setVisible(!m_faults->text().isEmpty());
    if (m_task.isOvertaken())
        m_dimming.start();
    emit redrawn();
}

void ChartCard::fillMenu(QMenu& menu) {
    const Path record{tables::charts, m_id};
    const bool isDrawn = m_drawn && m_drawn->chart;
    menu.clear();
    menu.addAction(Tr::tr("Edit this chart"), this, [this, record] { emit m_workspace.revealRequested(record); });
    QAction* log = menu.addAction(Tr::tr("Log scale"), this, [this, record](bool on) {
        m_workspace.setValue(record / "log_scale", on ? Data(true) : Data());
    });
    log->setCheckable(true);
    log->setChecked(isDrawn && m_drawn->chart->logScale);
    log->setEnabled(isDrawn && m_drawn->chart->shape != ChartShape::Histogram);
    menu.addAction(Tr::tr("Zoom out"), m_plot, &ChartPlot::resetZoom)->setEnabled(m_plot->isZoomed());
    menu.addAction(Tr::tr("Recompute"), this, [this] { recompute(m_workspace.shown()); })->setEnabled(!m_isCurrent);
    if (m_drawn && !m_drawn->chart) {
        const Path place = toProblem(m_drawn->chart.error(), record).place;
        menu.addAction(Tr::tr("Go to the problem"), this, [this, place] { emit m_workspace.revealRequested(place); });
    }
    menu.addSeparator();
    const QList<QAction*> outputs{
        menu.addAction(Tr::tr("Copy as a picture"), this,
                       [this] {
                           if (m_drawn->chart)
                               QApplication::clipboard()->setImage(chartPicture(*m_drawn->chart, m_drawn->baseline));
                       }),
        menu.addAction(Tr::tr("Copy as data"), this,
                       [this] {
                           if (m_drawn->chart)
                               QApplication::clipboard()->setText(toCsv(chartTable(*m_drawn->chart), u'\t'));
                       }),
        menu.addAction(Tr::tr("Save as…"), this, &ChartCard::saveAs)};
    for (QAction* output : outputs)
        output->setEnabled(isDrawn);
    menu.addSeparator();
    menu.addAction(
        Tr::tr("Delete"), &m_workspace,
        [&workspace = m_workspace, parent = window(), record] { promptDelete(parent, workspace, {record}); },
        Qt::QueuedConnection);
}

void ChartCard::saveAs() {
    if (!m_drawn->chart)
        return;
    // Copies, because the card may be redrawn or removed while the file dialog is open.
    const Drawn drawn = *m_drawn;
    Workspace& workspace = m_workspace;
    QString filter;
    QString path = QFileDialog::getSaveFileName(window(), Tr::tr("Save the chart"), idFromName(m_id.text()),
                                                "PNG (*.png);;SVG (*.svg);;CSV (*.csv)", &filter);
    if (path.isEmpty())
        return;
    if (QFileInfo(path).suffix().isEmpty())
        path += u'.' + filter.left(3).toLower();
    const Result<FileContent> file = chartFile(path, *drawn.chart, drawn.baseline);
    workspace.report(file ? writeOutput({*file}) : file.error());
}

} // namespace steelyard
