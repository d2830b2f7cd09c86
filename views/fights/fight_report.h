#pragma once

#include "model/charts/fight_charts.h"
#include "views/kit/live_result.h"

#include "model/fights/results/fight_result.h"
#include <QScrollArea>

class QLabel;
class QTableWidget;

namespace steelyard {

class ChartTile;
class FigureTiles;

/// A fight's results with no set-up: who wins and why, four charts, and the figures of each character.
class FightReport : public QScrollArea {
public:
    explicit FightReport(Workspace& workspace, QWidget* parent = nullptr);

    void follow(const Snapshot& snapshot, const RecordId& fight, const std::optional<Snapshot>& baseline);

private:
    struct Report {
        std::shared_ptr<const FightResult> result;
        std::vector<Result<ChartData>> charts;
    };

    void present(const LiveResult<Report>::Delivered& delivered);
    void fillTable(const FightResult& result);

    RecordId m_fight;
    Workspace& m_workspace;
    FigureTiles* m_figures;
    QLabel* m_summary;
    std::vector<ChartTile*> m_tiles;
    QTableWidget* m_table;
    LiveResult<Report> m_report;
};

} // namespace steelyard
