#pragma once

#include "views/workspace.h"

#include <QWidget>

class QAbstractItemView;
class QAction;
class QLabel;
class QLineEdit;
class QTableView;
class QToolBar;

namespace steelyard {

class CardView;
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
    QList<QAction*> recordActions() const { return m_actions; }

private:
    void createActions(QToolBar* bar);
    void setUpGrid();
    void chooseView();
    QAbstractItemView* shownView() const;
    void openTable(const TableId& table);
    void afterReset();
    void fitColumns();
    void updateActions();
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
    QTableView* m_grid;
    CardView* m_cards;
    QAction* m_asGrid = nullptr;
    QLabel* m_title;
    QLabel* m_emptyHint;
    QLineEdit* m_search;
    QList<QAction*> m_actions;
    QList<QAction*> m_needSelection;
    QHash<QString, int> m_columnWidths; ///< By table and column title.
};

} // namespace steelyard
