#include "views/exchange/import_preview.h"

#include "model/base/tr.h"
#include "views/look.h"

namespace steelyard {

void ImportPreview::show(std::shared_ptr<const SourceFile> file, std::size_t table) {
    beginResetModel();
    m_file = std::move(file);
    m_table = m_file ? &m_file->tables[table] : nullptr;
    endResetModel();
}

void ImportPreview::mark(const TableReport* report) {
    m_faults.clear();
    m_skipped.clear();
    for (const BadCell& cell : report ? report->faults : std::vector<BadCell>())
        m_faults.insert({cell.line, cell.column}, cell.cause);
    for (int column = 0; column < columnCount(); ++column) {
        if (!report ||
            (column < std::ssize(report->plans.columns) && report->plans.columns[column].use == ColumnUse::Skipped))
            m_skipped.insert(column);
    }
    emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

QModelIndex ImportPreview::indexOf(const BadCell& cell) const {
    const auto row = std::ranges::lower_bound(m_table->rows, cell.line, {}, &SourceRow::line);
    return index(static_cast<int>(row - m_table->rows.begin()) + choiceRows,
                 std::max(0, static_cast<int>(m_table->header.indexOf(cell.column))));
}

int ImportPreview::rowCount(const QModelIndex& parent) const {
    return m_table && !parent.isValid() ? static_cast<int>(m_table->rows.size()) + choiceRows : 0;
}

int ImportPreview::columnCount(const QModelIndex& parent) const {
    return m_table && !parent.isValid() ? static_cast<int>(m_table->header.size()) : 0;
}

QVariant ImportPreview::data(const QModelIndex& index, int role) const {
    if (index.row() < choiceRows)
        return {};
    const SourceRow& row = m_table->rows[index.row() - choiceRows];
    const QString fault = m_faults.value({row.line, m_table->header[index.column()]});
    switch (role) {
    case Qt::DisplayRole:
        return row.textAt(index.column()).left(200).simplified();
    case Qt::ToolTipRole:
        return plainToolTip(fault.isEmpty() ? row.textAt(index.column()).left(500) : fault);
    case Qt::BackgroundRole:
        return fault.isEmpty() ? QVariant() : tinted(errorColour(), 0.25);
    case Qt::ForegroundRole:
        return m_skipped.contains(index.column()) ? mutedColour() : QVariant();
    default:
        return {};
    }
}

QVariant ImportPreview::headerData(int section, Qt::Orientation orientation, int role) const {
    if (role != Qt::DisplayRole || !m_table)
        return {};
    if (orientation == Qt::Horizontal)
        return m_table->header.value(section);
    return section == 0   ? Tr::tr("Goes to")
           : section == 1 ? Tr::tr("Type")
                          : QString::number(m_table->rows[section - choiceRows].line);
}

} // namespace steelyard
