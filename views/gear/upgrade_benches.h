#pragma once

#include "views/kit/bench.h"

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

} // namespace steelyard
