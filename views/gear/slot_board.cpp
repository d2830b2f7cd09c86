#include "views/gear/slot_board.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "views/kit/look.h"
#include "views/kit/record_look.h"

#include <QMouseEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace steelyard {

class SlotTileDelegate final : public QStyledItemDelegate {
public:
    explicit SlotTileDelegate(SlotBoard* board) : QStyledItemDelegate(board), m_board(*board) {}

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const override {
        const int width = m_board.width() - 22;
        const int columns = std::max(1, width / (option.fontMetrics.height() * 11));
        return {width / columns, option.fontMetrics.height() * 2 + 14};
    }

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        const Snapshot& snapshot = m_board.m_workspace.snapshot();
        const SlotView& view = *m_board.viewAt(index.row());
        const Path item{tables::items, view.item};
        const bool isFilled = !view.container.isEmpty();
        const QColor rarity = isFilled ? recordColour(snapshot, item) : QColor();
        QColor accent = rarity.isValid() ? rarity : mutedColour();
        if (!view.refusals.isEmpty())
            accent = errorColour();
        else if (!view.inactive.isEmpty())
            accent = warningColour();
        const bool isTarget = index.row() == m_board.m_target;
        const bool isMarked = isTarget || option.state.testFlag(QStyle::State_Selected);
        const QColor mark = isTarget && m_board.m_targetRefuses ? errorColour() : accentColour();
        const QRect tile = option.rect.adjusted(2, 2, -2, -2);
        painter->save();
        painter->setRenderHint(QPainter::Antialiasing);
        painter->setBrush(tinted(isMarked ? mark : accent, isFilled || isMarked ? 0.1 : 0));
        painter->setPen(QPen(isMarked ? mark : tinted(accent, 0.55), isMarked ? 2 : 1,
                             isFilled || isMarked ? Qt::SolidLine : Qt::DashLine));
        painter->drawRoundedRect(QRectF(tile).adjusted(0.5, 0.5, -0.5, -0.5), 5, 5);
        painter->setOpacity(isFilled ? 1 : 0.3);
        recordIcon(snapshot, isFilled ? item : Path{tables::slotKinds, view.slot})
            .paint(painter, {tile.left() + 5, tile.center().y() - 12, 24, 24});
        painter->setOpacity(1);

        const QRect text = tile.adjusted(34, 2, -5, -5);
        QFont small = option.font;
        small.setPointSizeF(small.pointSizeF() * 0.85);
        painter->setFont(small);
        painter->setPen(view.inactive.isEmpty() && view.refusals.isEmpty() ? mutedColour() : accent);
        QString note;
        if (!view.refusals.isEmpty())
            note = Tr::tr("not allowed");
        else if (!view.inactive.isEmpty())
            note = Tr::tr("gives nothing");
        painter->drawText(text, Qt::AlignTop,
                          QFontMetrics(small).elidedText(view.name + (note.isEmpty() ? "" : ": " + note),
                                                         Qt::ElideRight,
                                                         text.width() - 9 * static_cast<int>(view.sockets.size())));
        painter->setFont(option.font);
        painter->setPen(isFilled ? option.palette.text().color() : mutedColour());
        const QString vacancy = view.filledBy.isEmpty() ? Tr::tr("empty") : u'(' + view.filledBy + u')';
        const QString name = isFilled ? view.itemName : vacancy;
        painter->drawText(text, Qt::AlignBottom, option.fontMetrics.elidedText(name, Qt::ElideRight, text.width()));
        paintSockets(*painter, view, text);
        paintGauges(*painter, view, {text.left(), tile.bottom() - 4, text.width(), 2});
        painter->restore();
    }

private:
    static void paintSockets(QPainter& painter, const SlotView& view, const QRect& area) {
        int x = area.right() - 9 * static_cast<int>(view.sockets.size());
        painter.setPen(seriesColour(0));
        for (const Socket& socket : view.sockets) {
            painter.setBrush(socket.upgrade.isEmpty() ? QBrush() : seriesColour(0));
            painter.drawEllipse(QRectF(x + 3, area.top() + 3, 6, 6));
            x += 9;
        }
    }

    static void paintGauges(QPainter& painter, const SlotView& view, QRect bar) {
        std::vector<std::pair<Gauge, QColor>> gauges{{view.state.durability, seriesColour(2)},
                                                     {view.state.ammo, seriesColour(4)},
                                                     {view.state.shield, seriesColour(5)}};
        std::erase_if(gauges, [](const auto& it) { return !it.first.exists(); });
        bar.setWidth(bar.width() / std::max(1, static_cast<int>(gauges.size())) - 3);
        for (const auto& [gauge, colour] : gauges) {
            painter.fillRect(bar, tinted(colour, 0.25));
            painter.fillRect(
                QRect(bar.topLeft(),
                      QSize(static_cast<int>(bar.width() * std::min(1.0, gauge.now / gauge.max)), bar.height())),
                colour);
            bar.translate(bar.width() + 3, 0);
        }
    }

    const SlotBoard& m_board;
};

SlotBoard::SlotBoard(const Workspace& workspace, QWidget* parent) : QListWidget(parent), m_workspace(workspace) {
    setObjectName("slots");
    setAccessibleName(Tr::tr("Slots"));
    setFlow(LeftToRight);
    setWrapping(true);
    setResizeMode(Adjust);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setItemDelegate(new SlotTileDelegate(this));
}

void SlotBoard::showSlots(std::vector<SlotView> views) {
    const RecordId selected = selectedView() ? selectedView()->slot : RecordId();
    const QSignalBlocker quiet(this);
    clear();
    m_views = std::move(views);
    m_target = -1;
    for (const SlotView& view : m_views) {
        auto* item = new QListWidgetItem(view.name + ": " + view.itemName, this);
        item->setToolTip(plainToolTip((QStringList{item->text(), view.inactive} + view.refusals).join(u'\n')));
        if (view.slot == selected)
            setCurrentItem(item);
    }
}

const SlotView* SlotBoard::viewAt(int row) const {
    return row >= 0 && row < std::ssize(m_views) ? &m_views[row] : nullptr;
}

void SlotBoard::markTarget(int row, bool isRefused) {
    m_target = row;
    m_targetRefuses = isRefused;
    viewport()->update();
}

/// A second click, or one beside the tiles, selects nothing, so that the list of things is no longer narrowed.
void SlotBoard::mousePressEvent(QMouseEvent* event) {
    const QListWidgetItem* item = itemAt(event->pos());
    if (event->button() == Qt::LeftButton && (!item || item->isSelected()))
        clearSelection();
    else
        QListWidget::mousePressEvent(event);
}

} // namespace steelyard
