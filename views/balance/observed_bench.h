#pragma once

#include "model/charts/observed_marks.h"
#include "views/kit/place_tree.h"
#include "views/kit/result_bench.h"

class QComboBox;
class QLabel;
class QToolButton;

namespace steelyard {

class ChartTile;

struct ObservedReport {
    Comparison comparison;
    std::vector<Result<ChartData>> charts;
};

/// What was seen in the real game over a fight's or a journey's charts, with the verdict.
class ObservedBench : public ResultBench<ObservedReport> {
    Q_OBJECT

public:
    explicit ObservedBench(Workspace& workspace);

    bool edits(const Path& place) const override { return place.table == tables::observations; }

protected:
    void refresh() override;
    void present(const Result<ObservedReport>& now, const std::optional<ObservedReport>& baseline) override;
    void showStale(bool stale) override;

private:
    Path study() const;
    RecordId chosen() const;
    void addFile(QString path);
    void fit();

    QComboBox* m_choice;
    QToolButton* m_fit = nullptr;
    QToolButton* m_remove = nullptr;
    QLabel* m_verdict;
    PlaceTable* m_figures;
    std::array<ChartTile*, 2> m_tiles{};
};

} // namespace steelyard
