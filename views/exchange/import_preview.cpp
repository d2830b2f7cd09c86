#include "views/exchange/import_preview.h"

#include "model/base/tr.h"
#include "views/kit/look.h"

namespace steelyard {

void ImportPreview::show(const TableReport* report) {
    // The view keeps its place while only the choices change.
    const bool isOther = !report || !m_table || m_table->layout != report->source->layout ||
                         m_table->header != report->source->header ||
                         m_table->rows.size() != report->source->rows.size();
    if (isOther)
        beginResetModel();
    m_table = report ? report->source : nullptr;
    m_faults.clear();
    m_skipped.clear();
    for (const BadCell& cell : report ? report->faults : std::vector<BadCell>())
        m_faults.insert({cell.row, cell.column}, cell.cause);
    for (int column = 0; report && column < std::ssize(report->plans.columns); ++column) {
        if (report->plans.columns[column].use == ColumnUse::Skipped)
            m_skipped.insert(column);
    }
    if (isOther)
        endResetModel();
    else
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
}

QModelIndex ImportPreview::indexOf(const BadCell& cell) const {
    return m_table ? index(cell.row + choiceRows, std::max(0, static_cast<int>(m_table->header.indexOf(cell.column))))
                   : QModelIndex();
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
    const QString fault = m_faults.value({index.row() - choiceRows, m_table->header[index.column()]});
    switch (role) {
    case Qt::DisplayRole:
        return m_table->valueAt(row, index.column()).text().left(200).simplified();
    case Qt::ToolTipRole:
        return plainToolTip(fault.isEmpty() ? m_table->valueAt(row, index.column()).text().left(500) : fault);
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
        return m_table->isKeyed && section == 0 ? Tr::tr("Key") : m_table->header.value(section);
    if (section < choiceRows)
        return section == 0 ? Tr::tr("Goes to") : Tr::tr("Type");
    const SourceRow& row = m_table->rows[section - choiceRows];
    return m_table->layout.area.isTransposed ? columnLetters(row.row)
                                             : QString::number(m_table->layout.spansFiles() ? section - 1 : row.line);
}

} // namespace steelyard
