#pragma once

#include "model/inspection/loot_report.h"
#include "views/kit/bench.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace steelyard {

class ChartPlot;
class RecordPalette;

/// A loot table's entries with their real odds, and how many tries each item takes.
class LootBench final : public Bench {
public:
    explicit LootBench(Workspace& workspace);

private:
    void refresh() override;
    void showReport();
    void addRow(QTreeWidgetItem* parent, const Path& thing, double share);
    void showTries();
    void addEntry(const Path& thing);
    void editEntry(QTreeWidgetItem* row, int column);
    void openMany();

    RecordPalette* m_palette;
    QTreeWidget* m_entries;
    ChartPlot* m_plot;
    LiveTask m_task;
    std::optional<LootReport> m_report;
    std::optional<QHash<RecordId, qint64>> m_opened;
    std::uint64_t m_openings = 0;
};

} // namespace steelyard
