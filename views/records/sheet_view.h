#pragma once

#include <QTableView>

namespace steelyard {

/// A table view that behaves as a spreadsheet does: its first column stays in sight, Enter moves down, and Ctrl with
/// an arrow goes to the edge of the filled cells.
class SheetView final : public QTableView {
public:
    explicit SheetView(QWidget* parent = nullptr);

    void setModel(QAbstractItemModel* model) override;
    void scrollTo(const QModelIndex& index, ScrollHint hint = EnsureVisible) override;

    /// The columns that are not hidden, from left to right.
    std::vector<int> shownColumns() const;
    /// The rows and the shown columns that have a selected cell, each in the order shown.
    std::pair<std::vector<int>, std::vector<int>> selectedBlock() const;
    void moveDown();
    /// Selects it alone, whatever keys are held.
    void goTo(const QModelIndex& cell);

protected:
    void updateGeometries() override;
    void scrollContentsBy(int dx, int dy) override;
    void keyPressEvent(QKeyEvent* event) override;
    QModelIndex moveCursor(CursorAction action, Qt::KeyboardModifiers modifiers) override;

private:
    void placeFrozenColumn();
    QModelIndex edgeToward(int down, int across) const;

    QTableView* m_frozen;
    bool m_isJumping = false;
};

} // namespace steelyard
