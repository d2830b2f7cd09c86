#include "views/grid/record_filter.h"

#include "views/grid/record_table_model.h"

namespace steelyard {

RecordFilter::RecordFilter(QObject* parent) : QSortFilterProxyModel(parent) {
    // As in a spreadsheet, a row stays where it is while it is edited.
    setDynamicSortFilter(false);
    m_collator.setNumericMode(true);
    m_collator.setCaseSensitivity(Qt::CaseInsensitive);
}

void RecordFilter::setWords(const QString& text) {
    m_words = text.split(u' ', Qt::SkipEmptyParts);
    invalidate(); // invalidateFilter() takes seconds when it drops scattered rows.
}

bool RecordFilter::filterAcceptsRow(int row, const QModelIndex& /*parent*/) const {
    return std::ranges::all_of(m_words, [&](const QString& word) {
        for (int column = 0; column < sourceModel()->columnCount(); ++column) {
            if (sourceModel()->index(row, column).data().toString().contains(word, Qt::CaseInsensitive))
                return true;
        }
        return false;
    });
}

bool RecordFilter::lessThan(const QModelIndex& left, const QModelIndex& right) const {
    const QVariant a = left.data(RecordTableModel::sortRole);
    const QVariant b = right.data(RecordTableModel::sortRole);
    if (!a.isValid() || !b.isValid())
        return a.isValid() != b.isValid() && a.isValid() == (sortOrder() == Qt::AscendingOrder);
    const bool aIsNumber = a.typeId() == QMetaType::Double;
    const bool bIsNumber = b.typeId() == QMetaType::Double;
    if (aIsNumber || bIsNumber)
        return aIsNumber && (!bIsNumber || a.toDouble() < b.toDouble());
    return m_collator.compare(a.toString(), b.toString()) < 0;
}

} // namespace steelyard
