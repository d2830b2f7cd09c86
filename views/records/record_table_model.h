#pragma once

#include "views/kit/workspace.h"
#include "views/records/table_columns.h"

#include <QAbstractTableModel>

namespace steelyard {

/// One table as rows and columns. Column 0 is the id; a map by stats or slots has a column for each key. Every edit
/// goes to the workspace, and comes back as its change signal.
class RecordTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    explicit RecordTableModel(Workspace& workspace, QObject* parent = nullptr);

    void setTable(const TableId& table);
    const TableId& tableId() const { return m_tableId; }
    /// The field, or the record for a column that has none.
    Path pathAt(const QModelIndex& index) const;
    /// The cell that shows this place, or else the record's id.
    QModelIndex indexOf(const Path& path) const;
    const TableColumn& columnAt(int column) const { return m_columns[column]; }
    /// A number, or else the text that the cell shows. Empty for an empty cell.
    Data valueAt(int row, int column) const;
    std::vector<Data> valuesOf(int column) const;
    /// For each row, whether every word is in one of its cells.
    std::vector<bool> rowsContaining(const QStringList& words) const;
    void setColourScales(const std::vector<int>& columns);
    const Snapshot& snapshot() const { return m_snapshot; }
    /// Null for the id column, and for one that is worked out.
    const FieldDef* fieldAt(int column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Takes a check state, or text as it was typed. Typing over an id renames the record.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    void takeEdit(const ChangeSet& changes);
    void repaintAll();
    void workOutAddedColumns();
    /// Null while it is being worked out.
    const Result<Answer>* addedValue(int row, int column) const;
    const std::optional<Result<Value>>& workedOut(const Path& path, const Cell& cell) const;
    QVariant scaleColour(int column, double value) const;
    QVariant cellData(const Path& path, const Cell& cell, int role) const;
    QVariant workedOutData(const Path& path, const Cell& cell, const Result<Value>& value, int role) const;
    QVariant addedData(const QModelIndex& index, int role) const;

    Workspace& m_workspace;
    TableId m_tableId;
    Snapshot m_snapshot;
    std::vector<TableColumn> m_columns;
    mutable std::map<QString, std::optional<Result<Value>>> m_computed;
    LiveTask m_addedTask;
    std::map<int, std::vector<Result<Answer>>> m_added; ///< By the column.
    bool m_areAddedCurrent = false;
    /// The lowest and highest number of each column that has a colour scale, found when it is first painted.
    mutable std::map<int, std::optional<std::pair<double, double>>> m_scales;
};

} // namespace steelyard
