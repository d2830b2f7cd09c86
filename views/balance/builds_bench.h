#pragma once

#include "model/balance/build_search.h"
#include "views/balance/search_bench.h"
#include "views/kit/place_tree.h"

namespace steelyard {

/// Runs the selected build search: the strongest builds, and what each choice is worth.
class BuildsBench final : public SearchBench {
public:
    explicit BuildsBench(Workspace& workspace);

private:
    Result<Search> prepare() override;
    void clearFindings() override;
    void showFindings(const Result<BuildFindings>& findings);

    PlaceTable* m_builds;
    PlaceTable* m_options;
};

} // namespace steelyard
