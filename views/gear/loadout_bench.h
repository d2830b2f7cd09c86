#pragma once

#include "model/inspection/sheet.h"
#include "views/kit/bench.h"

class QTreeWidget;

namespace steelyard {

class CombatFigures;
class ContainerStrip;
class RecordPalette;
class SlotBoard;

/// A character's sheet: how it fights, its slots, the things that could go in them, and the numbers that result.
class LoadoutBench final : public Bench {
public:
    explicit LoadoutBench(Workspace& workspace);

private:
    void refresh() override;
    void followSlot();
    void offerCandidates();
    bool isPossible(const Path& thing) const;
    /// `slot` may be null, for wherever it fits.
    Edit placing(const Path& thing, const SlotView* slot) const;
    bool preview(const Path& thing, const SlotView* slot);
    void place(const Path& thing, const SlotView* slot);
    void takeOffSelected();
    void showSheet(const Sheet* tried);
    void acceptDrops();

    CombatFigures* m_figures;
    SlotBoard* m_board;
    ContainerStrip* m_strip;
    RecordPalette* m_palette;
    QTreeWidget* m_numbers;
    Sheet m_sheet;
    QString m_previewed; ///< A drag asks again on every move.
    bool m_previewHolds = false;
};

} // namespace steelyard
