#include "views/records/sheet_view.h"

#include "model/base/scoped_value.h"

#include <QHeaderView>
#include <QKeyEvent>
#include <QScrollBar>

#include <set>

namespace steelyard {

SheetView::SheetView(QWidget* parent) : QTableView(parent), m_frozen(new QTableView(this)) {
    for (QTableView* view : std::initializer_list<QTableView*>{this, m_frozen}) {
        view->setWordWrap(false);
        view->setHorizontalScrollMode(ScrollPerPixel);
        view->setVerticalScrollMode(ScrollPerPixel);
        view->verticalHeader()->hide();
        view->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
        view->horizontalHeader()->setHighlightSections(false);
    }
    horizontalHeader()->setSectionsMovable(true);
    m_frozen->setObjectName("frozen");
    m_frozen->setFocusPolicy(Qt::NoFocus);
    m_frozen->setFrameShape(NoFrame);
    m_frozen->setEditTriggers(NoEditTriggers);
    m_frozen->setAutoScroll(false);
    m_frozen->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_frozen->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_frozen->hide();
    connect(m_frozen->verticalScrollBar(), &QScrollBar::actionTriggered, this,
            [this] { verticalScrollBar()->setValue(m_frozen->verticalScrollBar()->sliderPosition()); });
}

void SheetView::setModel(QAbstractItemModel* model) {
    QTableView::setModel(model);
    m_frozen->setModel(model);
    m_frozen->setSelectionModel(selectionModel());
}

/// The copy of the first column shows only while the real one is scrolled away, so it never covers an editor.
void SheetView::placeFrozenColumn() {
    m_frozen->setVisible(horizontalOffset() > 0 && columnWidth(0) < viewport()->width() / 2);
    m_frozen->setColumnWidth(0, columnWidth(0));
    m_frozen->horizontalHeader()->setFixedHeight(horizontalHeader()->height());
    m_frozen->setGeometry(frameWidth(), frameWidth(), columnWidth(0),
                          viewport()->height() + horizontalHeader()->height());
    m_frozen->verticalScrollBar()->setValue(verticalScrollBar()->value());
}

void SheetView::updateGeometries() {
    QTableView::updateGeometries();
    placeFrozenColumn();
}

void SheetView::scrollContentsBy(int dx, int dy) {
    QTableView::scrollContentsBy(dx, dy);
    placeFrozenColumn();
}

void SheetView::scrollTo(const QModelIndex& index, ScrollHint hint) {
    QTableView::scrollTo(index, hint);
    if (const int covered = columnWidth(0) - visualRect(index).left();
        index.column() > 0 && covered > 0 && !m_frozen->isHidden())
        horizontalScrollBar()->setValue(horizontalScrollBar()->value() - covered);
}

void SheetView::keyPressEvent(QKeyEvent* event) {
    if ((event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter) && state() != EditingState)
        return moveDown();
    const bool isArrow = event->key() >= Qt::Key_Left && event->key() <= Qt::Key_Down;
    if (!isArrow || !event->modifiers().testFlag(Qt::ControlModifier))
        return QTableView::keyPressEvent(event);
    // To Qt, Ctrl means that the selection stays behind.
    const ScopedValue jumping(m_isJumping, true);
    QKeyEvent plain(event->type(), event->key(), event->modifiers() & ~Qt::ControlModifier);
    QTableView::keyPressEvent(&plain);
}

QModelIndex SheetView::moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) {
    if (!m_isJumping || !currentIndex().isValid())
        return QTableView::moveCursor(action, modifiers);
    return edgeToward(int{action == MoveDown} - int{action == MoveUp},
                      int{action == MoveRight} - int{action == MoveLeft});
}

/// The end of a run of filled cells, or from such an end, the start of the next.
QModelIndex SheetView::edgeToward(int down, int across) const {
    const std::vector<int> columns = shownColumns();
    const auto start = std::ranges::find(columns, currentIndex().column()) - columns.begin();
    const auto at = [&](int steps) {
        const auto position = start + std::ptrdiff_t{steps} * across;
        return position < 0 || position >= std::ssize(columns)
                   ? QModelIndex()
                   : model()->index(currentIndex().row() + steps * down, columns[position]);
    };
    const auto isFilled = [&](int steps) {
        return !at(steps).data().toString().isEmpty() || at(steps).data(Qt::CheckStateRole).isValid();
    };
    const bool isInRun = isFilled(0) && isFilled(1);
    int steps = 0;
    while (at(steps + 1).isValid() && (isInRun ? isFilled(steps + 1) : steps == 0 || !isFilled(steps)))
        ++steps;
    return at(steps);
}

void SheetView::moveDown() {
    if (const QModelIndex below = currentIndex().siblingAtRow(currentIndex().row() + 1); below.isValid())
        goTo(below);
}

void SheetView::goTo(const QModelIndex& cell) {
    // The first call moves the corner that Shift selects from.
    setCurrentIndex(cell);
    selectionModel()->select(cell, QItemSelectionModel::ClearAndSelect);
}

std::vector<int> SheetView::shownColumns() const {
    std::vector<int> columns;
    for (int position = 0; position < horizontalHeader()->count(); ++position) {
        if (const int column = horizontalHeader()->logicalIndex(position); !isColumnHidden(column))
            columns.push_back(column);
    }
    return columns;
}

std::pair<std::vector<int>, std::vector<int>> SheetView::selectedBlock() const {
    QItemSelection selection = selectionModel()->selection();
    if (selection.isEmpty() && currentIndex().isValid())
        selection.select(currentIndex(), currentIndex());
    std::set<int> rows;
    for (const QItemSelectionRange& range : selection) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            rows.insert(rows.end(), row);
    }
    std::vector<int> columns = shownColumns();
    std::erase_if(columns, [&selection](int column) {
        return std::ranges::none_of(
            selection, [column](const QItemSelectionRange& it) { return it.left() <= column && column <= it.right(); });
    });
    return {{rows.begin(), rows.end()}, columns};
}

} // namespace steelyard
