#include "app/window/project_view.h"

#include "app/window/project_versions.h"
#include "model/base/tr.h"
#include "views/balance/changes_panel.h"
#include "views/balance/goal_dialog.h"
#include "views/balance/goal_panel.h"
#include "views/balance/tuning_bench.h"
#include "views/charts/chart_dialog.h"
#include "views/charts/slider_panel.h"
#include "views/editors/field_dialog.h"
#include "views/editors/inspector.h"
#include "views/exchange/export_runner.h"
#include "views/exchange/file_prompts.h"
#include "views/exchange/link_watcher.h"
#include "views/kit/card.h"
#include "views/kit/look.h"
#include "views/records/explain_panel.h"
#include "views/records/navigator.h"
#include "views/records/table_page.h"
#include "views/records/uses_panel.h"
#include "views/shell/bench_tabs.h"
#include "views/shell/checklist_panel.h"
#include "views/shell/conflict_panel.h"
#include "views/shell/history_panel.h"
#include "views/shell/overview_page.h"
#include "views/shell/problems_panel.h"
#include "views/shell/record_page.h"

#include <QBoxLayout>
#include <QScreen>
#include <QSettings>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabWidget>
#include <QToolButton>

namespace steelyard {
namespace {

QSplitter* createSplitter(const char* name, Qt::Orientation orientation, std::initializer_list<QWidget*> parts) {
    auto* splitter = new QSplitter(orientation);
    splitter->setObjectName(name);
    splitter->setChildrenCollapsible(false);
    for (QWidget* part : parts)
        splitter->addWidget(part);
    return splitter;
}

} // namespace

ProjectView::ProjectView(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_overview(new OverviewPage(workspace)),
      m_records(new RecordPage(workspace)),
      m_inspector(new Inspector(workspace)),
      m_explanation(new ExplainPanel(workspace)),
      m_pages(new QStackedWidget),
      m_forms(new QStackedWidget),
      m_tools(new Drawer(Drawer::Opening::Half)),
      m_bottom(new QTabWidget),
      m_centre(createSplitter("centre", Qt::Vertical, {m_pages, m_bottom})),
      m_side(createSplitter("side", Qt::Vertical, {m_forms, m_tools})),
      m_columns(createSplitter("columns", Qt::Horizontal, {new Navigator(workspace), m_centre, m_side})) {
    // A page that is out of sight must not keep the panels under it from opening.
    m_pages->setMinimumHeight(300);
    m_pages->addWidget(m_overview);
    m_pages->addWidget(m_records);
    m_forms->addWidget(createOverviewSide());
    m_forms->addWidget(m_inspector);
    addTools();
    addBottomPanels();
    m_columns->setStretchFactor(1, 1);
    m_side->setStretchFactor(0, 1);
    m_centre->setStretchFactor(0, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 0, 6, 0);
    layout->setSpacing(2);
    layout->addWidget(m_columns, 1);
    // Below the rest, so that a bar that appears moves nothing from under the pointer.
    layout->addWidget(new LinkWatcher(workspace));
    layout->addWidget(new ExportRunner(workspace));
    resetSizes();
    followSelection();

    connect(&workspace, &Workspace::selectionChanged, this, &ProjectView::followSelection);
    connect(&workspace, &Workspace::importRequested, this, [this] { promptImport(this, m_workspace); });
    connect(&workspace, &Workspace::revealRequested, this, &ProjectView::reveal, Qt::QueuedConnection);
    connect(&workspace, &Workspace::chartRequested, this,
            [this](const Path& place) { promptNewChart(this, m_workspace, place); });
    connect(&workspace, &Workspace::goalRequested, this,
            [this](const Path& place) { promptNewGoal(this, m_workspace, place); });
    connect(&workspace, &Workspace::goalAdded, this, &ProjectView::showOverview);
    connect(&workspace, &Workspace::tuningRequested, this,
            [this](const Path& number) { openTuning(m_workspace, number); });
    connect(&workspace, &Workspace::explainRequested, this, [this](const Path& path) {
        m_tools->open(m_tools->indexOf(m_explanation));
        m_explanation->explain(path);
    });
}

QWidget* ProjectView::createOverviewSide() {
    auto* goals = new GoalPanel(m_workspace);
    connect(goals, &GoalPanel::judged, this, &ProjectView::goalsJudged);
    auto* side = new QWidget;
    auto* column = new QVBoxLayout(side);
    column->setContentsMargins(0, 6, 0, 0);
    column->addWidget(titledCard(Tr::tr("Goals"), goals), 1);
    column->addWidget(
        titledCard(Tr::tr("Changes since the baseline"), new ChangesPanel(m_workspace, ChangesPanel::Extent::Brief)),
        1);
    return side;
}

void ProjectView::followSelection() {
    const bool isOverview = m_workspace.selection().table.isEmpty();
    if (isOverview == m_overview->isAncestorOf(m_records->benches().charts()))
        return;
    if (isOverview)
        m_overview->takeCharts(m_records->benches().charts());
    else
        m_records->benches().takeChartsBack();
    m_pages->setCurrentIndex(isOverview ? 0 : 1);
    m_forms->setCurrentIndex(isOverview ? 0 : 1);
}

void ProjectView::addTools() {
    auto* sliders = new SliderPanel(m_workspace);
    m_tools->setObjectName("tools");
    m_tools->addTab(sliders, Tr::tr("Sliders"));
    m_tools->addTab(m_explanation, Tr::tr("Why"));
    m_tools->addTab(new UsesPanel(m_workspace), Tr::tr("Used by"));
    connect(sliders, &SliderPanel::sliderAdded, this, [this, sliders] { m_tools->open(m_tools->indexOf(sliders)); });
    connect(m_tools, &Drawer::openingChanged, this, [this] {
        constexpr int roomForTools = 170;
        const int height = std::min(roomForTools, m_tools->maximumHeight());
        m_side->setSizes({std::max(m_side->height(), 3 * roomForTools) - height, height});
    });
    if (m_workspace.snapshot().table(tables::sliders)->records().empty())
        m_tools->setOpening(Drawer::Opening::Shut);
}

/// In the order of Panel.
void ProjectView::addBottomPanels() {
    auto* changes = new ChangesPanel(m_workspace, ChangesPanel::Extent::Full);
    auto* conflicts = new ConflictPanel(m_workspace);
    m_bottom->setObjectName("panels");
    m_bottom->setDocumentMode(true);
    m_bottom->addTab(new ProblemsPanel(m_workspace), Tr::tr("Problems"));
    m_bottom->addTab(new HistoryPanel(m_workspace), Tr::tr("History"));
    m_bottom->addTab(changes, Tr::tr("Changes"));
    const int tab = m_bottom->addTab(conflicts, Tr::tr("Conflicts"));
    m_bottom->addTab(new ChecklistPanel(m_workspace), Tr::tr("Checklist"));
    QToolButton* hide = iconButton("close", Tr::tr("Hide"));
    m_bottom->setCornerWidget(hide);
    connect(hide, &QToolButton::clicked, m_bottom, &QWidget::hide);
    connect(changes, &ChangesPanel::otherProjectRequested, this, [this] { promptCompare(this, m_workspace); });

    const auto followConflicts = [this, conflicts, tab] {
        m_bottom->setTabVisible(tab, conflicts->count() > 0);
        if (conflicts->count() > 0)
            showBottom(Panel::Conflicts);
    };
    connect(conflicts, &ConflictPanel::countChanged, this, followConflicts);
    // After the layout has been restored.
    QTimer::singleShot(0, this, followConflicts);
}

QList<QAction*> ProjectView::recordActions() const {
    return m_records->table().recordActions();
}

void ProjectView::reveal(const Path& path) {
    if (path == Path())
        showOverview();
    if (!m_workspace.snapshot().table(path.table))
        return;
    const bool isInGrid = m_records->table().reveal(path);
    m_inspector->reveal(path, !isInGrid);
    m_records->benches().reveal(path);
    // A path with a field but no record is the field's definition.
    if (path.record.isEmpty() && checkOwnField(m_workspace.snapshot(), path.table, path.field))
        promptField(this, m_workspace, path.table, path.field);
}

void ProjectView::toggle(Panel panel) {
    if (m_bottom->isHidden() || m_bottom->currentIndex() != static_cast<int>(panel))
        showBottom(panel);
    else
        m_bottom->hide();
}

void ProjectView::showBottom(Panel panel) {
    constexpr int roomForTable = 240;
    m_bottom->show();
    m_bottom->setCurrentIndex(static_cast<int>(panel));
    if (const QList<int> sizes = m_centre->sizes();
        (panel == Panel::Changes || panel == Panel::Conflicts) && sizes.back() < roomForTable)
        m_centre->setSizes({m_centre->height() - roomForTable, roomForTable});
}

void ProjectView::showOverview() {
    m_workspace.select({});
}

void ProjectView::moveTabs(int by) {
    if (m_records->isVisible())
        m_records->benches().step(by);
}

std::vector<TourStop> ProjectView::tourStops() const {
    return {
        {m_pages,
         Tr::tr("The overview lists what looks unintended in your game, over its charts. Both follow your edits.")},
        {m_side, Tr::tr("Goals test your design after each edit. Drag a slider to try a value: a dashed line in the "
                        "charts shows how things were before.")},
        {m_columns->widget(0),
         Tr::tr("These are your game's tables. Type or paste in one as in a spreadsheet, and right-click a number to "
                "chart it or tune it. Every change is saved at once, Ctrl+E writes your game's files, and F1 opens the "
                "manual.")},
    };
}

void ProjectView::saveLayout() const {
    QSettings settings;
    for (const QSplitter* splitter : {m_columns, m_centre, m_side}) {
        // The next project may have its tools open.
        if (splitter != m_side || m_tools->opening() != Drawer::Opening::Shut)
            settings.setValue("layout/sizes/" + splitter->objectName(), splitter->saveState());
    }
    // The checklist is about one project's first steps.
    settings.setValue("layout/bottom",
                      m_bottom->isHidden() || m_bottom->currentIndex() == static_cast<int>(Panel::Checklist)
                          ? -1
                          : m_bottom->currentIndex());
    settings.setValue("layout/tool", m_tools->currentIndex());
}

void ProjectView::restoreLayout() {
    const QSettings settings;
    for (QSplitter* splitter : {m_columns, m_centre, m_side})
        splitter->restoreState(settings.value("layout/sizes/" + splitter->objectName()).toByteArray());
    const int bottom = settings.value("layout/bottom", -1).toInt();
    m_bottom->setVisible(bottom >= 0);
    m_bottom->setCurrentIndex(bottom);
    m_tools->setCurrentIndex(settings.value("layout/tool").toInt());
    if (m_tools->opening() == Drawer::Opening::Shut)
        m_tools->setOpening(m_tools->opening());
}

void ProjectView::resetLayout() {
    resetSizes();
    m_records->forgetChoices();
}

void ProjectView::resetSizes() {
    // Wide enough for the longest built-in name in either language.
    const int tables = std::max(176, 72 + fontMetrics().horizontalAdvance(Tr::tr("Attack variables")));
    const int form = std::clamp(screen()->availableSize().width() * 23 / 100, 350, 460);
    m_columns->setSizes({tables, 1000 - tables, form});
    m_centre->setSizes({560, 140});
    m_tools->setOpening(m_tools->opening());
    m_bottom->hide();
}

} // namespace steelyard
