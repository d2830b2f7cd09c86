#pragma once

#include "model/base/result.h"

#include <QAbstractProxyModel>

namespace steelyard {

class RecordTableModel;

/// Sorts numbers as numbers, with empty cells last, and keeps the rows that contain every word of a text or meet a
/// condition. As in a spreadsheet, a row stays where it is while it is edited. Qt's own proxy asks for a cell at every
/// comparison, which is too slow for a large table.
class RecordFilter final : public QAbstractProxyModel {
public:
    explicit RecordFilter(RecordTableModel& source, QObject* parent = nullptr);

    /// Text that starts with `=`, or holds a comparison, is a condition. If it is at fault, every row shows.
    Result<void> setFilter(const QString& text);
    void sort(int column, Qt::SortOrder order) override;

    QModelIndex mapToSource(const QModelIndex& shown) const override;
    QModelIndex mapFromSource(const QModelIndex& source) const override;
    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& /*child*/) const override { return {}; }
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    Result<void> findMatches();
    void findOrder();
    void arrangeRows();
    void rearrange();

    RecordTableModel& m_source;
    QString m_filter;
    int m_sortColumn = -1;
    Qt::SortOrder m_sortOrder = Qt::AscendingOrder;
    std::vector<bool> m_matches; ///< By source row.
    std::vector<int> m_order;    ///< Every source row.
    std::vector<int> m_rows;     ///< The source rows that show.
    std::vector<int> m_shownAt;  ///< By source row; -1 if it does not show.
};

} // namespace steelyard
