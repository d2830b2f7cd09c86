#include "views/records/record_filter.h"

#include "model/import/record_condition.h"
#include "views/records/record_table_model.h"

#include <QRegularExpression>

#include <numeric>

namespace steelyard {
namespace {

/// Orders as a reader would, with "item 9" before "item 10", when compared character by character.
QString naturalKey(const QString& text) {
    QString key;
    key.reserve(text.size() + 4);
    for (qsizetype i = 0; i < text.size();) {
        const qsizetype digits =
            std::find_if_not(text.begin() + i, text.end(), [](QChar c) { return c.isDigit(); }) - text.begin() - i;
        if (digits > 0)
            key.append(u'0').append(QChar(static_cast<char16_t>(digits))).append(QStringView(text).mid(i, digits));
        else if (const QChar c = text[i].toCaseFolded(); c.unicode() < 0x80 || c == u'й' || c.decomposition().isEmpty())
            key += c;
        else
            key += c.decomposition().front();
        i += std::max<qsizetype>(digits, 1);
    }
    return key;
}

} // namespace

RecordFilter::RecordFilter(RecordTableModel& source, QObject* parent) : QAbstractProxyModel(parent), m_source(source) {
    setSourceModel(&source);
    connect(&source, &QAbstractItemModel::modelAboutToBeReset, this, &RecordFilter::beginResetModel);
    connect(&source, &QAbstractItemModel::modelReset, this, [this] {
        static_cast<void>(findMatches());
        findOrder();
        arrangeRows();
        endResetModel();
    });
    connect(&source, &QAbstractItemModel::dataChanged, this, [this] {
        if (rowCount() > 0)
            emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    });
}

Result<void> RecordFilter::setFilter(const QString& text) {
    m_filter = text.trimmed();
    Result<void> status = findMatches();
    rearrange();
    return status;
}

void RecordFilter::sort(int column, Qt::SortOrder order) {
    m_sortColumn = column;
    m_sortOrder = order;
    findOrder();
    rearrange();
}

Result<void> RecordFilter::findMatches() {
    static const QRegularExpression comparison("\\A=|[<>≤≥≠]|[=!]=");
    m_matches.assign(m_source.rowCount(), true);
    if (m_filter.isEmpty() || m_matches.empty())
        return {};
    const Result<std::vector<bool>> found = m_filter.contains(comparison)
                                                ? recordsWhere(m_source.snapshot(), m_source.tableId(), m_filter)
                                                : m_source.rowsContaining(m_filter.split(u' ', Qt::SkipEmptyParts));
    if (!found)
        return found.error();
    m_matches = *found;
    return {};
}

void RecordFilter::findOrder() {
    m_order.resize(m_source.rowCount());
    std::iota(m_order.begin(), m_order.end(), 0);
    if (m_sortColumn < 0 || m_sortColumn >= m_source.columnCount())
        return;
    std::vector<Data> keys = m_source.valuesOf(m_sortColumn);
    const auto emptyOnes =
        std::ranges::stable_partition(m_order, [&](int row) { return !keys[row].isEmpty(); }).begin();
    const auto texts = std::stable_partition(m_order.begin(), emptyOnes, [&](int row) { return keys[row].isNumber(); });
    const auto sortBy = [this](auto from, auto to, const auto& keyOf) {
        std::vector<std::pair<decltype(keyOf(0)), int>> keyed;
        std::transform(from, to, std::back_inserter(keyed), [&](int row) { return std::pair(keyOf(row), row); });
        std::ranges::stable_sort(keyed, [this](const auto& a, const auto& b) {
            return m_sortOrder == Qt::AscendingOrder ? a.first < b.first : b.first < a.first;
        });
        std::ranges::transform(keyed, from, [](const auto& it) { return it.second; });
    };
    sortBy(m_order.begin(), texts, [&](int row) { return keys[row].number(); });
    sortBy(texts, emptyOnes, [&](int row) { return naturalKey(keys[row].text()); });
}

void RecordFilter::arrangeRows() {
    m_rows.clear();
    m_shownAt.assign(m_order.size(), -1);
    for (const int row : m_order) {
        if (m_matches[row]) {
            m_shownAt[row] = static_cast<int>(m_rows.size());
            m_rows.push_back(row);
        }
    }
}

void RecordFilter::rearrange() {
    emit layoutAboutToBeChanged();
    const QModelIndexList before = persistentIndexList();
    QModelIndexList after;
    for (const QModelIndex& shown : before)
        after << mapToSource(shown);
    arrangeRows();
    for (QModelIndex& moved : after)
        moved = mapFromSource(moved);
    changePersistentIndexList(before, after);
    emit layoutChanged();
}

QModelIndex RecordFilter::mapToSource(const QModelIndex& shown) const {
    return shown.isValid() && shown.row() < rowCount() ? m_source.index(m_rows[shown.row()], shown.column())
                                                       : QModelIndex();
}

QModelIndex RecordFilter::mapFromSource(const QModelIndex& source) const {
    return source.isValid() && source.row() < std::ssize(m_shownAt) ? index(m_shownAt[source.row()], source.column())
                                                                    : QModelIndex();
}

QModelIndex RecordFilter::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column) : QModelIndex();
}

int RecordFilter::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_rows.size());
}

int RecordFilter::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : m_source.columnCount();
}

QVariant RecordFilter::headerData(int section, Qt::Orientation orientation, int role) const {
    return m_source.headerData(section, orientation, role);
}

} // namespace steelyard
