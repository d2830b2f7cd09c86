#pragma once

#include "views/kit/place_tree.h"

namespace steelyard {

/// Everything that is wrong with the project.
class ProblemsPanel final : public PlaceTree {
public:
    explicit ProblemsPanel(Workspace& workspace);

private:
    void fill();
};

} // namespace steelyard
