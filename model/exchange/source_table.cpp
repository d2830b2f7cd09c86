#include "model/exchange/source_table.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/exchange/output_block.h"

#include <QHash>

namespace steelyard {
namespace {

constexpr std::size_t maxImportedRows = 500'000;
constexpr std::size_t maxImportedCells = 4'000'000;
constexpr qsizetype maxImportedColumns = 2'000;

qsizetype filledCells(const SourceRow& row) {
    return row.cells.size() - row.cells.count(QString());
}

/// A title is much narrower than the table below it, and a header holds no numbers.
std::vector<SourceRow>::iterator findHeader(std::vector<SourceRow>& rows) {
    const qsizetype width = filledCells(*std::ranges::max_element(rows, {}, filledCells));
    auto header = std::ranges::find_if(rows, [width](const SourceRow& row) { return 2 * filledCells(row) > width; });
    const auto holdsNumber = [](const SourceRow& row) {
        return std::ranges::any_of(
            row.cells, [](const QString& it) { return parseNumber(it, DecimalMark::PointOrComma).has_value(); });
    };
    // A caption of a few cells, or a row of group names, may stand over a fuller row that has no numbers either.
    if (const auto next = header + 1; filledCells(*header) < width && next != rows.end() &&
                                      filledCells(*next) == width && !holdsNumber(*next) && next + 1 != rows.end() &&
                                      holdsNumber(*(next + 1)) &&
                                      (width - filledCells(*header) > 1 || !header->cells.front().isEmpty()))
        return next;
    return header != rows.begin() && holdsNumber(*header) && filledCells(*(header - 1)) > 1 ? header - 1 : header;
}

bool isRecordList(const Data& data) {
    return data.isList() && std::ranges::all_of(data.list(), &Data::isMap);
}

bool isRecordMap(const Data& data) {
    return !data.map().empty() && std::ranges::all_of(data.map(), [](const auto& it) { return it.second.isMap(); });
}

/// The keys of an object's entries, and theirs.
QStringList outline(const Data& data) {
    QStringList keys;
    for (const auto& [key, entry] : data.map()) {
        for (const auto& inner : entry.map())
            keys << key + u'.' + inner.first;
    }
    keys.sort();
    return keys;
}

/// Tables do not share both their ids and their fields, so {"a": {"cost": {…}}, "b": {"cost": {…}}} holds records.
bool entriesAreAlike(const Data& root) {
    return root.map().size() > 1 && isRecordMap(root) && std::ranges::all_of(root.map(), [&](const auto& it) {
               return outline(it.second) == outline(root.map().front().second);
           });
}

/// {"items": {"sword": {…}}} holds a table, where {"sword": {"cost": {…}, "name": …}} holds a record.
bool holdsTables(const Data& root) {
    const bool hasId = !root[u"id"].isEmpty() && !root[u"id"].isMap() && !root[u"id"].isList();
    const auto isFilledList = [](const auto& it) { return isRecordList(it.second) && !it.second.list().empty(); };
    const auto isTable = [](const auto& it) { return isRecordList(it.second) || isRecordMap(it.second); };
    const auto isOtherMap = [](const auto& it) { return it.second.isMap() && !isRecordMap(it.second); };
    return !hasId && !entriesAreAlike(root) && std::ranges::any_of(root.map(), isTable) &&
           (std::ranges::any_of(root.map(), isFilledList) ||
            (std::ranges::none_of(root.map(), isOtherMap) &&
             std::ranges::any_of(root.map(), [](const auto& it) { return isRecordMap(it.second); })));
}

} // namespace

QString SourceRow::textAt(qsizetype column) const {
    return cells[column].isEmpty() ? flatText(typedAt(column)) : cells[column];
}

Status checkTableSize(std::size_t rows, std::size_t cells) {
    if (rows <= maxImportedRows && cells <= maxImportedCells)
        return {};
    return Failure{Tr::tr("the table is too large: the limits are %1 rows and %2 cells")
                       .arg(maxImportedRows)
                       .arg(maxImportedCells)};
}

Result<SourceTable> tableFromRows(std::vector<SourceRow> rows, int headerLine) {
    std::erase_if(rows, [=](const SourceRow& row) { return filledCells(row) == 0 || row.line < headerLine; });
    if (rows.empty())
        return Failure{Tr::tr("the file is empty")};
    const auto header = headerLine > 0 ? rows.begin() : findHeader(rows);
    const QStringList names = header->cells;
    std::erase_if(rows,
                  [&, line = header->line](const SourceRow& row) { return row.line <= line || row.cells == names; });

    // Columns that are empty from top to bottom are margins.
    std::vector<bool> isUsed;
    for (const SourceRow& row : rows) {
        isUsed.resize(std::max<std::size_t>(isUsed.size(), row.cells.size()));
        for (qsizetype column = 0; column < row.cells.size(); ++column) {
            const bool isFirstUse = !row.cells[column].isEmpty() && !isUsed[column];
            if (isFirstUse && names.value(column).isEmpty() && column > 0)
                return Failure{
                    Tr::tr("line %1: column %2 has a value but no name in the header").arg(row.line).arg(column + 1)};
            isUsed[column] = isUsed[column] || isFirstUse;
        }
    }
    SourceTable table;
    std::vector<qsizetype> kept;
    for (qsizetype column = 0; column < names.size(); ++column) {
        if (!names[column].isEmpty() || (column < std::ssize(isUsed) && isUsed[column])) {
            kept.push_back(column);
            table.header << names[column].simplified();
        }
    }
    if (table.header.size() > maxImportedColumns)
        return Failure{Tr::tr("the table has more than %1 columns").arg(maxImportedColumns)};
    if (const Status size = checkTableSize(rows.size(), rows.size() * kept.size()); !size)
        return size.error();
    const bool hasGaps = kept.back() >= std::ssize(kept);
    for (SourceRow& row : rows) {
        SourceRow closed{row.line};
        for (const qsizetype column : hasGaps ? kept : std::vector<qsizetype>()) {
            closed.cells << row.cells.value(column);
            closed.typed.push_back(row.typedAt(column));
        }
        if (hasGaps)
            row = std::move(closed);
        row.cells.resize(table.header.size());
    }
    table.rows = std::move(rows);
    return table;
}

std::vector<std::pair<QString, SourceTree>> SourceTree::entries() const {
    const auto nth = [](const Data& data, std::size_t i) {
        return i < data.list().size() ? data.list()[i] : i < data.map().size() ? data.map()[i].second : Data();
    };
    std::vector<std::pair<QString, SourceTree>> found;
    for (std::size_t i = 0; i < shape().list().size() + shape().map().size(); ++i)
        found.emplace_back(shape().isMap() ? shape().map()[i].first : QString(),
                           SourceTree{nth(typed, i), nth(written, i)});
    return found;
}

Result<SourceTable> tableFromRecords(const SourceTree& records) {
    SourceTable table{.isGrid = false, .isKeyed = records.shape().isMap()};
    QHash<QString, qsizetype> columns;
    if (table.isKeyed)
        table.header << QString();
    for (const auto& [id, record] : records.entries()) {
        SourceRow& row = table.rows.emplace_back(static_cast<int>(table.rows.size()) + 1);
        if (!record.shape().isMap())
            return Failure{Tr::tr("entry %1 is not a record with named values").arg(row.line)};
        const auto put = [&row](qsizetype column, const SourceTree& value) {
            const qsizetype width = std::max(row.cells.size(), column + 1);
            row.cells.resize(width);
            row.typed.resize(width);
            row.absent.resize(width, true);
            row.cells[column] = value.written.text();
            row.typed[column] = value.written.isText() ? value.typed : value.shape();
            row.absent[column] = false;
        };
        if (table.isKeyed)
            put(0, {id, id});
        for (const auto& [key, value] : record.entries()) {
            if (!columns.contains(key)) {
                columns.insert(key, table.header.size());
                table.header << key;
            }
            if (table.header.size() > maxImportedColumns)
                return Failure{Tr::tr("the table has more than %1 columns").arg(maxImportedColumns)};
            put(columns[key], value);
        }
        if (const Status size = checkTableSize(table.rows.size(), table.rows.size() * table.header.size()); !size)
            return size.error();
    }
    for (SourceRow& row : table.rows) {
        row.cells.resize(table.header.size());
        row.absent.resize(table.header.size(), true);
    }
    return table;
}

Result<std::vector<SourceTable>> tablesFromTree(const SourceTree& tree, const QString& ownName) {
    const Data& root = tree.shape();
    if (root.list().empty() && root.map().empty())
        return Failure{Tr::tr("the file holds no records")};
    if (!holdsTables(root)) {
        const auto alone = [&](const Data& record) { return record.isEmpty() ? Data() : Data::Map{{ownName, record}}; };
        Result<SourceTable> table = tableFromRecords(
            root.isList() || isRecordMap(root) ? tree : SourceTree{alone(tree.typed), alone(tree.written)});
        return table ? Result(std::vector{std::move(*table)}) : table.error();
    }
    std::vector<SourceTable> tables;
    QStringList passedOver;
    for (const auto& [name, entry] : tree.entries()) {
        if (!isRecordList(entry.shape()) && !isRecordMap(entry.shape())) {
            passedOver << name;
            continue;
        }
        Result<SourceTable> table = tableFromRecords(entry);
        if (!table)
            return Failure{name + ": " + table.error().message};
        table->name = name;
        if (!table->rows.empty())
            tables.push_back(std::move(*table));
    }
    if (!passedOver.isEmpty())
        tables.front().notes << Tr::tr("These keys hold no records, and are left out: %1").arg(passedOver.join(", "));
    return tables;
}

} // namespace steelyard
