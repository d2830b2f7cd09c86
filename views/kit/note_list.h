#pragma once

#include "views/kit/workspace.h"

#include <QListWidget>

namespace steelyard {

/// A few warnings, each of which leads to its place. It takes only the room that they need.
class NoteList : public QListWidget {
public:
    struct Note {
        QString text;
        Path place;
    };

    NoteList(Workspace& workspace, const char* name, const QString& title);

    void showNotes(std::vector<Note> notes, const QColor& colour);

private:
    void resizeEvent(QResizeEvent* event) override;
    void fitHeight();

    Workspace& m_workspace;
    std::vector<Note> m_notes;
};

} // namespace steelyard
