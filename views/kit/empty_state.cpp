#include "views/kit/empty_state.h"

#include "views/kit/look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace steelyard {

EmptyState::EmptyState(QWidget* parent)
    : QWidget(parent), m_icon(new QLabel), m_title(sectionTitle()), m_text(hintLabel()), m_steps(new QHBoxLayout) {
    m_title->setWordWrap(true);
    m_text->setMaximumWidth(460);
    auto* middle = new QHBoxLayout;
    middle->addStretch();
    middle->addWidget(m_text, 100);
    middle->addStretch();
    m_steps->addStretch();
    m_steps->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setSpacing(8);
    column->addStretch(2);
    for (QLabel* label : {m_icon, m_title, m_text})
        label->setAlignment(Qt::AlignCenter);
    column->addWidget(m_icon);
    column->addWidget(m_title);
    column->addLayout(middle);
    column->addLayout(m_steps);
    column->addStretch(3);
}

void EmptyState::explain(const QIcon& icon, const QString& title, const QString& text) {
    m_icon->setPixmap(icon.pixmap(QSize(40, 40), devicePixelRatioF()));
    m_title->setText(title);
    m_text->setText(text);
}

QPushButton* EmptyState::addStep(const QString& text, const std::function<void()>& step) {
    auto* button = new QPushButton(text);
    if (m_steps->count() == 2)
        makePrimary(button);
    m_steps->insertWidget(m_steps->count() - 1, button);
    connect(button, &QPushButton::clicked, this, step, Qt::QueuedConnection);
    return button;
}

} // namespace steelyard
