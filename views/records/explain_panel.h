#pragma once

#include "views/kit/place_tree.h"

namespace steelyard {

/// The steps and sources behind the selected value.
class ExplainPanel final : public PlaceTree {
public:
    explicit ExplainPanel(Workspace& workspace);

    void explain(const Path& path);

private:
    void showEvent(QShowEvent* event) override;

    LiveTask m_task;
    Path m_path;
};

} // namespace steelyard
