#pragma once

#include "views/kit/bench.h"

class QBoxLayout;
class QProgressBar;
class QPushButton;

namespace steelyard {

/// A bench for slow work, which runs only when it is asked for. Its findings go once the project changes.
class SearchBench : public Bench {
protected:
    /// Runs on a worker thread, and gives what shows its findings, which runs on the window's.
    using Search = std::function<std::function<void()>(Evaluator&)>;

    SearchBench(Workspace& workspace, QString title, const TableId& table, QString startText);

    /// The line of buttons, for a bench to add its own to.
    QBoxLayout* buttons() const { return m_buttons; }
    void setFindings(QLayout* findings, const QString& advice);
    void refresh() final;

    /// Fails if the record is not ready to run.
    virtual Result<Search> prepare() = 0;
    /// Shows what there is to show before a run.
    virtual void clearFindings() = 0;

private:
    void start();
    void showProgress();

    QString m_startText;
    QPushButton* m_start;
    QProgressBar* m_progress;
    QBoxLayout* m_buttons;
    LiveTask m_task;
    QTimer m_ticks;
    std::optional<Snapshot> m_searched;
    Path m_searchedRecord;
    Path m_awaited; ///< It starts once this is on show.
};

} // namespace steelyard
