#include "views/kit/note_list.h"

#include "model/base/tr.h"
#include "model/game/labels.h"
#include "views/kit/look.h"

namespace steelyard {

NoteList::NoteList(Workspace& workspace, const char* name, const QString& title) : m_workspace(workspace) {
    setObjectName(name);
    setAccessibleName(title);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setWordWrap(true);
    setResizeMode(Adjust);
    hide();
    connect(this, &QListWidget::itemActivated, &workspace, [this, &workspace](const QListWidgetItem* item) {
        emit workspace.revealRequested(m_notes[row(item)].place);
    });
}

void NoteList::showNotes(std::vector<Note> notes, const QColor& colour) {
    clear();
    m_notes = std::move(notes);
    for (const Note& note : m_notes) {
        auto* item = new QListWidgetItem(lineIcon("problem", colour), note.text, this);
        item->setToolTip(
            plainToolTip(note.text + u'\n' +
                         Tr::tr("Double-click to go to %1").arg(describePath(m_workspace.snapshot(), note.place))));
    }
    setVisible(count() > 0);
    fitHeight();
}

void NoteList::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    fitHeight();
}

void NoteList::fitHeight() {
    constexpr int mostAtOnce = 3;
    doItemsLayout();
    int height = 2 * frameWidth() + 2;
    for (int index = 0; index < std::min(count(), mostAtOnce); ++index)
        height += visualItemRect(item(index)).height();
    setFixedHeight(height);
}

} // namespace steelyard
