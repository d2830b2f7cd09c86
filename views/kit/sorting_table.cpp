#include "views/kit/sorting_table.h"

#include <QHeaderView>
#include <QScrollBar>

namespace steelyard {

QTableWidget* sortingTable(const char* name, const QString& title, const QStringList& headings) {
    auto* table = new QTableWidget(0, static_cast<int>(headings.size()));
    table->setObjectName(name);
    table->setAccessibleName(title);
    table->setHorizontalHeaderLabels(headings);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setAlternatingRowColors(true);
    table->setWordWrap(false);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 6);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    table->horizontalHeader()->setStretchLastSection(true);
    table->horizontalHeader()->setSortIndicator(0, Qt::AscendingOrder);
    return table;
}

void showRows(QTableWidget& table, const std::vector<QStringList>& rows) {
    table.horizontalHeader()->setStretchLastSection(false);
    table.setRowCount(std::max(0, static_cast<int>(rows.size()) - 1));
    table.setColumnCount(rows.empty() ? 0 : static_cast<int>(rows.front().size()));
    for (int column = 0; column < table.columnCount(); ++column) {
        const auto isNumber = [column](const QStringList& row) {
            return !row[column].isEmpty() && row[column].front().isDigit();
        };
        const bool isNumeric = column > 0 && std::any_of(rows.begin() + 1, rows.end(), isNumber);
        for (int row = -1; row < table.rowCount(); ++row) {
            auto* item = new QTableWidgetItem(rows[row + 1][column]);
            item->setTextAlignment((isNumeric ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter);
            if (row < 0)
                table.setHorizontalHeaderItem(column, item);
            else
                table.setItem(row, column, item);
        }
    }
    table.resizeColumnsToContents();
    for (int column = 0; column < table.columnCount(); ++column)
        table.setColumnWidth(column, table.columnWidth(column) + table.fontMetrics().height() / 2);
}

void fitHeight(QTableWidget& table, int mostRows) {
    const bool scrolls = table.horizontalHeader()->length() > table.viewport()->width();
    table.setFixedHeight(table.horizontalHeader()->sizeHint().height() + 2 * table.frameWidth() +
                         std::min(table.rowCount(), mostRows) * table.verticalHeader()->defaultSectionSize() +
                         (scrolls ? table.horizontalScrollBar()->sizeHint().height() : 0));
}

void refill(QTableWidget& table, std::size_t rows,
            const std::function<std::vector<QTableWidgetItem*>(std::size_t)>& itemsOf) {
    table.setSortingEnabled(false);
    table.setRowCount(static_cast<int>(rows));
    for (int row = 0; row < table.rowCount(); ++row) {
        int column = 0;
        for (QTableWidgetItem* item : itemsOf(row))
            table.setItem(row, column++, item);
    }
    table.setSortingEnabled(true);
    table.resizeColumnsToContents();
    for (int column = 0; column + 1 < table.columnCount(); ++column) {
        if (!table.isColumnHidden(column))
            table.setColumnWidth(column, table.columnWidth(column) + table.fontMetrics().height());
    }
}

} // namespace steelyard
