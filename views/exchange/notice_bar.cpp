#include "views/exchange/notice_bar.h"

#include "model/base/tr.h"
#include "views/kit/look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>
#include <QTimer>

namespace steelyard {

NoticeBar::NoticeBar(const QString& name) : m_text(plainLabel()), m_button(new QPushButton) {
    setObjectName(name);
    setAutoFillBackground(true);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Maximum);
    m_text->setWordWrap(true);
    m_button->setObjectName(name + "Button");
    auto* line = new QHBoxLayout(this);
    line->setContentsMargins(10, 3, 4, 3);
    line->addWidget(m_text, 1);
    line->addWidget(m_button);
    addToolButton(line, "close", Tr::tr("Hide"), ButtonLook::Icon, [this] { hide(); });
    // What it does may give the bar another offer.
    connect(m_button, &QPushButton::clicked, this, [this] { QTimer::singleShot(0, this, m_act); });
    hide();
}

void NoticeBar::offer(const QString& text, const QColor& colour, const QString& action, std::function<void()> act) {
    QPalette colours = palette();
    colours.setColor(QPalette::Window, tinted(colour, 0.22));
    setPalette(colours);
    m_text->setText(text);
    m_button->setText(action);
    m_act = std::move(act);
    show();
}

} // namespace steelyard
