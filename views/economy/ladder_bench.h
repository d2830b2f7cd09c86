#pragma once

#include "model/inspection/ladder_report.h"
#include "views/kit/result_bench.h"

class QTableWidget;

namespace steelyard {

class ChartPlot;
class ListGrid;

/// An upgrade's levels, and what it takes to reach each.
class LadderBench final : public ResultBench<LadderReport> {
public:
    explicit LadderBench(Workspace& workspace);

    bool edits(const Path& place) const override { return place.field == idOf(&UpgradeFields::ladder); }

private:
    void refresh() override;
    void present(const Result<LadderReport>& now, const std::optional<LadderReport>& baseline) override;
    void showStale(bool stale) override;
    void addLevel();

    ListGrid* m_grid;
    QTableWidget* m_results;
    ChartPlot* m_plot;
};

} // namespace steelyard
