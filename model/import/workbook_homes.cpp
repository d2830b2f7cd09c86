#include "model/import/workbook_homes.h"

#include "model/formula/builtins.h"
#include "model/formula/lexer.h"
#include "model/import/import_columns.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

ValueKinds savedKinds(const SourceTable& source, const SourceRow& row, int column) {
    const GridCell* cell = source.gridCell(row, column);
    if (cell && cell->value.type == ValueType::Unknown)
        return cell->value.length > 0 && cell->isFormula ? ValueKind::Error : ValueKinds();
    return kindsOf(source.formulas()->savedValueAt(source.sheetCell(row, column)));
}

/// What the designer may yet type into a field.
ValueKinds kindsAllowed(const FieldDef& def) {
    if (def.isNumeric() || def.type == FieldType::Formula)
        return ValueKind::Number;
    if (def.type == FieldType::Any)
        return ValueKind::Number | ValueKind::Text;
    return def.type == FieldType::Boolean ? ValueKind::Boolean : ValueKind::Text;
}

/// Whether the place is a stat that a record's formulas can read by its name alone.
bool isStatByName(const Table& table, const QStringList& place) {
    const FieldId name(place.value(1));
    return (table.id() == tables::characters || table.id() == tables::classes) && place.size() == 2 &&
           place.front() == fields::stats.text() && isBareName(name.text()) && !builtinConstant(name.text()) &&
           !table.schema().field(name) && !table.schema().derivedField(name) && !fields::isOfPlace(name) &&
           name != fields::id;
}

bool isLevelByName(const Snapshot& snapshot, const Table& table, const QStringList& place) {
    return table.id() == tables::characters && place == QStringList{"levels", fields::level.text()} &&
           !table.schema().field(fields::level) && !snapshot.record(tables::stats, RecordId(place.back()));
}

bool holdsConstants(const PlacedBlock& block) {
    return block.table == tables::constants && block.source->layout.holdsSettings;
}

} // namespace

WorkbookHomes::WorkbookHomes(const Snapshot& snapshot, const std::vector<PlacedBlock>& blocks)
    : m_snapshot(snapshot), m_blocks(blocks), m_grid(*blocks.front().source->grid()) {
    for (const PlacedBlock& block : blocks) {
        tableFor(block.table);
        if (holdsConstants(block))
            addConstants(block);
        m_placings.push_back(holdsConstants(block) ? Placing() : placingOf(block));
    }
    for (const GridSheet& sheet : m_grid.sheets) {
        std::vector<std::vector<int>>& columns = m_filledRows.emplace_back(sheet.width);
        for (int row = 0; row < std::ssize(sheet.rows); ++row) {
            for (const GridCell& cell : sheet.rows[row])
                columns[cell.column].push_back(row);
        }
    }
    for (const auto& entry : m_constants) {
        const SheetCell& cell = entry.first;
        std::vector<std::vector<int>>& columns = m_filledRows[cell.sheet];
        columns.resize(std::max<std::size_t>(columns.size(), cell.place.column + 1));
        std::vector<int>& rows = columns[cell.place.column];
        if (const auto next = std::ranges::lower_bound(rows, cell.place.row);
            next == rows.end() || *next != cell.place.row)
            rows.insert(next, cell.place.row);
    }
}

const HomeTable& WorkbookHomes::tableFor(const TableId& id) {
    const auto known = m_tables.find(id);
    return known != m_tables.end() ? known->second : m_tables.emplace(id, homeTableOf(m_snapshot, id)).first->second;
}

void WorkbookHomes::addConstants(const PlacedBlock& block) {
    const SourceTable& source = *block.source;
    const auto column =
        static_cast<int>(std::ranges::find(block.places, QStringList{fields::value.text()}) - block.places.begin());
    for (int row = 0; row < std::ssize(block.ids) && column < std::ssize(block.places); ++row) {
        if (m_snapshot.record(block.table, block.ids[row]))
            m_constants.emplace(source.sheetCell(source.rows[row], column),
                                CellHome{.kind = CellHome::Kind::Constant,
                                         .constant = block.ids[row].text(),
                                         .kinds = savedKinds(source, source.rows[row], column)});
    }
}

HomeColumn WorkbookHomes::columnOf(const PlacedBlock& block, int column) {
    const SourceTable& source = *block.source;
    const Table& table = *m_snapshot.table(block.table);
    QStringList place = block.places[column];
    const FieldDef* field = table.schema().field(FieldId(place.value(0)));
    const bool isEntry = isListEntry(table, place);
    const FieldDef* def = columnDefAt(table, place);
    const bool isId = place == QStringList{fields::id.text()};
    if (!isId && (!def || def->isComposite() || def->type == FieldType::Variant))
        return {};
    const QString position = isEntry ? place.takeLast() : QString();
    HomeColumn home{.table = &tableFor(block.table), .runsAcross = source.layout.area.isTransposed};
    for (const QString& key : place)
        home.member += memberText(key);
    const bool isBare = field && isBareName(place.front()) && home.table->ownNames.contains(place.front()) &&
                        !(field->builtIn && isTaken(place.front()));
    home.bare = isBare ? home.member.mid(1) : "this" + home.member;
    for (const SourceRow& row : source.rows)
        home.kinds |= savedKinds(source, row, column);
    const bool isStat = isStatByName(table, place);
    const bool hasOwnBlanks =
        isStat && m_snapshot.value({tables::stats, RecordId(place.back()), FieldId("base")}) == Data(0);
    if (hasOwnBlanks || (isStat && !home.kinds.testFlag(ValueKind::Blank))) {
        place.removeFirst();
        home.member = memberText(place.front());
        home.bare = isTaken(place.front()) ? "this" + home.member : place.front();
    }
    if (isLevelByName(m_snapshot, table, place) && !home.kinds.testFlag(ValueKind::Blank) && !isTaken(place.back())) {
        home.bare = place.back();
        home.member = memberText(home.bare);
    }
    if (isId) {
        home.keyField = place.front();
        if (home.kinds.testFlag(ValueKind::Number))
            std::tie(home.before, home.after) = std::pair("number(", ")");
        return home;
    }
    home.title = def->title();
    if (def->type == FieldType::Reference || isEntry) {
        home.before = "title(";
        home.after = isEntry ? ", " + position + u')' : QStringLiteral(")");
        if (!home.kinds.testFlag(ValueKind::Blank) && m_snapshot.table(def->table))
            home.linksTo = &tableFor(def->table);
        home.linkSuffix = isEntry ? u'[' + position + u']' : QString();
    } else if (home.kinds.testFlag(ValueKind::Blank) && !def->emptyIsBlank && !hasOwnBlanks) {
        std::tie(home.before, home.after) = std::pair("default(", ", blank)");
    }
    if (place.size() == 1 && !isEntry)
        home.keyField = place.front();
    home.holdsTitles = def->id == fields::name;
    home.kinds |= source.columns[column].hasFormulas ? ValueKinds() : kindsAllowed(*def);
    return home;
}

WorkbookHomes::Placing WorkbookHomes::placingOf(const PlacedBlock& block) {
    const SourceTable& source = *block.source;
    Placing placing{&block};
    if (source.rows.empty() || source.columns.empty())
        return {};
    const Region& area = placing.records = {source.rows.front().row, source.rows.back().row,
                                            source.columns.front().place, source.columns.back().place};
    placing.rowAt.resize(area.bottom - area.top + 1, -1);
    placing.columnAt.resize(area.right - area.left + 1, -1);
    QHash<QString, int> numbers;
    for (const QString& id : tableFor(block.table).records)
        numbers.insert(id, static_cast<int>(numbers.size()) + 1);
    const int count = static_cast<int>(source.rows.size());
    for (int row = 0; row < count; ++row) {
        placing.rowAt[source.rows[row].row - area.top] = row;
        placing.numbers.push_back(numbers.value(block.ids[row].text()));
    }
    placing.runs.resize(count, 1);
    for (int row = count - 2; row >= 0; --row) {
        if (source.rows[row + 1].row == source.rows[row].row + 1 &&
            placing.numbers[row + 1] == placing.numbers[row] + 1)
            placing.runs[row] += placing.runs[row + 1];
    }
    for (int column = 0; column < std::ssize(source.columns); ++column) {
        placing.columnAt[source.columns[column].place - area.left] = column;
        placing.columns.push_back(columnOf(block, column));
        std::vector<int>& merged = placing.merged.emplace_back();
        for (int row = 0; row < count; ++row) {
            if (const GridCell* cell = source.gridCell(source.rows[row], column); cell && cell->isMergedCopy)
                merged.push_back(row);
        }
    }
    return placing;
}

std::optional<CellHome> WorkbookHomes::homeIn(const Placing& placing, SheetCell cell) const {
    if (!placing.block || static_cast<int>(placing.block->source->sheet) != cell.sheet)
        return std::nullopt;
    const OrientedSheet view = placing.block->source->view();
    const auto [line, across] = view.place(cell.place.row, cell.place.column);
    const Region& area = placing.records;
    const int column = across < area.left || across > area.right ? -1 : placing.columnAt[across - area.left];
    if (column < 0 || line < area.top)
        return std::nullopt;
    const HomeColumn& home = placing.columns[column];
    if (line > area.bottom) {
        const bool followsTable = home.table && placing.numbers.back() == home.table->records.size() &&
                                  nextTaken({cell.sheet, view.place(area.bottom, across)}, home.runsAcross) > line;
        return followsTable
                   ? std::optional(CellHome{.column = &home, .number = placing.numbers.back() + line - area.bottom})
                   : std::nullopt;
    }
    const int row = placing.rowAt[line - area.top];
    if (row < 0)
        return std::nullopt;
    if (std::ranges::binary_search(placing.merged[column], row))
        return CellHome();
    if (!home.table || placing.numbers[row] == 0)
        return CellHome{CellHome::Kind::Nowhere};
    return CellHome{.kind = CellHome::Kind::InRecord, .column = &home, .number = placing.numbers[row]};
}

CellHome WorkbookHomes::homeOf(SheetCell cell) const {
    std::optional<CellHome> voidHome;
    for (const Placing& placing : m_placings) {
        std::optional<CellHome> home = homeIn(placing, cell);
        if (home && (home->kind != CellHome::Kind::Void || !home->column))
            return std::move(*home);
        if (home)
            voidHome = std::move(home);
    }
    if (const auto constant = m_constants.find(cell); constant != m_constants.end())
        return constant->second;
    const GridCell* found = m_grid.sheets[cell.sheet].cell(cell.place);
    if (!found || found->isMergedCopy)
        return voidHome.value_or(CellHome());
    if (found->isFormula || found->value.type == ValueType::Unknown)
        return {CellHome::Kind::Nowhere};
    return {CellHome::Kind::Fixed, m_grid.formulas()->savedValueAt(cell)};
}

int WorkbookHomes::nextTaken(SheetCell cell, bool isAcross) const {
    const std::vector<std::vector<int>>& columns = m_filledRows[cell.sheet];
    const int own = isAcross ? cell.place.column : cell.place.row;
    int next = sheetRows;
    if (isAcross) {
        for (int column = own + 1; column < std::ssize(columns) && next == sheetRows; ++column)
            next = std::ranges::binary_search(columns[column], cell.place.row) ? column : next;
    } else if (cell.place.column < std::ssize(columns)) {
        const std::vector<int>& rows = columns[cell.place.column];
        const auto found = std::ranges::upper_bound(rows, own);
        next = found == rows.end() ? next : *found;
    }
    for (const Placing& placing : m_placings) {
        if (!placing.block || static_cast<int>(placing.block->source->sheet) != cell.sheet)
            continue;
        const OrientedSheet view = placing.block->source->view();
        const CellPlace first = view.place(placing.records.top, placing.records.left);
        const CellPlace last = view.place(placing.records.bottom, placing.records.right);
        const bool isCrossed = isAcross ? cell.place.row >= first.row && cell.place.row <= last.row
                                        : cell.place.column >= first.column && cell.place.column <= last.column;
        if (isCrossed && (isAcross ? last.column : last.row) > own)
            next = std::min(next, std::max(isAcross ? first.column : first.row, own + 1));
    }
    return next;
}

int WorkbookHomes::lengthOfRun(SheetCell cell, bool isAcross) const {
    const CellHome home = homeOf(cell);
    if (home.kind == CellHome::Kind::Void)
        return nextTaken(cell, isAcross) - (isAcross ? cell.place.column : cell.place.row);
    if (home.kind != CellHome::Kind::InRecord || home.column->runsAcross != isAcross)
        return 1;
    const Placing& placing = *std::ranges::find_if(m_placings, [&](const Placing& it) {
        return std::ranges::any_of(it.columns, [&](const HomeColumn& column) { return &column == home.column; });
    });
    const int row = placing.rowAt[(isAcross ? cell.place.column : cell.place.row) - placing.records.top];
    const std::vector<int>& merged = placing.merged[home.column - placing.columns.data()];
    const auto nextMerged = std::ranges::upper_bound(merged, row);
    return std::min(placing.runs[row], nextMerged == merged.end() ? sheetRows : *nextMerged - row);
}

bool WorkbookHomes::isTaken(const QString& name) const {
    return m_snapshot.record(tables::constants, RecordId(name)) ||
           m_snapshot.record(tables::formulas, RecordId(name)) || m_snapshot.table(TableId(name));
}

bool WorkbookHomes::isConstant(const BlockCell& cell) const {
    return holdsConstants(m_blocks[cell.block]);
}

FormulaHome WorkbookHomes::formulaHome(const BlockCell& cell) const {
    const PlacedBlock& block = m_blocks[cell.block];
    return {block.source->sheetCell(block.source->rows[cell.row], cell.column), &m_tables.at(block.table),
            isConstant(cell) ? 0 : m_placings[cell.block].numbers[cell.row], block.source->layout.area.isTransposed};
}

ValueKinds WorkbookHomes::kindsAt(const BlockCell& cell) const {
    if (!isConstant(cell))
        return m_placings[cell.block].columns[cell.column].kinds;
    const auto constant = m_constants.find(formulaHome(cell).cell);
    return constant == m_constants.end() ? ValueKinds() : constant->second.kinds;
}

bool WorkbookHomes::widen(const BlockCell& cell, ValueKinds kinds) {
    const auto constant = isConstant(cell) ? m_constants.find(formulaHome(cell).cell) : m_constants.end();
    if (isConstant(cell) && constant == m_constants.end())
        return false;
    ValueKinds& known = isConstant(cell) ? constant->second.kinds : m_placings[cell.block].columns[cell.column].kinds;
    const ValueKinds before = std::exchange(known, known | kinds);
    return before != known;
}

} // namespace steelyard
