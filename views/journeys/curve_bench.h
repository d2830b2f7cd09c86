#pragma once

#include "model/game/rule_fields.h"
#include "model/journeys/track_curve.h"
#include "views/kit/bench.h"

class QCheckBox;
class QSpinBox;
class QTableWidget;

namespace steelyard {

class CurvePlot;

/// The curve editor: a track's XP as a curve and as a table. Dragging or typing over a level sets that level alone.
class CurveBench final : public Bench {
public:
    explicit CurveBench(Workspace& workspace);

    bool edits(const Path& place) const override {
        return place.field == idOf(&TrackFields::curve) || place.field == idOf(&TrackFields::xp);
    }

private:
    void refresh() override;
    void fillTable();
    void pasteColumn();
    /// An empty value gives the level back to the formula.
    void setLevel(double level, const Data& xp);

    CurvePlot* m_plot;
    QTableWidget* m_table;
    QSpinBox* m_levels;
    QCheckBox* m_logScale;
    std::vector<CurvePoint> m_points;
};

} // namespace steelyard
