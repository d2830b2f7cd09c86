#pragma once

#include "views/kit/bench.h"

namespace steelyard {

class ListGrid;
class RecordPalette;

/// The encounters of all areas in one grid.
class AreaBench final : public Bench {
public:
    explicit AreaBench(Workspace& workspace);

    bool edits(const Path& place) const override;

private:
    void refresh() override;
    void addEncounter(const Path& enemy);
    void addJourney();

    RecordPalette* m_palette;
    ListGrid* m_grid;
    RecordId m_area; ///< The one that was selected last.
};

} // namespace steelyard
