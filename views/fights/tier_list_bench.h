#pragma once

#include "model/fights/tiers/tier_list.h"
#include "views/kit/bench.h"
#include "views/kit/live_result.h"

class QTableWidget;

namespace steelyard {

class ChartTile;

/// A tier list as a table that sorts, as a heat map, and as the pairs that counter each other.
class TierListBench final : public Bench {
public:
    explicit TierListBench(Workspace& workspace);

private:
    using Ranking = std::shared_ptr<const TierList>;

    void refresh() override;
    void resizeEvent(QResizeEvent* event) override;
    void present(const LiveResult<Ranking>::Delivered& delivered);
    void fillRanks(const TierList& list, const TierList* baseline);
    void fillCounters(const TierList& list);

    QTableWidget* m_ranks;
    QTableWidget* m_counters;
    ChartTile* m_bars;
    ChartTile* m_heatMap;
    RecordId m_shown;
    LiveResult<Ranking> m_result;
};

} // namespace steelyard
