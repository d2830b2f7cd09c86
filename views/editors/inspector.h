#pragma once

#include "views/kit/workspace.h"

#include <QScrollArea>

namespace steelyard {

class RecordForm;

/// The form of the selected record, or one field of a record that it is given.
class Inspector : public QScrollArea {
    Q_OBJECT

public:
    explicit Inspector(Workspace& workspace, FieldId only = {}, QWidget* parent = nullptr);

    /// For one that shows only one field.
    void showRecord(const Path& record);
    /// Scrolls to a place in the selected record, and puts the cursor there if asked to.
    void reveal(const Path& path, bool takeFocus);

private:
    void follow();
    void replaceForm(const Path& record);

    Workspace& m_workspace;
    FieldId m_only;
    Path m_given;
    Path m_unfolded; ///< A rare field that the next form shows although it is empty.
    RecordForm* m_form = nullptr;
    QTimer m_following;
};

} // namespace steelyard
