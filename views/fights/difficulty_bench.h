#pragma once

#include "model/charts/chart_data.h"
#include "model/fights/study/difficulty.h"
#include "views/kit/bench.h"
#include "views/kit/live_result.h"

class QTableWidget;
class QTableWidgetItem;
class QTabWidget;

namespace steelyard {

class ChartTile;

/// Every fight's win rate by its first side's level, hardest first, and the selected one's as a chart.
class DifficultyBench final : public Bench {
public:
    explicit DifficultyBench(Workspace& workspace);

private:
    struct Row {
        Difficulty difficulty;
        Dependencies dependencies;
        bool isStale = false;
    };

    QWidget* createTools();
    void refresh() override;
    void refreshRows();
    void refreshChart();
    void fillTable();
    std::vector<QTableWidgetItem*> itemsOf(const RecordId& fight) const;
    void selectCurrentRow();
    void sayState();
    /// That of the selected column, or else the one from which the selected fight is fair.
    int levelToTuneFor() const;

    QTabWidget* m_views;
    QTableWidget* m_table;
    ChartTile* m_chart;
    LevelRange m_range;
    std::vector<int> m_levels;
    std::vector<RecordId> m_fights;
    std::map<RecordId, Row> m_rows;
    std::optional<Snapshot> m_asked;
    RecordId m_charted;
    QTimer m_filling;
    LiveTask m_task;
    LiveResult<ChartData> m_curve;
};

} // namespace steelyard
