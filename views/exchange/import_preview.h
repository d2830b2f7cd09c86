#pragma once

#include "model/import/import.h"

#include <QAbstractTableModel>

namespace steelyard {

/// A table of a file as it was read, with its bad cells marked. Its first two rows say where each column goes and what
/// its type is; the dialog covers them with drop-downs.
class ImportPreview final : public QAbstractTableModel {
public:
    static constexpr int choiceRows = 2;

    using QAbstractTableModel::QAbstractTableModel;

    /// Null shows nothing.
    void show(const TableReport* report);
    QModelIndex indexOf(const BadCell& cell) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    std::shared_ptr<const SourceTable> m_table;
    QHash<std::pair<int, QString>, QString> m_faults;
    QSet<int> m_skipped;
};

} // namespace steelyard
