#pragma once

#include "model/store/merge.h"
#include "views/kit/place_tree.h"

namespace steelyard {

/// The values that both sides of a merge have changed, side by side.
class ConflictPanel : public QWidget {
    Q_OBJECT

public:
    explicit ConflictPanel(Workspace& workspace, QWidget* parent = nullptr);

    int count() const { return static_cast<int>(m_conflicts.size()); }

signals:
    void countChanged();

private:
    void fill();
    void settle(MergeSide side);

    Workspace& m_workspace;
    PlaceTable* m_table;
    std::vector<Conflict> m_conflicts;
};

} // namespace steelyard
