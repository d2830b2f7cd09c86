#include "views/kit/finding_watch.h"

namespace steelyard {

FindingWatch::FindingWatch(Evaluators evaluators) : m_evaluators(std::move(evaluators)) {
    m_pause.setSingleShot(true);
    connect(&m_pause, &QTimer::timeout, this, &FindingWatch::search);
}

void FindingWatch::follow(const Snapshot& snapshot) {
    constexpr int pauseMs = 500;
    m_pause.start(m_snapshot ? pauseMs : 0);
    m_snapshot = snapshot;
    m_task.cancel();
    setState(State::Searching);
}

void FindingWatch::stop() {
    if (!isSearching())
        return;
    m_pause.stop();
    m_task.cancel();
    setState(State::Stopped);
}

void FindingWatch::setState(State state) {
    if (std::exchange(m_state, state) != state)
        emit changed();
}

void FindingWatch::search() {
    m_task.start([this, evaluators = m_evaluators, snapshot = *m_snapshot](const Execution& execution,
                                                                           const LiveTask::Deliver& deliver) {
        const Evaluator evaluator = evaluators({.threads = 1, .stop = execution.stop}, Effort::Settled);
        searchForFindings(evaluator, snapshot, [&](std::size_t index, FindingBatch batch) {
            deliver([this, index, batch = std::move(batch)] {
                m_batches.resize(std::max(m_batches.size(), index + 1));
                const bool wasEmpty = m_batches[index].findings.empty() && m_batches[index].leftOut.isEmpty();
                m_batches[index] = batch;
                m_powers = batch.powers.value_or(m_powers);
                if (wasEmpty && batch.findings.empty() && batch.leftOut.isEmpty() && !batch.powers)
                    return;
                m_found = joined(m_batches);
                emit changed();
            });
        });
        deliver([this] { setState(State::Done); });
    });
}

} // namespace steelyard
