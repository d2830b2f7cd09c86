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
    /// Each kind stays as it was until its search has run again.
    const FindingBatch& found() const { return m_found; }
    const GearPowers& powers() const { return m_powers; }
    bool isSearching() const { return m_isSearching; }

signals:
    void changed();

private:
    void search();

    Evaluators m_evaluators;
    std::optional<Snapshot> m_snapshot;
    std::vector<FindingBatch> m_batches;
    FindingBatch m_found;
    GearPowers m_powers;
    bool m_isSearching = false;
    QTimer m_pause;
    Background m_background;
    LiveTask m_task{m_background};
};

} // namespace steelyard
