#pragma once

#include "model/journeys/economy_result.h"
#include "views/kit/result_bench.h"

class QTableWidget;

namespace steelyard {

class ChartTile;
class NoteList;
class RecordCombo;

/// What a journey's players earn, spend and reach, beside the other kinds of player that are based on the same one.
class EconomyBench final : public ResultBench<Journeys> {
public:
    explicit EconomyBench(Workspace& workspace);

private:
    void refresh() override;
    void present(const Result<Journeys>& now, const std::optional<Journeys>& baseline) override;
    void showStale(bool stale) override;
    void showCharts();
    void addKindOfPlayer();

    RecordCombo* m_journey;
    RecordCombo* m_resource;
    QLabel* m_summary;
    NoteList* m_notes;
    std::array<ChartTile*, 3> m_tiles;
    std::array<QTableWidget*, 3> m_tables;
    Journeys m_now;
    Journeys m_baseline;
};

} // namespace steelyard
