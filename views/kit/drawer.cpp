#include "views/kit/drawer.h"

#include "model/base/tr.h"
#include "views/kit/look.h"

#include <QBoxLayout>
#include <QStackedWidget>
#include <QTabBar>
#include <QToolButton>

namespace steelyard {

Drawer::Drawer(Opening widest, QWidget* parent)
    : QTabWidget(parent),
      m_widest(widest),
      m_raise(iconButton("up", Tr::tr("More room for these tabs"))),
      m_lower(iconButton("down", Tr::tr("More room for what is above"))) {
    setDocumentMode(true);
    m_raise->setObjectName("raise");
    m_lower->setObjectName("lower");
    auto* corner = new QWidget;
    auto* line = new QHBoxLayout(corner);
    line->setContentsMargins({});
    line->setSpacing(0);
    line->addWidget(m_raise);
    line->addWidget(m_lower);
    setCornerWidget(corner);
    connect(m_raise, &QToolButton::clicked, this, [this] { step(1); });
    connect(m_lower, &QToolButton::clicked, this, [this] { step(-1); });
    connect(this, &QTabWidget::tabBarClicked, this, [this](int tab) {
        if (tab >= 0 && m_opening == Opening::Shut)
            step(1);
    });
    setOpening(Opening::Half);
}

void Drawer::setOpening(Opening opening) {
    m_opening = opening;
    // What cannot be seen is not kept current, so a shut drawer costs nothing.
    findChild<QStackedWidget*>({}, Qt::FindDirectChildrenOnly)->setVisible(opening != Opening::Shut);
    const int bar = fontMetrics().height() + 16;
    setMinimumHeight(opening == Opening::Shut ? bar : 0);
    setMaximumHeight(opening == Opening::Shut ? bar : QWIDGETSIZE_MAX);
    m_raise->setVisible(opening != m_widest);
    m_lower->setVisible(opening != Opening::Shut);
    emit openingChanged();
}

void Drawer::open(int tab) {
    setCurrentIndex(tab);
    if (m_opening == Opening::Shut)
        setOpening(Opening::Half);
}

void Drawer::step(int by) {
    setOpening(static_cast<Opening>(std::clamp(static_cast<int>(m_opening) + by, 0, static_cast<int>(m_widest))));
    emit openingChosen();
}

} // namespace steelyard
