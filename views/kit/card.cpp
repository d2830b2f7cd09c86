#include "views/kit/card.h"

#include "views/kit/look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPainter>

namespace steelyard {

Card::Card(QWidget* parent) : QFrame(parent) {
    setBackgroundRole(QPalette::Base);
    setContentsMargins(1, 1, 1, 1);
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setBrush(palette().base());
    painter.setPen(hairlineColour());
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), 7, 7);
}

Card* titledCard(const QString& title, QWidget* content) {
    auto* card = new Card;
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(pageGap, 8, 6, 4);
    column->setSpacing(4);
    column->addWidget(sectionTitle(title));
    column->addWidget(content, 1);
    return card;
}

} // namespace steelyard
