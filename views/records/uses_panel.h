#pragma once

#include "views/kit/place_tree.h"

namespace steelyard {

/// The places that use the selected record.
class UsesPanel final : public PlaceTree {
public:
    explicit UsesPanel(Workspace& workspace);

private:
    void showEvent(QShowEvent* event) override;
    void search();

    LiveTask m_search;
};

} // namespace steelyard
