#include "views/kit/place_tree.h"

#include "views/kit/look.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

namespace steelyard {
namespace {

/// Keeps the figures of neighbouring columns apart.
class RoomyDelegate final : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return QStyledItemDelegate::sizeHint(option, index) + QSize(14, 2);
    }
};

class WrappingDelegate final : public QStyledItemDelegate {
public:
    explicit WrappingDelegate(QTreeWidget* tree) : QStyledItemDelegate(tree), m_tree(tree) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        return {0, layOut(option, index, QRect(0, 0, m_tree->viewport()->width(), 10'000), nullptr)};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        painter->save();
        layOut(option, index, option.rect, painter);
        painter->restore();
    }

private:
    /// Gives the height, and draws the row if there is a painter.
    static int layOut(const QStyleOptionViewItem& option, const QModelIndex& index, const QRect& row,
                      QPainter* painter) {
        const auto icon = index.data(Qt::DecorationRole).value<QIcon>();
        const QStringList parts = index.data().toString().split(u'\n');
        QRect text = row.adjusted(icon.isNull() ? 2 : 24, 3, -2, 0);
        if (painter)
            icon.paint(painter, {row.left() + 2, row.top() + 3, 16, 16});
        for (qsizetype part = 0; part < parts.size(); ++part) {
            QFont font = option.font;
            font.setBold(index.data(Qt::FontRole).isValid());
            if (painter) {
                painter->setFont(font);
                painter->setPen(part > 0 ? mutedColour() : option.palette.text().color());
                painter->drawText(text, Qt::TextWordWrap, parts[part]);
            }
            text.setTop(text.top() + QFontMetrics(font).boundingRect(text, Qt::TextWordWrap, parts[part]).height());
        }
        return text.top() - row.top() + 4;
    }

    QTreeWidget* m_tree;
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

QTreeWidgetItem* PlaceTree::addRow(QTreeWidgetItem* parent, const QStringList& messages, const Path& place) {
    QStringList texts;
    for (const QString& message : messages)
        texts << m_workspace.inWords(message);
    auto* item = new QTreeWidgetItem(parent ? parent : invisibleRootItem(), texts);
    item->setData(0, Qt::UserRole, static_cast<uint>(m_places.size()));
    for (int column = 0; column < texts.size(); ++column)
        item->setToolTip(column, plainToolTip(texts[column]));
    m_places.push_back(place);
    return item;
}

void PlaceTree::wrapRows() {
    setWordWrap(true);
    setUniformRowHeights(false);
    setIndentation(0);
    setVerticalScrollMode(ScrollPerPixel);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new WrappingDelegate(this));
}

void PlaceTree::resizeEvent(QResizeEvent* event) {
    QTreeWidget::resizeEvent(event);
    if (wordWrap())
        scheduleDelayedItemsLayout();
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
    item->setFirstColumnSpanned(explanation.value.isEmpty());
    // A single part only repeats the value, so it opens with its parent.
    for (const Explanation& part : explanation.parts)
        addExplanation(item, part, explanation.parts.size() == 1 ? depth : depth + 1);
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

} // namespace steelyard
