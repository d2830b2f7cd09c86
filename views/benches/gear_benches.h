#pragma once

#include "views/benches/bench.h"

class QListWidget;
class QProgressBar;
class QPushButton;
class QTreeWidget;

namespace steelyard {

class ContainerStrip;
class RecordPalette;

/// One copy of an item: its state, its upgrades, and what they make of the item's numbers.
class ContainerBench final : public Bench {
public:
    explicit ContainerBench(Workspace& workspace);

private:
    void refresh() override;
    void fit(const Path& upgrade);

    RecordPalette* m_palette;
    ContainerStrip* m_strip;
    QTreeWidget* m_totals;
};

/// The items that an upgrade fits, each before and after.
class UpgradeBench final : public Bench {
public:
    explicit UpgradeBench(Workspace& workspace);

private:
    void refresh() override;

    QTreeWidget* m_items;
};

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
