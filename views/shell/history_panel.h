#pragma once

#include "views/kit/workspace.h"

#include <QTreeWidget>

namespace steelyard {

/// The undo history, newest first. Activating a step undoes or redoes as far as it.
class HistoryPanel : public QTreeWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(Workspace& workspace, QWidget* parent = nullptr);

private:
    void showEvent(QShowEvent* event) override;
    void fill();
    void travelTo(int stepsDone);

    Workspace& m_workspace;
    int m_stepsDone = 0;
};

} // namespace steelyard
