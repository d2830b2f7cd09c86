#pragma once

#include "model/charts/journey_charts.h"
#include "model/journeys/journey_result.h"
#include "views/kit/result_bench.h"

class QGridLayout;

namespace steelyard {

class ChartTile;
class FigureTiles;
class NoteList;

/// A bench that keeps the selected journey's result current.
class JourneyBench : public ResultBench<std::shared_ptr<const JourneyResult>> {
protected:
    using Played = std::shared_ptr<const JourneyResult>;

    JourneyBench(Workspace& workspace, const QString& title);

    void refresh() override;
    void showStale(bool stale) override;
    /// False if there is nothing to draw.
    bool draw(ChartTile& tile, JourneyChart kind, const Result<Played>& now, const std::optional<Played>& baseline);

    std::vector<ChartTile*> m_tiles;
};

/// How the journey ends, its walls, and every chart that has something to show.
class ProgressBench final : public JourneyBench {
public:
    explicit ProgressBench(Workspace& workspace);

private:
    void present(const Result<Played>& now, const std::optional<Played>& baseline) override;

    FigureTiles* m_figures;
    QLabel* m_summary;
    NoteList* m_walls;
    QGridLayout* m_grid;
};

} // namespace steelyard
