#pragma once

#include "model/charts/journey_charts.h"
#include "model/journeys/journey_result.h"
#include "views/kit/bench.h"
#include "views/kit/live_result.h"

class QGridLayout;
class QListWidget;

namespace steelyard {

class ChartTile;
class Inspector;

/// A bench that keeps the selected journey's result current.
class JourneyBench : public Bench {
protected:
    using Played = std::shared_ptr<const JourneyResult>;

    JourneyBench(Workspace& workspace, const QString& title);

    void refresh() override;
    virtual void present(const Result<Played>& now, const std::optional<Played>& baseline) = 0;
    /// False if there is nothing to draw.
    static bool draw(ChartTile& tile, JourneyChart kind, const Result<Played>& now,
                     const std::optional<Played>& baseline);

    std::vector<ChartTile*> m_tiles;

private:
    RecordId m_journey;
    LiveResult<Played> m_result;
};

/// The journey editor: its activities, beside the levels that they lead to.
class PlanBench final : public JourneyBench {
public:
    explicit PlanBench(Workspace& workspace);

private:
    void refresh() override;
    void present(const Result<Played>& now, const std::optional<Played>& baseline) override;

    Inspector* m_activities;
};

/// How the journey ends, its walls, and every chart that has something to show.
class ProgressBench final : public JourneyBench {
public:
    explicit ProgressBench(Workspace& workspace);

private:
    void present(const Result<Played>& now, const std::optional<Played>& baseline) override;

    QLabel* m_summary;
    QListWidget* m_walls;
    QGridLayout* m_grid;
    std::vector<Path> m_wallPlaces;
};

} // namespace steelyard
