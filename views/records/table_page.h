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
class FormulaBar;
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

private:
    void createActions(QToolBar* bar);
    void setUpGrid();
    void chooseView();
    QAbstractItemView* shownView() const;
    void openTable(const TableId& table);
    void afterReset();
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
    QAction* m_asGrid = nullptr;
    QLabel* m_title;
    QLabel* m_emptyHint;
    QLineEdit* m_search;
    QList<QAction*> m_actions;
    QList<QAction*> m_needSelection;
};

} // namespace steelyard
