#pragma once

#include <QCollator>
#include <QSortFilterProxyModel>

namespace steelyard {

/// Sorts numbers as numbers, with empty cells last, and keeps the rows that contain every word of a text.
class RecordFilter : public QSortFilterProxyModel {
public:
    explicit RecordFilter(QObject* parent = nullptr);

    void setWords(const QString& text);

protected:
    bool filterAcceptsRow(int row, const QModelIndex& parent) const override;
    bool lessThan(const QModelIndex& left, const QModelIndex& right) const override;

private:
    QStringList m_words;
    QCollator m_collator;
};

} // namespace steelyard
