#include "views/kit/flow_layout.h"

#include <QWidget>

namespace steelyard {

FlowLayout::FlowLayout(QWidget* parent, int gap) : QLayout(parent) {
    setContentsMargins({});
    QLayout::setSpacing(gap);
}

void FlowLayout::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    flow(area, true);
}

int FlowLayout::flow(const QRect& area, bool place) const {
    QPoint next;
    int rowHeight = 0;
    for (QLayoutItem* item : m_items) {
        const QSize size = item->sizeHint().boundedTo({area.width(), QWIDGETSIZE_MAX});
        if (next.x() > 0 && next.x() + size.width() > area.width())
            next = {0, next.y() + std::exchange(rowHeight, 0) + spacing()};
        if (place)
            item->setGeometry({area.topLeft() + next, size});
        next.rx() += size.width() + spacing();
        rowHeight = std::max(rowHeight, size.height());
    }
    return next.y() + rowHeight;
}

} // namespace steelyard
