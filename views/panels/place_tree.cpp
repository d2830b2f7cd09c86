#include "views/panels/place_tree.h"

#include "model/analysis/labels.h"
#include "model/analysis/trial.h"
#include "model/base/tr.h"
#include "model/content/references.h"
#include "views/look.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace steelyard {
namespace {

constexpr std::size_t mostRowsListed = 1000;

QString placeText(const Snapshot& snapshot, const Path& place) {
    const QString table = describePath(snapshot, {place.table});
    return place.record.isEmpty() ? describePath(snapshot, place) : table + " › " + describePath(snapshot, place);
}

/// Keeps the figures of neighbouring columns apart.
class RoomyDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(14, 2);
    }
};

} // namespace

PlaceTree::PlaceTree(Workspace& workspace, const QStringList& columns, QString emptyHint)
    : m_workspace(workspace), m_emptyHint(std::move(emptyHint)) {
    setHeaderLabels(columns);
    setHeaderHidden(true);
    setRootIsDecorated(false);
    setFrameShape(NoFrame);
    setAccessibleName(columns.front());
    const auto jump = [this](const QTreeWidgetItem* item) {
        if (const Path place = m_places[item->data(0, Qt::UserRole).toUInt()]; !place.table.isEmpty())
            emit m_workspace.revealRequested(place);
    };
    connect(this, &QTreeWidget::itemActivated, this, jump);
    connect(this, &QTreeWidget::itemClicked, this, jump);
}

QTreeWidgetItem* PlaceTree::addRow(QTreeWidgetItem* parent, const QStringList& texts, const Path& place) {
    auto* item = new QTreeWidgetItem(parent ? parent : invisibleRootItem(), texts);
    item->setData(0, Qt::UserRole, static_cast<uint>(m_places.size()));
    for (int column = 0; column < texts.size(); ++column)
        item->setToolTip(column, plainToolTip(texts[column]));
    m_places.push_back(place);
    return item;
}

void PlaceTree::showAsExplanation() {
    setRootIsDecorated(true);
    setIndentation(12);
    setExpandsOnDoubleClick(false);
    setWordWrap(true);
    header()->setStretchLastSection(false);
    header()->setMaximumSectionSize(260);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
    header()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
}

void PlaceTree::addExplanation(QTreeWidgetItem* parent, const Explanation& explanation, int depth) {
    const Result<Path> origin = parsePath(explanation.origin);
    QTreeWidgetItem* item =
        addRow(parent, {explanation.label.simplified(), explanation.value}, origin && parent ? *origin : Path());
    item->setToolTip(
        0, plainToolTip(QStringList{explanation.label, explanation.formula, explanation.origin}.join(u'\n').replace(
               "\n\n", "\n")));
    if (origin && parent)
        item->setForeground(0, palette().link());
    for (const Explanation& part : explanation.parts)
        addExplanation(item, part, depth + 1);
    item->setExpanded(depth < 1);
}

void PlaceTree::clearRows() {
    clear();
    m_places.clear();
}

void PlaceTree::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (topLevelItemCount() == 0) {
        QPainter painter(viewport());
        painter.setPen(mutedColour());
        painter.drawText(viewport()->rect().adjusted(12, 4, -12, -4), Qt::AlignCenter | Qt::TextWordWrap, m_emptyHint);
    }
}

PlaceTable::PlaceTable(Workspace& workspace, const QStringList& columns, QString emptyHint)
    : PlaceTree(workspace, columns, std::move(emptyHint)) {
    setHeaderHidden(false);
    setUniformRowHeights(true);
    setItemDelegate(new RoomyDelegate(this));
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(70);
    header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    header()->setSectionResizeMode(0, QHeaderView::Stretch);
}

ProblemsPanel::ProblemsPanel(Workspace& workspace)
    : PlaceTree(workspace, {Tr::tr("Problems"), Tr::tr("Cause")}, Tr::tr("No problems.")) {
    setObjectName("problems");
    connect(&workspace, &Workspace::problemsChanged, this, &ProblemsPanel::fill);
}

void ProblemsPanel::fill() {
    clearRows();
    const std::vector<Problem>& problems = m_workspace.problems();
    for (std::size_t i = 0; i < std::min(problems.size(), mostRowsListed); ++i) {
        const Problem& problem = problems[i];
        addRow(nullptr, {placeText(m_workspace.snapshot(), problem.place), problem.message}, problem.place)
            ->setIcon(0, lineIcon("problem", problem.severity == Severity::Error ? errorColour() : warningColour()));
    }
    if (problems.size() > mostRowsListed)
        addRow(nullptr, {Tr::tr("… and %1 more").arg(problems.size() - mostRowsListed)}, {});
    setColumnWidth(0, std::min(sizeHintForColumn(0) + 16, 420));
}

UsesPanel::UsesPanel(Workspace& workspace)
    : PlaceTree(workspace, {Tr::tr("Used by")}, Tr::tr("Nothing uses the selected record.")),
      m_search(workspace.background()) {
    connect(&workspace, &Workspace::edited, this, &UsesPanel::search);
    connect(&workspace, &Workspace::selectionChanged, this, &UsesPanel::search);
}

void UsesPanel::showEvent(QShowEvent* event) {
    PlaceTree::showEvent(event);
    search();
}

void UsesPanel::search() {
    if (!isVisible())
        return;
    m_search.start([this, snapshot = m_workspace.snapshot(),
                    record = m_workspace.selection().recordPath()](const Execution&, const LiveTask::Deliver& deliver) {
        deliver([this, snapshot, uses = usesOf(snapshot, {record})] {
            clearRows();
            for (std::size_t i = 0; i < std::min(uses.size(), mostRowsListed); ++i)
                addRow(nullptr, {placeText(snapshot, uses[i])}, uses[i]);
        });
    });
}

ExplainPanel::ExplainPanel(Workspace& workspace)
    : PlaceTree(workspace, {Tr::tr("Why"), Tr::tr("Value")},
                Tr::tr("Select a cell to see where its value comes from.")),
      m_task(workspace.background()) {
    setObjectName("explanation");
    showAsExplanation();
    connect(&workspace, &Workspace::edited, this, [this] { explain(m_path); });
    connect(&workspace, &Workspace::selectionChanged, this, [this] { explain(m_workspace.selection()); });
}

void ExplainPanel::showEvent(QShowEvent* event) {
    PlaceTree::showEvent(event);
    explain(m_path);
}

void ExplainPanel::explain(const Path& path) {
    m_path = path;
    if (!isVisible() || path.field.isEmpty()) {
        m_task.cancel();
        clearRows();
        return;
    }
    m_task.start([this, evaluators = m_workspace.evaluators(), snapshot = m_workspace.snapshot(),
                  path](const Execution& execution, const LiveTask::Deliver& deliver) {
        Evaluator evaluator = evaluators(execution, Effort::Settled);
        deliver([this, explanation = explainPath(evaluator, snapshot, path)] {
            clearRows();
            addExplanation(nullptr, explanation, 0);
        });
    });
}

} // namespace steelyard
