#pragma once

#include "views/kit/live_result.h"

#include "model/fights/results/fight_log.h"
#include "model/fights/results/fight_result.h"
#include <QWidget>

class QButtonGroup;
class QLabel;
class QSpinBox;
class QTreeView;

namespace steelyard {

class LogModel;
class Timeline;

/// One run of a fight, as a timeline over a log of every roll and step.
class FightReplay : public QWidget {
public:
    explicit FightReplay(Workspace& workspace, QWidget* parent = nullptr);

    void follow(const Snapshot& snapshot, const RecordId& fight);

private:
    struct Run {
        std::int64_t number = 0;
        std::shared_ptr<const FightLog> log;
    };

    void replay();
    void present(const Result<Run>& run);

    Workspace& m_workspace;
    Snapshot m_snapshot;
    RecordId m_fight;
    std::optional<NotableRun> m_notable = NotableRun::Typical; ///< Or else the number in the box.
    QButtonGroup* m_buttons;
    QSpinBox* m_number;
    QLabel* m_conclusion;
    Timeline* m_timeline;
    LogModel* m_model;
    QTreeView* m_lines;
    LiveResult<Run> m_run;
};

} // namespace steelyard
