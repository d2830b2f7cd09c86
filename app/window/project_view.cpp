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
#include "views/exchange/link_watcher.h"
#include "views/kit/look.h"
#include "views/records/explain_panel.h"
#include "views/records/navigator.h"
#include "views/records/table_page.h"
#include "views/records/uses_panel.h"
#include "views/shell/bench_tabs.h"
#include "views/shell/checklist_panel.h"
#include "views/shell/conflict_panel.h"
#include "views/shell/history_panel.h"
#include "views/shell/problems_panel.h"

#include <QBoxLayout>
#include <QSettings>
#include <QSplitter>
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
      m_table(new TablePage(workspace)),
      m_benches(new BenchTabs(workspace)),
      m_inspector(new Inspector(workspace)),
      m_explanation(new ExplainPanel(workspace)),
      m_goals(new GoalPanel(workspace)),
      m_tools(new QTabWidget),
      m_bottom(new QTabWidget),
      m_centre(createSplitter("centre", Qt::Vertical, {m_table, m_benches, m_bottom})),
      m_side(createSplitter("side", Qt::Vertical, {m_inspector, m_tools})),
      m_columns(createSplitter("columns", Qt::Horizontal, {new Navigator(workspace), m_centre, m_side})) {
    addTools();
    addBottomPanels();
    m_columns->setStretchFactor(1, 1);
    m_side->setStretchFactor(0, 1);
    m_centre->setStretchFactor(0, 1);
    m_centre->setStretchFactor(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 2, 0);
    layout->setSpacing(2);
    layout->addWidget(m_columns, 1);
    // Below the rest, so that a bar that appears moves nothing from under the pointer.
    layout->addWidget(new LinkWatcher(workspace));
    layout->addWidget(new ExportRunner(workspace));
    resetLayout();

    connect(&workspace, &Workspace::revealRequested, this, &ProjectView::reveal, Qt::QueuedConnection);
    connect(&workspace, &Workspace::chartRequested, this,
            [this](const Path& place) { promptNewChart(this, m_workspace, place); });
    connect(&workspace, &Workspace::goalRequested, this,
            [this](const Path& place) { promptNewGoal(this, m_workspace, place); });
    connect(&workspace, &Workspace::goalAdded, this, &ProjectView::showGoals);
    connect(&workspace, &Workspace::tuningRequested, this,
            [this](const Path& number) { openTuning(m_workspace, number); });
    connect(&workspace, &Workspace::explainRequested, this, [this](const Path& path) {
        m_tools->setCurrentWidget(m_explanation);
        m_explanation->explain(path);
    });
}

void ProjectView::addTools() {
    auto* sliders = new SliderPanel(m_workspace);
    m_tools->setObjectName("tools");
    m_tools->addTab(sliders, Tr::tr("Sliders"));
    m_tools->addTab(m_explanation, Tr::tr("Why"));
    m_tools->addTab(new UsesPanel(m_workspace), Tr::tr("Used by"));
    const int goals = m_tools->addTab(m_goals, Tr::tr("Goals"));
    connect(sliders, &SliderPanel::sliderAdded, this, [this, sliders] { m_tools->setCurrentWidget(sliders); });
    connect(m_goals, &GoalPanel::judged, this, [this, goals](const QIcon& worst, const QString& tally) {
        m_tools->setTabIcon(goals, worst);
        m_tools->setTabToolTip(goals, tally);
    });
}

/// In the order of Panel.
void ProjectView::addBottomPanels() {
    auto* changes = new ChangesPanel(m_workspace);
    auto* conflicts = new ConflictPanel(m_workspace);
    m_bottom->setObjectName("panels");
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
    return m_table->recordActions();
}

void ProjectView::reveal(const Path& path) {
    if (!m_workspace.snapshot().table(path.table))
        return;
    const bool isInGrid = m_table->reveal(path);
    m_inspector->reveal(path, !isInGrid);
    m_benches->reveal(path);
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
        m_centre->setSizes({sizes[0], m_centre->height() - sizes[0] - roomForTable, roomForTable});
}

void ProjectView::showGoals() {
    m_tools->setCurrentWidget(m_goals);
}

std::vector<TourStop> ProjectView::tourStops() const {
    return {
        {m_columns->widget(0),
         Tr::tr(
             "Your game is these tables. Content is what you design, Rules say how it works, and Studies try it out.")},
        {m_table, Tr::tr("Type over a cell, or paste from your spreadsheet. Drop a file here to import it. Every "
                         "change is saved at once, and Ctrl+Z takes it back.")},
        {m_centre->widget(1), Tr::tr("The charts redraw as you type. A dashed line shows how things were before.")},
        {m_inspector, Tr::tr("This form holds everything about the selected record. Right-click any number to chart "
                             "it, tune it, or ask why it is what it is.")},
        {m_tools, Tr::tr("Drag a slider to try a value. Goals test your design after each edit. When you are happy, "
                         "Ctrl+E writes the files for your game, and F1 opens the manual.")},
    };
}

void ProjectView::saveLayout() const {
    QSettings settings;
    for (const QSplitter* splitter : {m_columns, m_centre, m_side})
        settings.setValue("layout/" + splitter->objectName(), splitter->saveState());
    settings.setValue("layout/bottom", m_bottom->isHidden() ? -1 : m_bottom->currentIndex());
    settings.setValue("layout/tool", m_tools->currentIndex());
}

void ProjectView::restoreLayout() {
    const QSettings settings;
    for (QSplitter* splitter : {m_columns, m_centre, m_side})
        splitter->restoreState(settings.value("layout/" + splitter->objectName()).toByteArray());
    const int bottom = settings.value("layout/bottom", -1).toInt();
    m_bottom->setVisible(bottom >= 0);
    m_bottom->setCurrentIndex(bottom);
    m_tools->setCurrentIndex(settings.value("layout/tool").toInt());
}

void ProjectView::resetLayout() {
    // Wide enough for the longest built-in name in either language.
    const int tables = std::max(170, 78 + fontMetrics().horizontalAdvance(Tr::tr("Attack variables")));
    m_columns->setSizes({tables, 1000 - tables, 350});
    m_centre->setSizes({268, 402, 140});
    m_side->setSizes({440, 220});
    m_bottom->hide();
}

} // namespace steelyard
