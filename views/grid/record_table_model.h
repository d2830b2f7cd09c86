#pragma once

#include "views/workspace.h"

#include <QAbstractTableModel>

namespace steelyard {

/// One table as rows and columns. Column 0 is the id; a map by stats or slots has a column for each key. Every edit
/// goes to the workspace, and comes back as its change signal.
class RecordTableModel : public QAbstractTableModel {
    Q_OBJECT

public:
    /// A number, or else text, to order a cell by. Invalid for an empty cell.
    static constexpr int sortRole = Qt::UserRole;

    explicit RecordTableModel(Workspace& workspace, QObject* parent = nullptr);

    void setTable(const TableId& table);
    const TableId& tableId() const { return m_tableId; }
    /// The record for the id column, otherwise the field.
    Path pathAt(const QModelIndex& index) const;
    /// The cell that shows this place, or else the record's id.
    QModelIndex indexOf(const Path& path) const;
    /// Null for the id column.
    const FieldDef* fieldAt(int column) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    /// Takes a check state, or text as it was typed. Typing over an id renames the record.
    bool setData(const QModelIndex& index, const QVariant& value, int role) override;

private:
    struct Column {
        FieldId field;
        QString key;
        QString title;
        QString help;

        bool operator==(const Column&) const = default;
    };

    std::vector<Column> columnsNow() const;
    void takeEdit(const ChangeSet& changes);
    void repaintAll();
    const Evaluated<Answer>& computed(const Path& path) const;
    QVariant cellData(const Path& path, const Cell& cell, int role) const;
    QVariant computedData(const Path& path, int role) const;

    Workspace& m_workspace;
    TableId m_tableId;
    Snapshot m_snapshot;
    std::vector<Column> m_columns;
    mutable std::map<QString, Evaluated<Answer>> m_computed;
};

} // namespace steelyard
