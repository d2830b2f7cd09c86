// Read-only tables of results, which sort by any column.
#pragma once

#include <QTableWidget>

#include <functional>

namespace steelyard {

/// Sorts by its number, whatever its text.
class NumberItem final : public QTableWidgetItem {
public:
    NumberItem(const QString& text, double number) : QTableWidgetItem(text) { setData(Qt::UserRole, number); }

    bool operator<(const QTableWidgetItem& other) const override {
        return data(Qt::UserRole).toDouble() < other.data(Qt::UserRole).toDouble();
    }
};

QTableWidget* sortingTable(const char* name, const QString& title, const QStringList& headings);
/// Fills it with a header and rows of text, in the order given. Columns of numbers are aligned right.
void showRows(QTableWidget& table, const std::vector<QStringList>& rows);
/// Makes it as tall as its rows, up to so many.
void fitHeight(QTableWidget& table, int mostRows);
/// Keeps the order that the designer has chosen.
void refill(QTableWidget& table, std::size_t rows,
            const std::function<std::vector<QTableWidgetItem*>(std::size_t)>& itemsOf);

} // namespace steelyard
