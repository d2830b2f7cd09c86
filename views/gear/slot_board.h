#pragma once

#include "model/inspection/sheet.h"
#include "views/kit/workspace.h"

#include <QListWidget>

namespace steelyard {

/// A character's slots and body parts as tiles, each with its item, its wear and its upgrade slots.
class SlotBoard : public QListWidget {
    Q_OBJECT

public:
    explicit SlotBoard(const Workspace& workspace, QWidget* parent = nullptr);

    /// Keeps the selected slot, if the character has it.
    void showSlots(std::vector<SlotView> views);
    /// Null for no tile.
    const SlotView* viewAt(int row) const;
    const SlotView* selectedView() const { return selectedItems().isEmpty() ? nullptr : viewAt(currentRow()); }
    /// Outlines the tile that a drop would land on; -1 for none.
    void markTarget(int row, bool isRefused);

protected:
    void mousePressEvent(QMouseEvent* event) override;

private:
    friend class SlotTileDelegate;

    const Workspace& m_workspace;
    std::vector<SlotView> m_views;
    int m_target = -1;
    bool m_targetRefuses = false;
};

} // namespace steelyard
