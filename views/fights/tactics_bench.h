#pragma once

#include "views/kit/bench.h"

class QListWidget;

namespace steelyard {

class Inspector;

/// What each character of a fight tries, from the top down.
class TacticsBench final : public Bench {
public:
    explicit TacticsBench(Workspace& workspace);

private:
    void refresh() override;
    void showPriorities();

    QListWidget* m_fighters;
    QLabel* m_whose;
    Inspector* m_priorities;
};

} // namespace steelyard
