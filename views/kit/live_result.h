#pragma once

#include "views/kit/workspace.h"

#include <QThread>

namespace steelyard {

/// Keeps something that simulations give current: first an estimate, then the settled result, each with the same for
/// the baseline if that differs. It knows what was read, so that an edit elsewhere starts no work.
template <typename T>
class LiveResult {
public:
    /// Runs on a worker thread, so it owns all that it uses.
    using Compute = std::function<Result<T>(Evaluator&, const Snapshot&)>;

    struct Delivered {
        Result<T> now;
        std::optional<T> baseline;
        Dependencies dependencies;
    };

    /// `showStale` is told when a result is slow to follow. At once would make a chart flicker under a slider.
    LiveResult(Workspace& workspace, std::function<void(const Delivered&)> show, std::function<void(bool)> showStale)
        : m_workspace(workspace),
          m_show(std::move(show)),
          m_showStale(std::move(showStale)),
          m_task(workspace.background()) {
        m_dimming.setSingleShot(true);
        m_dimming.setInterval(200);
        QObject::connect(&m_dimming, &QTimer::timeout, &m_task, [this] { m_showStale(true); });
        QObject::connect(&m_task, &LiveTask::cancelled, &m_task, [this] { invalidate(); });
        QObject::connect(&workspace, &Workspace::baselineChanged, &m_task, [this] { invalidate(); });
    }

    const LiveTask& task() const { return m_task; }
    const std::optional<Delivered>& last() const { return m_last; }
    bool isCurrent() const { return m_isCurrent; }
    bool holdsIn(const Snapshot& snapshot) const { return m_isCurrent && m_last->dependencies.holdIn(snapshot); }
    /// For when the question has changed.
    void invalidate() { m_isCurrent = false; }

    void start(const Snapshot& snapshot, const std::optional<Snapshot>& baseline, const Compute& compute,
               Effort upTo = Effort::Settled) {
        invalidate();
        if (!m_dimming.isActive())
            m_dimming.start();
        // A preview is likely to be followed by another, whose estimates need the cores.
        const unsigned long pauseMs = m_workspace.isPreviewing() ? 50 : 0;
        m_task.start([this, evaluators = m_workspace.evaluators(), snapshot, baseline, compute, pauseMs,
                      upTo](const Execution& execution, const LiveTask::Deliver& deliver) {
            for (const Effort effort : {Effort::Glance, Effort::Settled}) {
                ReadSet reads;
                Evaluator evaluator = evaluators(execution, effort);
                evaluator.reads = &reads;
                Delivered result{compute(evaluator, snapshot), {}, Dependencies(snapshot, reads)};
                evaluator.reads = nullptr;
                if (result.now && baseline && !result.dependencies.holdIn(*baseline)) {
                    if (const Result<T> old = compute(evaluator, *baseline))
                        result.baseline = *old;
                }
                deliver([this, result] { take(result); });
                if (effort == upTo || !evaluator.hasGlanced())
                    return;
                QThread::msleep(pauseMs);
                throwIfCancelled(execution.stop);
            }
        });
    }

private:
    void take(const Delivered& result) {
        m_last = result;
        m_isCurrent = !m_task.isOvertaken();
        m_dimming.stop();
        m_showStale(false);
        if (m_task.isOvertaken())
            m_dimming.start();
        m_show(*m_last);
    }

    Workspace& m_workspace;
    std::function<void(const Delivered&)> m_show;
    std::function<void(bool)> m_showStale;
    LiveTask m_task;
    QTimer m_dimming;
    std::optional<Delivered> m_last;
    bool m_isCurrent = false;
};

} // namespace steelyard
