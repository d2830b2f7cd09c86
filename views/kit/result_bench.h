#pragma once

#include "views/kit/bench.h"
#include "views/kit/live_result.h"

namespace steelyard {

/// A bench that keeps something current which takes time to work out.
template <typename T>
class ResultBench : public Bench {
protected:
    using Compute = LiveResult<T>::Compute;

    ResultBench(Workspace& workspace, const QString& title, std::vector<TableId> tables)
        : Bench(workspace, title, std::move(tables)),
          m_result(
              workspace, [this](const auto& delivered) { present(delivered.now, delivered.baseline); },
              [this](bool stale) { showStale(stale); }) {
        followPreviews();
    }

    /// Starts the work, unless the last result is for the same question and still holds.
    void ask(const QString& question, const Compute& compute) {
        if (std::exchange(m_question, question) != question || !m_result.holdsIn(m_workspace.shown()))
            m_result.start(m_workspace.shown(), m_workspace.baseline(), compute);
    }
    virtual void present(const Result<T>& now, const std::optional<T>& baseline) = 0;
    virtual void showStale(bool stale) = 0;

private:
    QString m_question;
    LiveResult<T> m_result;
};

} // namespace steelyard
