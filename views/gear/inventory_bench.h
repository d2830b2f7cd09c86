#pragma once

#include "views/kit/bench.h"

class QListWidget;
class QProgressBar;
class QPushButton;

namespace steelyard {

class RecordPalette;

/// A bag or chest, or a character's own, with its capacity.
class InventoryBench final : public Bench {
public:
    explicit InventoryBench(Workspace& workspace);

private:
    void refresh() override;
    RecordId inventory() const;
    /// Empty if none is selected.
    RecordId selectedContainer() const;
    void put(const Path& thing);
    void takeOut();
    void useUp();

    RecordPalette* m_palette;
    QListWidget* m_contents;
    QProgressBar* m_places;
    QProgressBar* m_weight;
    QPushButton* m_use;
};

} // namespace steelyard
