#include "app/project_view.h"

#include "model/base/tr.h"
#include "views/benches/bench_tabs.h"
#include "views/dialogs/chart_dialog.h"
#include "views/dialogs/field_dialog.h"
#include "views/grid/table_page.h"
#include "views/look.h"
#include "views/panels/history_panel.h"
#include "views/panels/inspector.h"
#include "views/panels/navigator.h"
#include "views/panels/place_tree.h"
#include "views/panels/slider_panel.h"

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
      m_inspector(new Inspector(workspace)),
      m_explanation(new ExplainPanel(workspace)),
      m_tools(new QTabWidget),
      m_bottom(new QTabWidget),
      m_centre(createSplitter("centre", Qt::Vertical, {m_table, new BenchTabs(workspace), m_bottom})),
      m_side(createSplitter("side", Qt::Vertical, {m_inspector, m_tools})),
      m_columns(createSplitter("columns", Qt::Horizontal, {new Navigator(workspace), m_centre, m_side})) {
    auto* sliders = new SliderPanel(workspace);
    m_tools->addTab(sliders, Tr::tr("Sliders"));
    m_tools->addTab(m_explanation, Tr::tr("Why"));
    m_tools->addTab(new UsesPanel(workspace), Tr::tr("Used by"));
    m_bottom->addTab(new ProblemsPanel(workspace), Tr::tr("Problems"));
    m_bottom->addTab(new HistoryPanel(workspace), Tr::tr("History"));
    QToolButton* hideBottom = iconButton("close", Tr::tr("Hide"));
    m_bottom->setCornerWidget(hideBottom);
    m_columns->setStretchFactor(1, 1);
    m_side->setStretchFactor(0, 1);
    m_centre->setStretchFactor(0, 1);
    m_centre->setStretchFactor(1, 1);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins(0, 2, 2, 0);
    layout->addWidget(m_columns);
    resetLayout();

    connect(hideBottom, &QToolButton::clicked, m_bottom, &QWidget::hide);
    connect(sliders, &SliderPanel::sliderAdded, this, [this, sliders] { m_tools->setCurrentWidget(sliders); });
    connect(&workspace, &Workspace::revealRequested, this, &ProjectView::reveal, Qt::QueuedConnection);
    connect(&workspace, &Workspace::chartRequested, this,
            [this](const Path& place) { promptNewChart(this, m_workspace, place); });
    connect(&workspace, &Workspace::explainRequested, this, [this](const Path& path) {
        m_tools->setCurrentWidget(m_explanation);
        m_explanation->explain(path);
    });
}

QList<QAction*> ProjectView::recordActions() const {
    return m_table->recordActions();
}

void ProjectView::reveal(const Path& path) {
    if (!m_workspace.snapshot().table(path.table))
        return;
    const bool isInGrid = m_table->reveal(path);
    m_inspector->reveal(path, !isInGrid);
    // A path with a field but no record is the field's definition.
    if (path.record.isEmpty() && checkOwnField(m_workspace.snapshot(), path.table, path.field))
        promptField(this, m_workspace, path.table, path.field);
}

void ProjectView::toggleBottom(int tab) {
    m_bottom->setVisible(m_bottom->isHidden() || m_bottom->currentIndex() != tab);
    m_bottom->setCurrentIndex(tab);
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
    m_columns->setSizes({170, 830, 350});
    m_centre->setSizes({240, 430, 140});
    m_side->setSizes({440, 220});
    m_bottom->hide();
}

} // namespace steelyard
