#include "views/kit/sorting_table.h"

#include <QHeaderView>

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
