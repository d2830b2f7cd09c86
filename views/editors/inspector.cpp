#include "views/editors/inspector.h"

#include "model/base/tr.h"
#include "views/editors/record_form.h"
#include "views/kit/look.h"

#include <QApplication>
#include <QLabel>
#include <QScrollBar>

namespace steelyard {

Inspector::Inspector(Workspace& workspace, FieldId only, QWidget* parent)
    : QScrollArea(parent), m_workspace(workspace), m_only(std::move(only)) {
    setObjectName(m_only.isEmpty() ? "inspector" : m_only.text());
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    // An edit may come from a button in the form, which must not be replaced while it is being clicked.
    m_following.setSingleShot(true);
    connect(&m_following, &QTimer::timeout, this, &Inspector::follow);
    const auto followSoon = [this] { m_following.start(); };
    connect(&workspace, &Workspace::edited, this, followSoon);
    connect(&workspace, &Workspace::selectionChanged, this, followSoon);
    connect(&workspace, &Workspace::problemsChanged, this, followSoon);
    replaceForm({});
}

void Inspector::showRecord(const Path& record) {
    m_given = record;
    m_following.start();
}

void Inspector::follow() {
    m_following.stop();
    const Path record = m_only.isEmpty() ? m_workspace.selection().recordPath() : m_given;
    if (m_form && m_form->record() == record && m_form->fits())
        m_form->refresh();
    else
        replaceForm(record);
}

void Inspector::replaceForm(const Path& record) {
    const bool isSameRecord = m_form && m_form->record() == record;
    const Path focused = isSameRecord ? m_form->focusedPlace() : Path();
    const int scrolled = isSameRecord ? verticalScrollBar()->value() : 0;
    // Losing the focus stores what was typed.
    if (QWidget* typing = QApplication::focusWidget(); typing && m_form && m_form->isAncestorOf(typing))
        typing->clearFocus();
    if (QWidget* old = takeWidget()) {
        old->hide();
        old->setParent(this);
        old->deleteLater();
    }
    m_form = m_workspace.snapshot().record(record.table, record.record)
                 ? new RecordForm(m_workspace, record, m_only, std::exchange(m_unfolded, {}))
                 : nullptr;
    if (!m_form) {
        QLabel* hint = hintLabel(m_only.isEmpty() ? Tr::tr("Select a record to see all of its fields.") : QString());
        hint->setAlignment(Qt::AlignCenter);
        setWidget(hint);
        return;
    }
    setWidget(m_form);
    connect(
        m_form, &RecordForm::fieldWanted, this,
        [this](const Path& place) {
            m_unfolded = place;
            replaceForm(m_form->record());
            if (QWidget* editor = m_form ? m_form->editorFor(place) : nullptr)
                editor->setFocus();
        },
        Qt::QueuedConnection);
    QTimer::singleShot(0, m_form, [this, scrolled] { verticalScrollBar()->setValue(scrolled); });
    if (QWidget* editor = focused.table.isEmpty() ? nullptr : m_form->editorFor(focused))
        editor->setFocus();
}

void Inspector::reveal(const Path& path, bool takeFocus) {
    follow();
    QWidget* editor = m_form && !path.field.isEmpty() ? m_form->editorFor(path) : nullptr;
    if (!editor)
        return;
    if (takeFocus)
        editor->setFocus();
    QTimer::singleShot(0, editor, [this, editor] { ensureWidgetVisible(editor, 0, 60); });
}

} // namespace steelyard
