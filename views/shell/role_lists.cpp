#include "views/shell/role_lists.h"

#include "model/base/tr.h"
#include "views/kit/form_parts.h"

#include <QComboBox>
#include <QHeaderView>
#include <QScrollBar>
#include <QTableWidget>

namespace steelyard {
namespace {

QTableWidget* createRoleList(const char* name, const QStringList& headings) {
    constexpr int choiceWidth = 190;
    auto* list = new QTableWidget(0, 3);
    list->setObjectName(name);
    list->setAccessibleName(headings.front());
    list->setHorizontalHeaderLabels(headings);
    list->setEditTriggers(QAbstractItemView::NoEditTriggers);
    list->setSelectionBehavior(QAbstractItemView::SelectRows);
    list->setSelectionMode(QAbstractItemView::SingleSelection);
    list->setWordWrap(false);
    list->verticalHeader()->hide();
    list->verticalHeader()->setDefaultSectionSize(QComboBox().sizeHint().height() + 2);
    list->horizontalHeader()->setHighlightSections(false);
    list->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft);
    list->setColumnWidth(2, choiceWidth);
    return list;
}

QString examplesOf(const SourceTable& source, qsizetype column) {
    constexpr qsizetype few = 4;
    QStringList texts;
    int seen = 0;
    source.allFilled(column, [&](const FileValue& cell) {
        const QString text =
            cell.typed.isNumber() ? roundedText(cell.typed.number()) : cell.text().simplified().left(40);
        if (!texts.contains(text))
            texts << text;
        return texts.size() < few && ++seen < 100;
    });
    return (source.columns[column].hasFormulas ? "ƒx  " : "") + texts.join(", ");
}

} // namespace

RoleLists::RoleLists(QWidget* parent)
    : QWidget(parent),
      m_tableList(createRoleList("tableRoles", {Tr::tr("Table"), Tr::tr("Rows"), Tr::tr("It holds")})),
      m_columnList(createRoleList("columnRoles", {Tr::tr("Column"), Tr::tr("Such as"), Tr::tr("It is")})) {
    m_tableList->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    m_tableList->horizontalHeader()->setSectionResizeMode(1, QHeaderView::ResizeToContents);
    m_columnList->setColumnWidth(0, 150);
    m_columnList->horizontalHeader()->setSectionResizeMode(1, QHeaderView::Stretch);
    m_columnList->setSelectionMode(QAbstractItemView::NoSelection);
    auto* line = tightLayout<QHBoxLayout>(this);
    line->setSpacing(10);
    line->addWidget(m_tableList, 2);
    line->addWidget(m_columnList, 3);
    connect(m_tableList, &QTableWidget::currentCellChanged, this, [this](int row, int, int before) {
        if (row != before)
            showColumns();
    });
}

void RoleLists::showTables(std::vector<SheetTable> tables) {
    m_tables = std::move(tables);
    m_tableList->setRowCount(static_cast<int>(m_tables.size()));
    for (int row = 0; row < m_tableList->rowCount(); ++row) {
        const SheetTable& table = m_tables[row];
        m_tableList->setItem(row, 0, new QTableWidgetItem(table.import.block.name));
        m_tableList->setItem(row, 1, new QTableWidgetItem(QString::number(table.source->rows.size())));
        auto* choice = new QComboBox;
        choice->setObjectName("role " + table.import.block.name);
        choice->setAccessibleName(table.import.block.name);
        for (const Option& role : tableRoles())
            choice->addItem(role.label);
        choice->setCurrentIndex(static_cast<int>(table.role));
        ignoreWheelUnlessFocused(choice);
        m_tableList->setCellWidget(row, 2, choice);
        connect(choice, &QComboBox::activated, this, [this, row](int role) {
            setTableRole(m_tables, row, static_cast<TableRole>(role));
            m_tableList->setCurrentCell(row, 0);
            showColumns();
            emit changed();
        });
    }
    const auto characters = std::ranges::find(m_tables, TableRole::Characters, &SheetTable::role);
    m_tableList->setCurrentCell(characters == m_tables.end() ? 0 : static_cast<int>(characters - m_tables.begin()), 0);
}

void RoleLists::showColumns() {
    const int index = m_tableList->currentRow();
    m_columnList->setRowCount(0);
    m_columnList->setRowCount(index < 0 ? 0 : static_cast<int>(m_tables[index].columns.size()));
    for (int row = 0; row < m_columnList->rowCount(); ++row) {
        const SourceTable& source = *m_tables[index].source;
        m_columnList->setItem(
            row, 0,
            new QTableWidgetItem(source.columns[row].title.isEmpty() ? source.header[row] : source.columns[row].title));
        m_columnList->setItem(row, 1, new QTableWidgetItem(examplesOf(source, row)));
        m_columnList->item(row, 1)->setForeground(mutedColour());
        if (QWidget* choice = columnChoice(index, row)) {
            m_columnList->setCellWidget(row, 2, choice);
            continue;
        }
        const bool isMultiplier = m_tables[index].role == TableRole::TypeMatrix && row > 0;
        m_columnList->setItem(row, 2,
                              new QTableWidgetItem(isMultiplier ? Tr::tr("A defender's type")
                                                                : meaningsOnOffer(m_tables, index, row).front().label));
    }
}

/// Null if there is nothing to choose.
QWidget* RoleLists::columnChoice(std::size_t table, qsizetype column) {
    const std::vector<MeaningOffer> offers = meaningsOnOffer(m_tables, table, column);
    if (offers.size() < 2)
        return nullptr;
    const ColumnMeaning& now = m_tables[table].columns[column];
    auto* choice = new QComboBox;
    choice->setObjectName("role " + m_tables[table].source->header[column]);
    choice->setAccessibleName(m_tables[table].source->header[column]);
    for (const MeaningOffer& offer : offers) {
        choice->addItem(offer.label);
        if (offer.meaning == now)
            choice->setCurrentIndex(choice->count() - 1);
    }
    ignoreWheelUnlessFocused(choice);
    connect(choice, &QComboBox::activated, this, [this, table, column, offers](int index) {
        setColumnMeaning(m_tables[table], column, offers[index].meaning);
        // Another column may have lost the role.
        QTimer::singleShot(0, this, [this] {
            const int scrolled = m_columnList->verticalScrollBar()->value();
            showColumns();
            m_columnList->doItemsLayout();
            m_columnList->verticalScrollBar()->setValue(scrolled);
        });
        emit changed();
    });
    return choice;
}

} // namespace steelyard
