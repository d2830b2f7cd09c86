#pragma once

#include "model/findings/findings.h"
#include "model/simulation/background.h"

namespace steelyard {

/// Keeps a project's findings, and the power of its gear, current. It works on one core, in the pauses between edits,
/// and apart from the work that the designer waits for.
class FindingWatch : public QObject {
    Q_OBJECT

public:
    using Evaluators = std::function<Evaluator(const Execution&, Effort)>;

    explicit FindingWatch(Evaluators evaluators);

    /// Stops at once, and starts on this project after a pause.
    void follow(const Snapshot& snapshot);
    /// Until the next edit.
    void stop();
    /// Each kind stays as it was until its search has run again.
    const FindingBatch& found() const { return m_found; }
    const GearPowers& powers() const { return m_powers; }
    bool isSearching() const { return m_state == State::Searching; }
    bool isStopped() const { return m_state == State::Stopped; }

signals:
    void changed();

private:
    enum class State { Done, Searching, Stopped };

    void search();
    void setState(State state);

    Evaluators m_evaluators;
    std::optional<Snapshot> m_snapshot;
    std::vector<FindingBatch> m_batches;
    FindingBatch m_found;
    GearPowers m_powers;
    State m_state = State::Done;
    QTimer m_pause;
    Background m_background;
    LiveTask m_task{m_background};
};

} // namespace steelyard
