#pragma once

#include "model/game/growth.h"
#include "views/kit/bench.h"

class QTableWidget;

namespace steelyard {

class ChartPlot;
class Inspector;
class RecordCombo;

/// How one stat of a class or a character follows its level: the rule, its curve, and a table to type or paste into.
class GrowthBench final : public Bench {
public:
    explicit GrowthBench(Workspace& workspace);

private:
    void refresh() override;
    Path growthPath() const;
    void fillTable();
    /// From a row down. This makes the stat grow by a table.
    void setValues(int firstRow, const QStringList& texts);

    RecordCombo* m_stat;
    Inspector* m_form;
    ChartPlot* m_plot;
    QTableWidget* m_table;
    std::vector<GrowthPoint> m_points;
};

} // namespace steelyard
