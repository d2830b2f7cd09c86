#include "views/shell/tour.h"

#include "model/base/tr.h"
#include "views/kit/look.h"

#include <QBoxLayout>
#include <QEvent>
#include <QLabel>
#include <QPushButton>
#include <QShortcut>
#include <QTimer>

namespace steelyard {

Tour::Tour(QWidget* parent, std::vector<TourStop> stops)
    : QFrame(parent),
      m_stops(std::move(stops)),
      m_outline(new QFrame(parent)),
      m_text(plainLabel()),
      m_count(hintLabel()),
      m_next(new QPushButton) {
    const QString border = "border: 2px solid " + seriesColour(0).name() + "; border-radius: 6px;";
    setObjectName("tour");
    setStyleSheet("#tour { background: " + tinted(seriesColour(0), 0.12).name() + "; " + border + " }");
    setFixedWidth(340);
    m_outline->setStyleSheet(border);
    m_outline->setAttribute(Qt::WA_TransparentForMouseEvents);
    m_text->setWordWrap(true);
    m_next->setObjectName("next");
    auto* skip = new QPushButton(Tr::tr("Skip the tour"));
    skip->setFlat(true);
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_count, 1);
    buttons->addWidget(skip);
    buttons->addWidget(m_next);
    auto* column = new QVBoxLayout(this);
    column->addWidget(m_text);
    column->addLayout(buttons);

    connect(skip, &QPushButton::clicked, this, &QObject::deleteLater);
    connect(new QShortcut(Qt::Key_Escape, this, nullptr, nullptr, Qt::WidgetWithChildrenShortcut),
            &QShortcut::activated, this, &QObject::deleteLater);
    connect(m_next, &QPushButton::clicked, this, &Tour::advance);
    m_next->setAutoDefault(true);
    for (const TourStop& stop : m_stops)
        stop.part->installEventFilter(this);
    m_outline->show();
    show();
    place();
    m_next->setFocus();
}

Tour::~Tour() {
    delete m_outline;
}

bool Tour::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize || event->type() == QEvent::Move)
        QTimer::singleShot(0, this, &Tour::place);
    return QFrame::eventFilter(watched, event);
}

void Tour::advance() {
    if (m_current + 1 == m_stops.size()) {
        deleteLater();
        return;
    }
    ++m_current;
    place();
}

void Tour::place() {
    const TourStop& stop = m_stops[m_current];
    m_text->setText(stop.text);
    m_count->setText(QString::number(m_current + 1) + " / " + QString::number(m_stops.size()));
    m_next->setText(m_current + 1 == m_stops.size() ? Tr::tr("Done") : Tr::tr("Next"));
    resize(width(), heightForWidth(width()));

    // Beside the part, on the side with room, or else across its edge that faces the middle.
    const QRect part(stop.part->mapTo(parentWidget(), QPoint()), stop.part->size());
    const QRect all = parentWidget()->rect();
    QPoint corner(part.center().x() - width() / 2,
                  part.center().y() < all.center().y() ? part.bottom() + 8 : part.top() - height() - 8);
    if (part.width() < all.width() / 3)
        corner = {part.center().x() < all.center().x() ? part.right() + 8 : part.left() - width() - 8, part.top() + 20};
    move(std::max(0, std::min(corner.x(), all.width() - width())),
         std::max(0, std::min(corner.y(), all.height() - height())));
    m_outline->setGeometry(part);
    m_outline->raise();
    raise();
}

} // namespace steelyard
