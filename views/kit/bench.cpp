#include "views/kit/bench.h"

#include "model/base/tr.h"
#include "views/kit/look.h"

#include <QBoxLayout>
#include <QLabel>

namespace steelyard {

Bench::Bench(Workspace& workspace, QString title, std::vector<TableId> tables)
    : m_workspace(workspace),
      m_title(std::move(title)),
      m_tables(std::move(tables)),
      m_content(new QWidget),
      m_line(hintLabel()) {
    m_line->setObjectName("reason");
    // A fixed height, so that nothing moves under the pointer when the text changes.
    m_line->setFixedHeight(2 * fontMetrics().lineSpacing());
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 6, 0, 0);
    column->setSpacing(3);
    column->addWidget(m_content, 1);
    column->addWidget(m_line);
    m_following.setSingleShot(true);
    connect(&m_following, &QTimer::timeout, this, &Bench::follow);
    connect(&workspace, &Workspace::edited, this, [this] { m_following.start(); });
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        if (m_workspace.selection().recordPath() != m_record)
            m_following.start();
    });
}

void Bench::setContent(QLayout* content, const QString& advice) {
    content->setContentsMargins({});
    m_content->setLayout(content);
    m_advice = advice;
}

void Bench::followPreviews() {
    connect(&m_workspace, &Workspace::shownChanged, this, [this] { m_following.start(); });
}

void Bench::showEvent(QShowEvent* event) {
    QWidget::showEvent(event);
    follow();
}

void Bench::follow() {
    if (!isVisible())
        return;
    const bool hasMoved =
        std::exchange(m_record, m_workspace.selection().recordPath()) != m_workspace.selection().recordPath();
    const bool exists =
        serves(m_record.table) && (!m_needsRecord || snapshot().record(m_record.table, m_record.record));
    m_content->setVisible(exists);
    m_line->setAlignment(exists ? Qt::AlignLeft | Qt::AlignTop : Qt::AlignCenter);
    if (!exists) {
        say(Tr::tr("Select a record, or add one."));
        setTextColour(m_line, mutedColour());
        return;
    }
    if (hasMoved)
        advise();
    refresh();
}

bool Bench::attempt(const QString& label, const Edit& edit) {
    const Result<void> status = m_workspace.document().apply(label, edit);
    say(status ? label : status.error().text(), !status);
    return static_cast<bool>(status);
}

void Bench::say(const QString& text, bool isRefusal) {
    m_line->setText(m_workspace.inWords(text));
    m_line->setVisible(!text.isEmpty() || !m_advice.isEmpty());
    m_line->setToolTip(plainToolTip(m_line->text()));
    const QColor usual = text == m_advice ? mutedColour() : palette().color(QPalette::Text);
    setTextColour(m_line, isRefusal ? errorColour() : usual);
}

} // namespace steelyard
