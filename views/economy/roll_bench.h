#pragma once

#include "model/economy/random_gear_study.h"
#include "views/kit/result_bench.h"

class QTableWidget;

namespace steelyard {

class ChartPlot;

/// The odds of a piece of random gear's affixes, and the spread of its power.
class RollBench final : public ResultBench<std::shared_ptr<const RandomGearResult>> {
public:
    explicit RollBench(Workspace& workspace);

private:
    using Rolled = std::shared_ptr<const RandomGearResult>;

    void refresh() override;
    void present(const Result<Rolled>& now, const std::optional<Rolled>& baseline) override;
    void showStale(bool stale) override;
    void toggleWanted(int row);

    QLabel* m_summary;
    QTableWidget* m_affixes;
    ChartPlot* m_plot;
    Path m_gear;
    std::vector<RecordId> m_ids;
};

} // namespace steelyard
