#include "model/import/source_table.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/import/cell_reading.h"
#include "model/import/loose_cells.h"
#include "model/import/record_ids.h"
#include "model/import/sheet_blocks.h"
#include "model/import/sheet_header.h"

#include <QFileInfo>
#include <QSet>

namespace steelyard {
namespace {

QString someOf(const QStringList& items) {
    constexpr qsizetype mostShown = 12;
    return items.mid(0, mostShown).join(", ") + (items.size() > mostShown ? "…" : "");
}

class SheetTableReader {
public:
    explicit SheetTableReader(SourceTable& table)
        : m_table(table), m_grid(*table.grid()), m_view(table.view()), m_area(table.layout.area) {
        table.region = m_region = locate(m_view, m_area);
        table.isGrid = m_grid.kind != Grid::Kind::Database;
        m_records = {m_region.top + m_area.leadRows, m_region.bottom, m_region.left, m_region.right};
    }

    Result<void> read() {
        nameColumns();
        const std::vector<int> rows = recordRows();
        if (rows.size() > maxTableRows || rows.size() * m_table.columns.size() > maxTableCells)
            return tableTooLarge();
        m_table.rows.reserve(rows.size());
        for (const int row : rows)
            addRow(row);
        if (!m_unknown.isEmpty())
            m_table.notes << Tr::tr("These cells show an error, and change nothing: %1").arg(someOf(m_unknown));
        if (m_area.headerRows == 0 && !m_table.layout.holdsSettings)
            m_table.notes << Tr::tr("The first row is a record, so the columns are named by their letters. If it is "
                                    "the header, say so (--header-line %1).")
                                 .arg(lineOf(m_records.top));
        return {};
    }

private:
    int lineOf(int row) const { return m_area.isTransposed ? row + 1 : m_grid.lineOf(m_table.sheet, row); }

    void nameColumns() {
        const QStringList headings = headingsOf(m_view, m_region, m_area.headerRows);
        const QStringList settings =
            m_table.layout.holdsSettings ? QStringList{"name", "value", "notes"} : QStringList();
        QSet<QString> taken;
        for (int column = m_region.left; column <= m_region.right; ++column) {
            QString heading = headings[column - m_region.left];
            const QString title = hasFormulaOver(column) ? std::exchange(heading, {}) : QString();
            // Columns that are empty from top to bottom are margins.
            if ((heading.isEmpty() || heading == u"#" || heading.startsWith(u"##")) && holdsOnlyRemarks(column))
                continue;
            heading = m_area.headerRows == 0 ? settings.value(m_table.header.size()) : heading;
            m_table.columns.push_back({column, heading.isEmpty(), {}, title});
            const QString wanted =
                heading.isEmpty()
                    ? u'(' + (m_area.isTransposed ? QString::number(column + 1) : columnLetters(column)) + u')'
                    : heading;
            heading = wanted;
            for (int number = 2; taken.contains(heading); ++number)
                heading = wanted + u' ' + QString::number(number);
            m_table.header << *taken.insert(heading);
        }
    }

    bool hasFormulaOver(int column) const {
        for (int row = m_region.top; row < m_region.top + m_area.headerRows; ++row) {
            if (m_view.isFormula(row, column))
                return true;
        }
        return false;
    }

    bool holdsOnlyRemarks(int column) const {
        for (int row = m_records.top; row <= m_records.bottom; ++row) {
            if (m_view.hasOwnValue(row, column) && (column > m_region.left || !startsRemark(m_view.text(row, column))))
                return false;
        }
        return true;
    }

    bool repeatsHeader(int row) const {
        return m_area.headerRows > 0 && std::ranges::all_of(m_table.columns, [&](const SourceColumn& it) {
                   return !m_view.isFormula(row, it.place) && !m_view.isFormula(m_region.top, it.place) &&
                          m_view.text(row, it.place) == m_view.text(m_region.top, it.place);
               });
    }

    /// A record may have nothing but its id, so a lone cell in that column must also look like a caption.
    bool isDivider(int row, int idColumn) const {
        const int first = m_view.firstFilled(row, m_records);
        const QStringView text = m_view.text(row, first);
        const auto isLetter = [](QChar c) { return c.isLetterOrNumber(); };
        if (text.contains(u"---") && std::ranges::none_of(text, isLetter))
            return !m_view.holdsNumber(row, m_records);
        if (m_table.columns.size() < 2 || m_view.ownValues(row, m_records) > 1 || !m_view.isWords(row, first) ||
            m_view.isFormula(row, first))
            return false;
        const GridCell* beside = m_view.cell(row, first + 1);
        if (!m_view.isFilled(row, idColumn) || (beside && beside->isMergedCopy))
            return true;
        const bool isShouted =
            text.size() > 3 && std::ranges::all_of(text, [](QChar c) { return c.isUpper() || c == u' '; });
        const auto isLikeNeighbour = [&](int other) {
            return m_view.text(other, first).toString().isUpper() && m_view.ownValues(other, m_records) > 1;
        };
        const bool standsOut = (isShouted && !isLikeNeighbour(row + 1) && !isLikeNeighbour(row - 1)) ||
                               !isLetter(text.front()) || text.endsWith(u':');
        // A formula counts whatever it gives, so that new inputs leave the records as they are.
        const auto isValue = [&](int other) { return m_view.isNumber(other, first) || m_view.isFormula(other, first); };
        const bool isSetApart = m_view.firstFilled(row - 1, m_records) < 0 && m_table.columns.size() > 2;
        return first == idColumn && m_view.hasOwnValue(row, first) &&
               (standsOut || isSetApart || isValue(row + 1) || isValue(row - 1));
    }

    std::vector<int> recordRows() {
        const qsizetype named = idColumnByHeading(m_table.header);
        const int idColumn = m_table.columns.empty() ? 0 : m_table.columns[std::max<qsizetype>(named, 0)].place;
        const auto isRemark = [this](int row) {
            const int first = m_view.firstFilled(row, m_records);
            return !m_view.isFormula(row, first) && startsRemark(m_view.text(row, first));
        };
        std::vector<int> rows;
        std::size_t fullRemarks = 0;
        for (int row = m_records.top; row <= m_records.bottom; ++row) {
            if (m_table.isGrid && m_view.firstFilled(row, m_records) < 0)
                continue;
            rows.push_back(row);
            fullRemarks += isRemark(row) && m_view.holdsNumber(row, m_records) ? 1 : 0;
        }
        // Where every record starts with #, that is how its ids are spelt.
        const bool hasRemarks = fullRemarks < rows.size();
        QStringList lines;
        for (int row = m_region.top + m_area.headerRows; row < m_records.top && m_area.headerRows > 0; ++row)
            lines += m_view.firstFilled(row, m_region) < 0 ? QStringList() : QStringList{QString::number(lineOf(row))};
        // The first of several captions has the header above it, and so no empty row.
        const auto isLoneName = [&](int row) {
            return m_view.firstFilled(row, m_records) == idColumn && m_view.ownValues(row, m_records) == 1 &&
                   m_view.isWords(row, idColumn);
        };
        const bool startsWithCaption =
            m_table.isGrid && rows.size() > 1 && isLoneName(rows[0]) && !isLoneName(rows[1]) &&
            std::ranges::any_of(rows, [&](int row) { return isLoneName(row) && isDivider(row, idColumn); });
        const int caption = startsWithCaption ? rows.front() : -1;
        std::erase_if(rows, [&](int row) {
            const bool isOther = m_table.isGrid && (row == caption || (hasRemarks && isRemark(row)) ||
                                                    repeatsHeader(row) || isDivider(row, idColumn));
            if (isOther)
                lines << QString::number(lineOf(row));
            return isOther;
        });
        if (!lines.isEmpty())
            m_table.notes << Tr::tr("Lines left out as types, captions or remarks: no. %1").arg(someOf(lines));
        if (!m_area.end.text.isEmpty())
            m_table.notes << Tr::tr("The records end before \"%1\".").arg(m_area.end.text.left(40));
        return rows;
    }

    void addRow(int row) {
        SourceRow& record = m_table.rows.emplace_back(SourceRow{0, lineOf(row), row});
        record.cells.reserve(m_table.columns.size());
        for (int column = 0; column < std::ssize(m_table.columns); ++column) {
            const int place = m_table.columns[column].place;
            const GridCell* cell = m_view.cell(row, place);
            if (cell || m_grid.kind != Grid::Kind::Text)
                record.cells.push_back({column});
            const bool isUnknown = cell && cell->value.type == ValueType::Unknown && m_table.isGrid;
            if (isUnknown && !cell->isFormula)
                m_unknown << m_view.place(row, place).name();
            else if (cell && !isUnknown && cell->value.length > 0)
                m_table.columns[column].filledRows.push_back(static_cast<int>(m_table.rows.size()) - 1);
            m_table.columns[column].hasFormulas |= cell && cell->isFormula;
            m_table.columns[column].isLive |= cell && (cell->isFormula || cell->isRead);
        }
    }

    SourceTable& m_table;
    const Grid& m_grid;
    OrientedSheet m_view;
    const SheetArea& m_area;
    Region m_region;
    Region m_records;
    QStringList m_unknown;
};

class TreeTableReader {
public:
    explicit TreeTableReader(SourceTable& table) : m_table(table), m_layout(table.layout) {
        table.isKeyed = m_layout.arrangement != Arrangement::List;
        if (table.isKeyed)
            columnNamed({});
    }

    Result<void> read() {
        for (m_file = 0; m_file < std::ssize(m_table.files); ++m_file) {
            TableFile& file = m_table.files[m_file];
            m_tree = file.document->tree();
            file.holder = m_tree ? NodeId::Root : NodeId::None;
            for (const QString& key : m_layout.path)
                file.holder = m_tree ? m_tree->child(file.holder, key) : NodeId::None;
            if (file.holder == NodeId::None)
                continue;
            m_table.ignoresKeyCase = m_tree->ignoresKeyCase;
            readRecords(file);
            if (m_table.rows.size() > maxTableRows || m_cells > maxTableCells ||
                m_table.header.size() > maxTableColumns)
                return tableTooLarge();
        }
        if (m_layout.holdsSettings || (m_layout.arrangement == Arrangement::Alone && m_layout.spansFiles()))
            tellKeysApart();
        return {};
    }

private:
    int columnNamed(const QString& key) {
        const auto known = m_columns.constFind(key);
        if (known != m_columns.constEnd())
            return *known;
        m_table.header << key;
        m_table.columns.push_back({0, key.isEmpty()});
        return *m_columns.insert(key, static_cast<int>(m_table.header.size()) - 1);
    }

    NodeShape shapeOf(NodeId id) const { return m_tree->node(id).shape; }

    void readRecords(const TableFile& file) {
        const QString ownName = QFileInfo(file.name).completeBaseName();
        if (m_layout.arrangement == Arrangement::Alone)
            return shapeOf(file.holder) == NodeShape::Map ? addRecord(file.holder, ownName) : void();
        const std::vector<NodeId> entries = m_tree->children(file.holder);
        const bool holdsMaps =
            std::ranges::any_of(entries, [this](NodeId it) { return shapeOf(it) == NodeShape::Map; });
        const bool isKeyed = m_layout.arrangement == Arrangement::Keyed;
        const bool picksByName = !isKeyed && shapeOf(file.holder) == NodeShape::Map;
        for (const NodeId id : isKeyed&& shapeOf(file.holder) != NodeShape::Map ? std::vector<NodeId>() : entries) {
            const QString& key = m_tree->keyOf(id);
            const bool isRecord =
                holdsMaps || isKeyed || picksByName ? shapeOf(id) == NodeShape::Map : !m_tree->valueOf(id).isBlank();
            if (!isRecord || (picksByName && key != m_layout.prefix) || (isKeyed && !key.startsWith(m_layout.prefix)))
                continue;
            if (m_table.rows.size() <= maxTableRows && m_cells <= maxTableCells)
                addRecord(id, key.isEmpty() ? ownName : key.mid(m_layout.prefix.size()));
        }
    }

    void addCell(const QString& key, NodeId id) {
        const int column = columnNamed(key);
        const TreeNode& node = m_tree->node(id);
        m_table.rows.back().cells.push_back({column, id});
        if (node.shape != NodeShape::Plain || (node.value.length > 0 && node.value.type != ValueType::Null))
            m_table.columns[column].filledRows.push_back(static_cast<int>(m_table.rows.size()) - 1);
        ++m_cells;
    }

    void addRow(NodeId id, const QString& key) {
        SourceRow& row = m_table.rows.emplace_back(SourceRow{m_file, m_tree->lineOf(id), 0, id});
        if (m_table.isKeyed) {
            row.key = key;
            row.cells.push_back({0});
            m_table.columns.front().filledRows.push_back(static_cast<int>(m_table.rows.size()) - 1);
        }
    }

    void addRecord(NodeId id, const QString& key) {
        if (m_layout.holdsSettings)
            return addSettings(id);
        addRow(id, key);
        if (shapeOf(id) == NodeShape::Plain)
            addCell("value", id);
        int position = 0;
        for (const NodeId inner : m_tree->children(id)) {
            const QString name = shapeOf(id) == NodeShape::List ? QString::number(++position) : m_tree->keyOf(inner);
            if (!name.isEmpty() && !m_layout.otherKeys.contains(name))
                addCell(name, inner);
        }
        std::ranges::sort(m_table.rows.back().cells, {}, &SourceCell::column);
    }

    void addSettings(NodeId map) {
        for (const NodeId id : m_tree->children(map)) {
            const QString& key = m_tree->keyOf(id);
            if (key.isEmpty() || isCommentKey(key) || m_layout.otherKeys.contains(key))
                continue;
            if (shapeOf(id) == NodeShape::Map) {
                addSettings(id);
            } else if (!m_tree->valueOf(id).isBlank()) {
                addRow(id, key);
                addCell("value", id);
            }
        }
    }

    /// Settings in two sections, and files in two subfolders, may have one name.
    void tellKeysApart() {
        QHash<QString, int> uses;
        for (const SourceRow& row : m_table.rows)
            ++uses[row.key];
        for (SourceRow& row : m_table.rows) {
            const Tree& tree = *m_table.treeOf(row);
            const QString outer = m_layout.holdsSettings
                                      ? tree.keyOf(tree.node(row.node).parent)
                                      : m_table.files[row.file].name.section(u'/', 0, -2).replace(u'/', u'_');
            if (uses[row.key] > 1 && !outer.isEmpty())
                row.key = outer + u'_' + row.key;
        }
    }

    SourceTable& m_table;
    const BlockLayout& m_layout;
    const Tree* m_tree = nullptr;
    int m_file = 0;
    QHash<QString, int> m_columns;
    std::size_t m_cells = 0;
};

} // namespace

const GridCell* SourceTable::gridCell(const SourceRow& row, qsizetype column) const {
    if (!grid() || (isLoose() && column == 0))
        return nullptr;
    const SheetCell cell = sheetCell(row, column);
    return grid()->sheets[cell.sheet].cell(cell.place);
}

SheetCell SourceTable::sheetCell(const SourceRow& row, qsizetype column) const {
    return isLoose() ? row.loose : SheetCell{static_cast<int>(sheet), view().place(row.row, columns[column].place)};
}

bool SourceTable::isFormula(const SourceRow& row, qsizetype column) const {
    const GridCell* cell = column >= 0 && columns[column].hasFormulas ? gridCell(row, column) : nullptr;
    return cell && cell->isFormula;
}

const SourceCell* SourceTable::cellAt(const SourceRow& row, qsizetype column) const {
    if (column >= 0 && column < std::ssize(row.cells) && row.cells[column].column == column)
        return &row.cells[column];
    const auto found = std::ranges::lower_bound(row.cells, column, {}, &SourceCell::column);
    return found != row.cells.end() && found->column == column ? &*found : nullptr;
}

FileValue SourceTable::value(const SourceRow& row, const SourceCell& cell) const {
    if (const GridCell* found = gridCell(row, cell.column))
        return FileValue::of(grid()->spellingOf(found->value));
    if (cell.node != NodeId::None)
        return treeOf(row)->valueOf(cell.node);
    return isKeyed || (isLoose() && cell.column == 0) ? FileValue{row.key, row.key} : FileValue();
}

FileValue SourceTable::valueAt(const SourceRow& row, qsizetype column) const {
    const SourceCell* cell = cellAt(row, column);
    return cell ? value(row, *cell) : FileValue();
}

bool SourceTable::isUnknown(const SourceRow& row, qsizetype column) const {
    const GridCell* cell = gridCell(row, column);
    return cell && cell->value.type == ValueType::Unknown;
}

std::vector<BadCell> SourceTable::splitNumbers() const {
    std::vector<BadCell> faults;
    if (!grid() || grid()->options.separator != u',' || layout.area.isTransposed || layout.area.headerRows == 0 ||
        rows.empty())
        return faults;
    const std::vector<std::vector<GridCell>>& lines = grid()->sheets[sheet].rows;
    const std::size_t width = lines[region.top].size();
    const auto isSplit = [this](const GridCell& whole, const GridCell& rest) {
        const QStringView digits = grid()->text.slice(rest.start, rest.end);
        return !digits.isEmpty() && std::ranges::all_of(digits, [](QChar c) { return c.isDigit(); }) &&
               guessedValue(grid()->textOf(whole.value).toString()).isInteger();
    };
    for (int row = 0; row < std::ssize(rows); ++row) {
        const std::vector<GridCell>& cells = lines[rows[row].row];
        if (cells.size() > width && looksNumeric(grid()->textOf(cells[width].value)) &&
            std::ranges::adjacent_find(cells, isSplit) != cells.end())
            faults.push_back(
                {row, header.back(),
                 Tr::tr("the line has more cells than the header. If a comma in it is a decimal mark, put that number "
                        "in quotes; if not, give the last column a heading, or choose the decimal mark (--decimal "
                        "point)")});
    }
    return faults;
}

QString SourceTable::placeOf(const SourceRow& row, qsizetype column, NodeId inner) const {
    const QString& file = files[row.file].name;
    if (grid()) {
        const SheetCell cell = sheetCell(row, column);
        const QString& name = grid()->sheets[cell.sheet].name;
        return (name.isEmpty() ? file : name) + u'!' + cell.place.name();
    }
    const SourceCell* cell = cellAt(row, column);
    const NodeId own = cell && cell->node != NodeId::None ? cell->node : row.node;
    return file + u':' + QString::number(treeOf(row)->lineOf(inner == NodeId::None ? own : inner));
}

QString SourceTable::describe(const BadCell& cell) const {
    const QString holder = cell.row >= 0 && layout.spansFiles() ? files[rows[cell.row].file].name : layout.area.sheet;
    const QString prefix = holder.isEmpty() ? QString() : holder + ": ";
    if (cell.row < 0)
        return prefix + cell.cause;
    if (isLoose())
        return placeOf(rows[cell.row], 1) + ": " + cell.cause;
    const QString line = QString::number(rows[cell.row].line);
    if (layout.area.isTransposed)
        return prefix + Tr::tr("column %1, row %2: %3").arg(columnLetters(rows[cell.row].row), cell.column, cell.cause);
    if (grid() && !isGrid)
        return prefix + Tr::tr("record %1, key %2: %3").arg(line, cell.column, cell.cause);
    return prefix + (isGrid ? Tr::tr("line %1, column %2: %3") : Tr::tr("line %1, key %2: %3"))
                        .arg(line, cell.column, cell.cause);
}

Result<SourceTable> tableOf(const SourceFiles& source, const BlockLayout& layout,
                            const std::vector<const SourceTable*>& others) {
    SourceTable table{layout};
    for (const auto& [name, document] : source.documents) {
        if (layout.covers(name) && (document->grid() != nullptr) == layout.isInGrid())
            table.files.push_back({name, document});
    }
    if (table.isLoose()) {
        readLooseCells(table, others);
        return table;
    }
    if (layout.arrangement != Arrangement::Rows) {
        const Result<void> read = TreeTableReader(table).read();
        return read ? Result(std::move(table)) : read.error();
    }
    if (table.grid())
        table.sheet =
            std::ranges::find(table.grid()->sheets, layout.area.sheet, &GridSheet::name) - table.grid()->sheets.begin();
    if (!table.grid() || table.sheet == table.grid()->sheets.size())
        return Failure{Tr::tr("there is no sheet or table \"%1\"").arg(layout.area.sheet)};
    const Result<void> read = SheetTableReader(table).read();
    return read ? Result(std::move(table)) : read.error();
}

Result<std::vector<SourceTable>> readBlocks(const QString& path, const ReadOptions& options,
                                            const SheetChoice& choice) {
    const Result<SourceFiles> source = readSource(path, options);
    const Result<std::vector<BlockLayout>> blocks = source ? findBlocks(*source, choice) : source.error();
    if (!blocks)
        return blocks.error();
    std::vector<SourceTable> all;
    for (const BlockLayout& block : *blocks) {
        Result<SourceTable> table = tableOf(*source, block);
        if (!table)
            return fileFailure(path, table.error().text());
        all.push_back(std::move(*table));
    }
    if (all.empty())
        return fileFailure(path, Tr::tr("the file holds no records"));
    return all;
}

const SourceTable& largestOf(const std::vector<SourceTable>& blocks) {
    return *std::ranges::max_element(blocks, {}, [](const SourceTable& it) { return it.rows.size(); });
}

} // namespace steelyard
