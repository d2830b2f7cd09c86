#pragma once

#include "model/simulation/sampling.h"

#include <QElapsedTimer>
#include <QObject>
#include <QThreadPool>
#include <QTimer>
#include <deque>

namespace steelyard {

class LiveTask;

/// The worker threads behind a window. It must outlive its tasks; its end waits for the threads.
class Background : public QObject {
    Q_OBJECT

public:
    explicit Background(QObject* parent = nullptr);
    ~Background() override;

    bool isBusy() const { return !m_busy.empty(); }
    /// Of the least advanced task, from 0 to 1.
    double progress() const;
    void cancelAll();

signals:
    void busyChanged(bool busy);

private:
    friend class LiveTask;
    struct Delivery {
        StopToken stop;
        std::function<void()> action;
    };

    void setBusy(LiveTask* task, bool busy);
    void deliverNext();

    QThreadPool m_pool;
    std::vector<LiveTask*> m_busy;
    std::deque<Delivery> m_deliveries;
    QTimer m_pause; ///< Lets the window paint one result, and answer the user, before it takes the next.
};

/// Keeps one result current without ever blocking its thread. New work cancels the old.
class LiveTask : public QObject {
    Q_OBJECT

public:
    /// Hands a result over: the function runs on the task's own thread, unless the task is gone or was cancelled.
    using Deliver = std::function<void(std::function<void()>)>;
    /// Runs on a worker thread, so it owns copies of all that it reads. It may deliver several times, each result
    /// better than the last, and may throw Cancelled.
    using Work = std::function<void(const Execution&, const Deliver&)>;

    explicit LiveTask(Background& background, QObject* parent = nullptr);
    ~LiveTask() override;

    void start(Work work);
    void cancel();
    bool isBusy() const { return m_run != nullptr; }
    /// Whether newer work is waiting, so that a result delivered now is already stale.
    bool isOvertaken() const { return m_next != nullptr; }
    double progress() const;

signals:
    void cancelled();

private:
    struct Run;

    void launch();
    void finish();

    Background& m_background;
    std::shared_ptr<Run> m_run;
    Work m_next;
    QTimer m_grace;
};

} // namespace steelyard
