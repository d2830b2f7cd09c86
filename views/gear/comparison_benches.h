#pragma once

#include "views/kit/bench.h"

class QChartView;

namespace steelyard {

class ChartPlot;
class RecordCombo;

/// Every class's stats side by side, for a character that has nothing but its class.
class ClassChartBench final : public Bench {
public:
    explicit ClassChartBench(Workspace& workspace);

private:
    void refresh() override;

    RecordCombo* m_section;
    ChartPlot* m_plot;
};

/// Any two numbers of the items against each other, to spot the one that stands apart.
class ScatterBench final : public Bench {
public:
    explicit ScatterBench(Workspace& workspace);

private:
    struct Dot {
        RecordId item;
        QPointF position;
    };

    void refresh() override;
    void draw();
    const Dot* dotNear(const QPointF& position) const;

    RecordCombo* m_across;
    RecordCombo* m_up;
    QChartView* m_view;
    LiveTask m_task;
    std::vector<Dot> m_dots;
};

} // namespace steelyard
