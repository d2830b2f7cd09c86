#include "model/simulation/background.h"

#include "model/base/cancel.h"

#include <QPointer>
#include <QThread>

#include <atomic>

#ifdef Q_OS_LINUX
#include <sys/resource.h>
#endif

namespace steelyard {
namespace {

// While a slider moves, cancelling at once would mean that no result ever arrives. So work has this long to
// deliver its first one.
constexpr int firstResultGraceMs = 120;

/// Linux ignores a low QThread priority, but each of its threads has a niceness, which those that it starts inherit.
void giveWayToTheWindow() {
#ifdef Q_OS_LINUX
    thread_local const int niceness = getpriority(PRIO_PROCESS, 0) + 6;
    setpriority(PRIO_PROCESS, 0, niceness);
#endif
}

} // namespace

struct LiveTask::Run {
    StopSource stop;
    std::atomic<double> progress = 0;
    QElapsedTimer age;
    bool hasDelivered = false;
};

Background::Background(QObject* parent) : QObject(parent) {
    // More threads than cores, so that a quick job does not queue behind long ones.
    m_pool.setMaxThreadCount(QThread::idealThreadCount() + 6);
    m_pool.setStackSize(16 << 20);
    m_pool.setThreadPriority(QThread::LowPriority);
    m_pause.setSingleShot(true);
    m_pause.setTimerType(Qt::PreciseTimer);
    m_pause.setInterval(1);
    connect(&m_pause, &QTimer::timeout, this, &Background::deliverNext);
}

Background::~Background() {
    m_pool.waitForDone();
}

double Background::progress() const {
    double least = 1;
    for (const LiveTask* task : m_busy)
        least = std::min(least, task->progress());
    return least;
}

void Background::cancelAll() {
    for (LiveTask* task : std::vector(m_busy))
        task->cancel();
}

void Background::setBusy(LiveTask* task, bool busy) {
    const bool wasBusy = isBusy();
    std::erase(m_busy, task);
    if (busy)
        m_busy.push_back(task);
    if (wasBusy != isBusy())
        emit busyChanged(isBusy());
}

void Background::deliverNext() {
    std::erase_if(m_deliveries, [](const Delivery& it) { return it.stop.isRequested(); });
    if (m_deliveries.empty())
        return;
    const std::function<void()> action = std::move(m_deliveries.front().action);
    m_deliveries.pop_front();
    // Also beforehand, since the action may open a dialog, which has an event loop of its own.
    m_pause.start();
    const QPointer self(this);
    action();
    if (self)
        m_pause.start();
}

LiveTask::LiveTask(Background& background, QObject* parent) : QObject(parent), m_background(background) {
    m_grace.setSingleShot(true);
    connect(&m_grace, &QTimer::timeout, this, &LiveTask::finish);
}

LiveTask::~LiveTask() {
    m_next = nullptr;
    finish();
}

void LiveTask::start(Work work) {
    m_next = std::move(work);
    if (m_run && !m_run->hasDelivered && m_run->age.elapsed() < firstResultGraceMs)
        m_grace.start(firstResultGraceMs - static_cast<int>(m_run->age.elapsed()));
    else
        finish();
}

void LiveTask::cancel() {
    const bool wasBusy = isBusy();
    m_next = nullptr;
    finish();
    if (wasBusy)
        emit cancelled();
}

double LiveTask::progress() const {
    return m_run ? m_run->progress.load() : 1;
}

/// Leaves the current run, and starts the next if there is one.
void LiveTask::finish() {
    m_grace.stop();
    if (m_run)
        m_run->stop.request();
    m_run = nullptr;
    if (m_next)
        launch();
    m_background.setBusy(this, isBusy());
}

void LiveTask::launch() {
    m_run = std::make_shared<Run>();
    m_run->age.start();
    // A run that has been left is stopped, so `this` is touched only while the task is alive and still wants it.
    const auto post = [background = &m_background, run = m_run](std::function<void()> action) {
        const auto queue = [background, stop = run->stop.token(), action = std::move(action)] {
            background->m_deliveries.push_back({stop, action});
            if (!background->m_pause.isActive())
                background->deliverNext();
        };
        QMetaObject::invokeMethod(background, queue, Qt::QueuedConnection);
    };
    const Deliver deliver = [this, post, run = m_run](std::function<void()> result) {
        post([this, run, result = std::move(result)] {
            run->hasDelivered = true;
            result();
            if (!run->stop.isRequested() && isOvertaken())
                finish();
        });
    };
    m_background.m_pool.start([this, post, deliver, run = m_run, work = std::exchange(m_next, nullptr)] {
        giveWayToTheWindow();
        try {
            work({0, run->stop.token(), [run](double share) { run->progress = share; }}, deliver);
        } catch (const Cancelled&) {
            return;
        }
        post([this] { finish(); });
    });
}

} // namespace steelyard
