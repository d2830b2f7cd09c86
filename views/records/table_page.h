#pragma once

#include "views/kit/workspace.h"

#include <QWidget>

class QAbstractItemView;
class QAction;
class QLabel;
class QLineEdit;
class QToolBar;

namespace steelyard {

class CardView;
class CellActions;
class ColumnLayout;
class EmptyState;
class FormulaBar;
class RecordCombo;
class SheetView;
class RecordFilter;
class RecordTableModel;

/// The selected table as cards or as a grid, with what can be done to its records and fields.
class TablePage : public QWidget {
    Q_OBJECT

public:
    explicit TablePage(Workspace& workspace, QWidget* parent = nullptr);

    /// Opens the table and selects the cell. False if the place can be edited only in the form.
    bool reveal(const Path& path);
    /// For the window's menu.
    QList<QAction*> recordActions() const;
    /// Folded, it is one line, with a drop-down in place of the rows.
    void setFolded(bool isFolded);
    /// What it would take to show all the rows.
    int wholeHeight() const;

signals:
    /// Another table, other rows, or cards in place of the grid.
    void shapeChanged();
    void unfoldRequested();

private:
    void createActions(QToolBar* bar);
    void setUpGrid();
    void chooseView();
    QAbstractItemView* shownView() const;
    void openTable(const TableId& table);
    void afterReset();
    void offerRecords();
    void applyFilter();
    void updateActions();
    void followRecord(const Path& record);
    void showCurrentCell();
    void summariseSelection();
    void revealAddedColumn();
    Path pathAt(const QModelIndex& shown) const;
    std::vector<Path> selectedRecords() const;
    void addRecord();
    void duplicate();
    void clearCells();
    void showCellMenu(const QPoint& position);
    void showHeaderMenu(const QPoint& position);

    Workspace& m_workspace;
    RecordTableModel* m_model;
    RecordFilter* m_filter;
    SheetView* m_grid;
    CellActions* m_cellActions;
    ColumnLayout* m_columns;
    CardView* m_cards;
    FormulaBar* m_bar;
    QTimer m_summarising;
    std::size_t m_addedColumns = 0;
    bool m_isFolded = false;
    QAction* m_asGrid = nullptr;
    QAction* m_showAll = nullptr;
    QList<QAction*> m_ofColumns;
    QLabel* m_title;
    RecordCombo* m_picker;
    EmptyState* m_empty;
    QLineEdit* m_search;
    QList<QAction*> m_actions;
    QList<QAction*> m_needSelection;
};

} // namespace steelyard
