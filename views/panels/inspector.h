#pragma once

#include "views/workspace.h"

#include <QScrollArea>

namespace steelyard {

class RecordForm;

/// The form of the selected record.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace, QWidget* parent = nullptr);

    /// Scrolls to a place in the selected record, and puts the cursor there if asked to.
    void reveal(const Path& path, bool takeFocus);

private:
    void follow();
    void replaceForm(const Path& record);

    Workspace& m_workspace;
    RecordForm* m_form = nullptr;
    QTimer m_following;
};

} // namespace steelyard
