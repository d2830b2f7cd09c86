#pragma once

#include "views/kit/workspace.h"

class QAction;

namespace steelyard {

class RecordFilter;
class RecordTableModel;
class SheetView;

/// What can be done to the selected cells of a grid, each as one undo step.
class CellActions final : public QObject {
public:
    CellActions(Workspace& workspace, SheetView& grid, const RecordFilter& rows, const RecordTableModel& model);

    const QList<QAction*>& actions() const { return m_actions; }
    /// Those that hold a value of their own, so neither ids nor computed ones.
    std::vector<Path> selectedCells() const;
    /// What is typed into one cell goes to all that are selected with it.
    void setSelected(const Path& typedInto, const Data& value);
    void clear();

private:
    Path pathAt(int row, int column) const;
    QString labelFor(const QString& action, const std::vector<Path>& cells) const;
    void copy();
    void paste();
    void fillDown();
    void promptChange();

    Workspace& m_workspace;
    SheetView& m_grid;
    const RecordFilter& m_rows;
    const RecordTableModel& m_model;
    QList<QAction*> m_actions;
};

} // namespace steelyard
