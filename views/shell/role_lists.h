#pragma once

#include "model/setup/sheet_roles.h"

#include <QWidget>

class QTableWidget;

namespace steelyard {

/// A spreadsheet's tables, and beside them the selected one's columns, each with a choice of what it is.
class RoleLists final : public QWidget {
    Q_OBJECT

public:
    explicit RoleLists(QWidget* parent = nullptr);

    void showTables(std::vector<SheetTable> tables);
    const std::vector<SheetTable>& tables() const { return m_tables; }

signals:
    void changed();

private:
    void showColumns();
    QWidget* columnChoice(std::size_t table, qsizetype column);

    std::vector<SheetTable> m_tables;
    QTableWidget* m_tableList;
    QTableWidget* m_columnList;
};

} // namespace steelyard
