#pragma once

#include "views/kit/place_tree.h"

namespace steelyard {

/// What is still missing for a fight or a journey. Each line leads to where it is put right.
class ChecklistPanel final : public PlaceTree {
public:
    explicit ChecklistPanel(Workspace& workspace);

private:
    void showEvent(QShowEvent* event) override;
    void fill();

    LiveTask m_task;
};

} // namespace steelyard
