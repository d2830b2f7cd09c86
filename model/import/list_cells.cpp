#include "model/import/list_cells.h"

#include "model/base/tr.h"
#include "model/import/cell_reading.h"
#include "model/import/sheet_header.h"
#include "model/project/builtin_ids.h"
#include "model/project/editing.h"

#include <QRegularExpression>

#include <numeric>

namespace steelyard {
namespace {

constexpr int unusedColumn = -1;

/// 0 for the first column, which is not among the layout's.
int columnTitled(const ListLayout& layout, const QString& title) {
    const auto isAmong = [name = looseName(title)](const QStringList& titles) {
        return !name.isEmpty() &&
               std::ranges::any_of(titles, [&name](const QString& it) { return looseName(it) == name; });
    };
    if (isAmong(layout.otherRowTitles + QStringList{layout.rowTitle}))
        return 0;
    const auto found = std::ranges::find_if(
        layout.columns, [&](const ListColumn& it) { return isAmong(it.otherTitles + QStringList{it.title}); });
    return found == layout.columns.end() ? unusedColumn : static_cast<int>(found - layout.columns.begin()) + 1;
}

/// Edits the lists of a layout's records, and stores them at the end. Its functions throw Failure.
class ListEditor {
public:
    ListEditor(Snapshot snapshot, const ListLayout& layout) : m_snapshot(std::move(snapshot)), m_layout(layout) {}

    RecordId recordFor(const QString& name) {
        const Result<RecordId> known = recordNamed(m_snapshot, m_layout.table, name);
        if (known || known.error().kind != ErrorKind::NotFound)
            return orThrow(known);
        RecordId id = unusedId(*m_snapshot.table(m_layout.table),
                               idFromName(name).isEmpty() ? m_layout.table.text() : idFromName(name));
        m_snapshot = orThrow(addRecord(m_snapshot, m_layout.table, id, Data::Map{{fields::name.text(), name}}));
        return id;
    }

    Data::List& listOf(const RecordId& record) {
        return m_lists.try_emplace(record, m_snapshot.value(placeOf(record)).list()).first->second;
    }

    /// The rest of the list keeps its places until the end.
    Data take(const Path& entry) { return std::exchange(listOf(entry.record)[entry.keys.front().toInt() - 1], {}); }

    Path append(const RecordId& record, Data entry) {
        listOf(record).push_back(std::move(entry));
        return placeOf(record).entry(listOf(record).size() - 1);
    }

    /// Gives the entry's place afterwards.
    Path moveTo(const Path& entry, const QString& name) {
        const RecordId record = name.isEmpty() || !m_layout.record.isEmpty() ? entry.record : recordFor(name);
        return record == entry.record ? entry : append(record, take(entry));
    }

    void write(const Path& entry, const ListColumn& column, const QString& text, bool hasBarePercents,
               DecimalMarks marks = {}) {
        Data& held = listOf(entry.record)[entry.keys.front().toInt() - 1];
        const Data changed = orThrow(column.withText({m_snapshot, entry, hasBarePercents, marks}, held, text));
        held = changed.isEmpty() ? Data::Map{} : changed;
    }

    Snapshot finish() {
        for (auto& [record, list] : m_lists) {
            std::erase_if(list, [](const Data& it) { return it.isEmpty(); });
            m_snapshot = orThrow(setValue(m_snapshot, placeOf(record), list.empty() ? Data() : list));
        }
        return m_snapshot;
    }

private:
    Path placeOf(const RecordId& record) const { return {m_layout.table, record, m_layout.list}; }

    Snapshot m_snapshot;
    const ListLayout& m_layout;
    std::map<RecordId, Data::List> m_lists;
};

bool isAbove(const QString& text, double least) {
    const std::optional<Data> number = text.endsWith(u'%') ? std::nullopt : numberBy(text, {});
    return number && number->number() > least;
}

class ListPaste {
public:
    ListPaste(const Snapshot& snapshot, const ListLayout& layout, std::vector<QStringList> block,
              std::optional<CellPlace> corner)
        : m_editor(snapshot, layout), m_layout(layout), m_block(std::move(block)), m_rows(listRows(snapshot, layout)) {
        qsizetype width = 0;
        for (QStringList& row : m_block) {
            std::ranges::transform(row, row.begin(), [](const QString& it) { return it.trimmed(); });
            width = std::max(width, row.size());
        }
        for (QStringList& row : m_block)
            row.resize(width);
        findHeader(snapshot);
        const int first = corner ? corner->column : static_cast<int>(!layout.record.isEmpty());
        const auto shown = std::ranges::count(layout.columns, true, &ListColumn::isShown);
        for (int column = first; !m_hasHeader && column < first + width; ++column) {
            if (column > shown)
                throw Failure{Tr::tr("the block has more columns than the grid; copy its header with it")};
            m_columns.push_back(column);
        }
        // With no place given, it is a whole sheet.
        m_replaces = m_hasHeader || !corner;
        m_rows.erase(m_rows.begin(),
                     m_replaces ? m_rows.end() : m_rows.begin() + std::min<qsizetype>(corner->row, std::ssize(m_rows)));
        if (const std::vector<Path> all = listRows(snapshot, layout); !m_replaces && !all.empty())
            m_record = all.back().record;
    }

    PastedList run() {
        for (int index = 0; index < std::ssize(m_columns); ++index)
            m_hasBarePercents.push_back(
                std::any_of(m_block.begin() + m_firstRow, m_block.end(),
                            [index](const QStringList& row) { return isAbove(row[index], 1); }));
        for (qsizetype index = 0; index < std::ssize(m_columns); ++index)
            m_marks.push_back(marksOf(index));
        std::size_t used = 0;
        for (const std::size_t row : rowsInOrder()) {
            const bool isBlank = m_block[row].join(QString()).isEmpty();
            if (!isBlank || (!m_replaces && used < m_rows.size()))
                pasteRow(row, used < m_rows.size() ? std::optional(m_rows[used]) : std::nullopt);
            ++used;
        }
        return {m_editor.finish(), m_unused};
    }

private:
    /// A title or blank lines may come before it.
    void findHeader(const Snapshot& snapshot) {
        constexpr std::size_t mostAbove = 10;
        for (std::size_t row = 0; row < std::min(m_block.size(), mostAbove) && !m_hasHeader; ++row) {
            const auto isKnown = [this](const QString& it) { return columnTitled(m_layout, it) != unusedColumn; };
            const auto isExplained = [&](const QString& it) {
                return isKnown(it) || (!it.isEmpty() && m_layout.columnFor && m_layout.columnFor(snapshot, it));
            };
            m_hasHeader =
                std::ranges::any_of(m_block[row], isKnown) && std::ranges::count_if(m_block[row], isExplained) >= 2;
            if (m_hasHeader) {
                readHeader(snapshot, m_block[row]);
                m_firstRow = static_cast<std::ptrdiff_t>(row) + 1;
            }
        }
    }

    void readHeader(const Snapshot& snapshot, const QStringList& titles) {
        for (const QString& title : titles) {
            int column = columnTitled(m_layout, title);
            if (column == unusedColumn && m_layout.columnFor && !title.isEmpty()) {
                const std::optional<ListColumn> made = m_layout.columnFor(snapshot, title);
                column = made ? columnTitled(m_layout, made->title) : column;
                if (made && column == unusedColumn) {
                    m_layout.columns.push_back(*made);
                    column = static_cast<int>(m_layout.columns.size());
                }
            }
            if (column != unusedColumn && std::ranges::count(m_columns, column) > 0)
                throw Failure{Tr::tr("\"%1\" holds the same as an earlier column").arg(title)};
            m_columns.push_back(column);
        }
        for (int column = 0; column < std::ssize(m_layout.columns); ++column) {
            if (!m_layout.columns[column].isNeeded || std::ranges::count(m_columns, column + 1) > 0)
                continue;
            const auto unknown = std::ranges::find(m_columns, unusedColumn);
            if (unknown == m_columns.end())
                throw Failure{Tr::tr("the sheet has no column \"%1\"").arg(m_layout.columns[column].title)};
            *unknown = column + 1;
        }
        for (qsizetype index = 0; index < titles.size(); ++index) {
            if (m_columns[index] == unusedColumn && !titles[index].isEmpty())
                m_unused << titles[index];
        }
    }

    /// Its own numbers decide what `1,000` is. Whoever writes 1.200 beside 950 may well mean thousands.
    DecimalMarks marksOf(qsizetype column) const {
        static const QRegularExpression hundreds(R"(\A\d{3}\z)");
        DecimalMarks marks;
        for (const QStringList& row : m_block) {
            marks.add({Data(), row[column]});
            marks.doubtsPoint = marks.doubtsPoint || row[column].contains(hundreds);
        }
        return marks;
    }

    /// Where a column numbers the rows, that gives their order.
    std::vector<std::size_t> rowsInOrder() const {
        std::vector<std::size_t> rows(m_block.size() - m_firstRow);
        std::iota(rows.begin(), rows.end(), m_firstRow);
        const qsizetype numbers = std::ranges::find(m_columns, 0) - m_columns.begin();
        if (!m_hasHeader || m_layout.record.isEmpty() || numbers == std::ssize(m_columns))
            return rows;
        // The last number is the level that is reached, as in `+3` or `2 → 3`.
        static const QRegularExpression level(R"(\A\D*(?:\d+\s*\D+)?([1-9]\d{0,5})\D*\z)");
        const auto failure = [this](std::size_t row, const QString& cause) {
            return Failure{Tr::tr("row %1").arg(row + 1) + ", " + m_layout.rowTitle + ": " + cause};
        };
        std::multimap<double, std::size_t> byLevel;
        for (const std::size_t row : rows) {
            const QString& text = m_block[row][numbers];
            const std::optional<Data> number = numberBy(looksNumeric(text) ? text : level.match(text).captured(1), {});
            const bool isBare = m_block[row].join(QString()) == text;
            if (namesTotal(text) || (isBare && number.value_or(0).number() == 0))
                continue;
            if (!number)
                throw failure(row, Tr::tr("\"%1\" is not a number").arg(text));
            byLevel.emplace(number->number(), row);
        }
        rows.clear();
        for (const auto& [number, row] : byLevel) {
            rows.push_back(row);
            if (number != static_cast<double>(rows.size()))
                throw failure(
                    row, Tr::tr("level %1 should come here. Each row has the level that its try reaches, from 1 up.")
                             .arg(rows.size()));
        }
        return rows;
    }

    Path entryFor(const QStringList& cells, const std::optional<Path>& under) {
        const auto named = std::ranges::find(m_columns, 0);
        const QString name = named == m_columns.end() ? QString() : cells[named - m_columns.begin()];
        if (under)
            return m_editor.moveTo(*under, name);
        // As under a merged cell, a row that names none belongs where the one above does.
        if (!m_layout.record.isEmpty() || !name.isEmpty())
            m_record = m_layout.record.isEmpty() ? m_editor.recordFor(name) : m_layout.record;
        if (m_record.isEmpty())
            throw Failure{Tr::tr("%1: a value is needed here").arg(m_layout.rowTitle)};
        if (m_replaces && !m_cleared.contains(m_record))
            m_editor.listOf(m_record).clear();
        m_cleared.insert(m_record);
        return m_editor.append(m_record, Data::Map{});
    }

    void pasteRow(std::size_t row, const std::optional<Path>& under) {
        QString place = Tr::tr("row %1").arg(row + 1);
        const Result<bool> done = catching([&] {
            const Path entry = entryFor(m_block[row], under);
            for (int column = 0; column < std::ssize(m_layout.columns); ++column) {
                const qsizetype index = std::ranges::find(m_columns, column + 1) - m_columns.begin();
                if (index == std::ssize(m_columns))
                    continue;
                place = Tr::tr("row %1").arg(row + 1) + ", " + m_layout.columns[column].title;
                m_editor.write(entry, m_layout.columns[column], m_block[row][index], m_hasBarePercents[index],
                               m_marks[index]);
            }
            return true;
        });
        if (!done)
            throw Failure{place + ": " + done.error().text()};
    }

    ListEditor m_editor;
    ListLayout m_layout; ///< With the columns that only this block has.
    std::vector<QStringList> m_block;
    std::vector<Path> m_rows;   ///< Those that it goes over.
    std::vector<int> m_columns; ///< For each of the block's.
    std::vector<bool> m_hasBarePercents;
    std::vector<DecimalMarks> m_marks;
    QStringList m_unused;
    QSet<RecordId> m_cleared;
    RecordId m_record;
    std::ptrdiff_t m_firstRow = 0;
    bool m_hasHeader = false;
    bool m_replaces = false;
};

} // namespace

std::vector<Path> listRows(const Snapshot& snapshot, const ListLayout& layout) {
    std::vector<Path> rows;
    for (const RecordPtr& record : snapshot.table(layout.table)->records()) {
        const Path list{layout.table, record->id, layout.list};
        const std::size_t count =
            layout.record.isEmpty() || layout.record == record->id ? snapshot.value(list).list().size() : 0;
        for (std::size_t entry = 0; entry < count; ++entry)
            rows.push_back(list.entry(entry));
    }
    return rows;
}

std::vector<QStringList> listCells(const Snapshot& snapshot, const ListLayout& layout) {
    const Table& table = *snapshot.table(layout.table);
    const std::vector<Path> entries = listRows(snapshot, layout);
    std::vector<QStringList> rows{QStringList{layout.rowTitle}};
    for (const Path& entry : entries)
        rows.push_back(
            {layout.record.isEmpty() ? table.titleOf(*table.find(entry.record)) : u'+' + entry.keys.front()});
    for (const ListColumn& column : layout.columns) {
        for (std::size_t row = 0; column.isShown && row < rows.size(); ++row)
            rows[row] << (row == 0 ? column.title
                                   : column.textOf(snapshot, snapshot.value(entries[row - 1].parent())
                                                                 .list()[entries[row - 1].keys.front().toInt() - 1]));
    }
    return rows;
}

Result<Snapshot> typeListCell(const Snapshot& snapshot, const ListLayout& layout, const Path& entry, int column,
                              const QString& text) {
    return catching([&] {
        ListEditor editor(snapshot, layout);
        // The cell shows a percentage, so a typed 1 is 1%.
        if (column > 0)
            editor.write(entry, layout.columns[column - 1], text.trimmed(), isAbove(text.trimmed(), 1 - 1e-9));
        else
            editor.moveTo(entry, text.trimmed());
        return editor.finish();
    });
}

Result<PastedList> pasteList(const Snapshot& snapshot, const ListLayout& layout, std::vector<QStringList> block,
                             std::optional<CellPlace> corner) {
    if (!snapshot.builtIn(layout.table))
        return noSuchTable(layout.table);
    if (!layout.record.isEmpty() && !snapshot.record(layout.table, layout.record))
        return noSuchRecord(layout.table, layout.record);
    if (std::ranges::all_of(block, [](const QStringList& row) { return row.join(QString()).trimmed().isEmpty(); }))
        return Failure{Tr::tr("there are no cells to paste")};
    return catching([&] { return ListPaste(snapshot, layout, std::move(block), corner).run(); });
}

} // namespace steelyard
