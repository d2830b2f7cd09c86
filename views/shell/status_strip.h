#pragma once

#include "views/kit/workspace.h"

#include <QWidget>

class QLabel;
class QProgressBar;
class QToolButton;

namespace steelyard {

/// The foot of the window: the count of problems, the progress of long work, and that every edit is saved.
class StatusStrip : public QWidget {
    Q_OBJECT

public:
    explicit StatusStrip(Workspace& workspace, QWidget* parent = nullptr);

signals:
    void problemsClicked();
    void historyClicked();

private:
    void showProblemCount();
    void showProgress();

    Workspace& m_workspace;
    QToolButton* m_problems;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
    QLabel* m_saved;
    QTimer m_ticks;
};

} // namespace steelyard
