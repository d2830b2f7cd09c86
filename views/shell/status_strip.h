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

    /// With no tally, there are no goals.
    void showGoals(const QIcon& worst, const QString& tally);

signals:
    void goalsClicked();
    void problemsClicked();
    void historyClicked();

private:
    void showProblemCount();
    void showProgress();

    Workspace& m_workspace;
    QToolButton* m_goals;
    QToolButton* m_problems;
    QProgressBar* m_progress;
    QToolButton* m_cancel;
    QLabel* m_saved;
    QTimer m_ticks;
};

} // namespace steelyard
