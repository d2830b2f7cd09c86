#pragma once

#include "model/balance/tuning.h"
#include "views/balance/search_bench.h"
#include "views/kit/place_tree.h"

namespace steelyard {

/// Runs the selected tuning, and shows its proposal with before and after. Nothing changes until it is accepted.
class TuningBench final : public SearchBench {
public:
    explicit TuningBench(Workspace& workspace);

    bool edits(const Path& place) const override { return place.field.isEmpty() && !place.record.isEmpty(); }

private:
    Result<Search> prepare() override;
    void clearFindings() override;
    void showProposal(const Result<Proposal>& proposal);
    void addNumber();
    void acceptProposal();

    PlaceTable* m_numbers;
    PlaceTable* m_goals;
    QPushButton* m_accept;
    std::vector<std::pair<Path, Data>> m_changes;
};

/// Shows the last tuning, or else a new one. If `number` is not empty, it joins that tuning.
void openTuning(Workspace& workspace, const Path& number);

} // namespace steelyard
