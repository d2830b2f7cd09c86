#pragma once

#include "model/inspection/loot_report.h"
#include "views/kit/result_bench.h"

class QTreeWidget;
class QTreeWidgetItem;

namespace steelyard {

class ChartPlot;
class RecordPalette;

/// A loot table's entries with their real odds, and how many tries each item takes.
class LootBench final : public ResultBench<LootReport> {
public:
    explicit LootBench(Workspace& workspace);

private:
    void refresh() override;
    void present(const Result<LootReport>& now, const std::optional<LootReport>& baseline) override;
    void showStale(bool stale) override;
    void takeReport(std::optional<LootReport> report);
    void showReport();
    QTreeWidgetItem* addRow(QTreeWidgetItem* parent, const Path& thing, const std::optional<double>& share);
    /// The prizes inside a nested table, each with its odds from the whole of this one.
    void addInnerRows(QTreeWidgetItem* row, std::size_t table);
    void showTries();
    void addEntry(const Path& thing);
    void editEntry(QTreeWidgetItem* row, int column);
    void addPool();
    void openMany();

    RecordPalette* m_palette;
    QTreeWidget* m_entries;
    ChartPlot* m_plot;
    QLabel* m_set;
    std::pair<Path, QStringList> m_listed; ///< The table and the prizes that the rows are of.
    std::optional<LootReport> m_report;
    std::optional<QHash<Path, qint64>> m_opened;
    std::uint64_t m_openings = 0;
};

} // namespace steelyard
