#pragma once

#include "model/charts/peers.h"
#include "views/kit/bench.h"
#include "views/kit/live_result.h"

class QTableWidget;

namespace steelyard {

class RecordCombo;

/// The selected record's damage, time to kill, survival and win rate, as bars beside those of its peers.
class PeersBench final : public Bench {
public:
    explicit PeersBench(Workspace& workspace);

private:
    void refresh() override;
    void present(const LiveResult<PeerComparison>::Delivered& delivered);
    void showMenu(const QPoint& position);

    QLabel* m_wearerLabel;
    RecordCombo* m_wearer;
    RecordCombo* m_opponent;
    RecordCombo* m_fight;
    QTableWidget* m_table;
    PeerTrial m_trial; ///< With only what the designer has chosen.
    LiveResult<PeerComparison> m_result;
};

} // namespace steelyard
