#include "model/import/loose_cells.h"

#include "model/formats/workbook_formulas.h"
#include "model/import/record_ids.h"
#include "model/project/editing.h"

#include <QSet>

namespace steelyard {
namespace {

/// The rows and columns that a block's records and header take on a sheet.
struct TakenCells {
    const SourceTable* table = nullptr;
    QSet<int> rows;
    QSet<int> columns;

    explicit TakenCells(const SourceTable& source) : table(&source) {
        for (const SourceRow& row : source.rows)
            rows.insert(row.row);
        for (const SourceColumn& column : source.columns)
            columns.insert(column.place);
    }

    /// Nothing unless it lies in one of the block's columns.
    std::optional<int> rowOf(SheetCell cell) const {
        const CellPlace place = table->view().place(cell.place.row, cell.place.column);
        return cell.sheet == static_cast<int>(table->sheet) && columns.contains(place.column) ? std::optional(place.row)
                                                                                              : std::nullopt;
    }
    bool hasInRecord(SheetCell cell) const { return rows.contains(rowOf(cell).value_or(-1)); }
    bool hasInHeader(SheetCell cell) const {
        const int row = rowOf(cell).value_or(-1) - table->region.top;
        return rowOf(cell) && row >= 0 && row < table->layout.area.headerRows;
    }
};

class LooseCellFinder {
public:
    LooseCellFinder(const SourceTable& table, const std::vector<const SourceTable*>& others)
        : m_grid(*table.grid()), m_formulas(*table.formulas()) {
        for (const SourceTable* other : others) {
            if (other->grid() == &m_grid && !other->isLoose())
                m_taken.emplace_back(*other);
        }
        for (const GridSheet& sheet : m_grid.sheets)
            m_isWhole.push_back(table.layout.path.contains(sheet.name));
    }

    std::set<SheetCell> find() {
        const bool isAllWhole = std::ranges::count(m_isWhole, false) == 0;
        for (int sheet = 0; sheet < std::ssize(m_grid.sheets); ++sheet) {
            for (int row = 0; row < std::ssize(m_grid.sheets[sheet].rows); ++row) {
                for (const GridCell& cell : m_grid.sheets[sheet].rows[row]) {
                    const SheetCell place{sheet, CellPlace{row, cell.column}};
                    if (isInRecord(place) && cell.isFormula && !isAllWhole)
                        m_waiting.push_back(place);
                    else if (m_isWhole[sheet])
                        take(place);
                }
            }
        }
        for (const SheetCell& cell : m_formulas.readAlone()) {
            if (m_isWhole[cell.sheet] && !cellAt(cell))
                take(cell);
        }
        while (!m_waiting.empty() && !isAllWhole)
            takeReadsOfLast();
        return m_found;
    }

    QString labelOf(SheetCell cell) const {
        constexpr qsizetype longest = 48;
        if (const QString defined = m_formulas.nameOf(cell); !defined.isEmpty())
            return defined;
        const Label left = labelToward(cell, {0, -1});
        const Label above = labelToward(cell, {-1, 0});
        const auto endsLine = [&](CellPlace step) { return !holdsValue(shifted(cell, step)); };
        QStringList parts{left.text.left(longest), above.text.left(longest)};
        if (left.valuesPassed == 0 && !left.text.isEmpty() && endsLine({0, 1}) &&
            (above.valuesPassed > 0 || left.gap <= above.gap))
            parts = {left.text.left(longest)};
        else if (above.valuesPassed == 0 && !above.text.isEmpty() && endsLine({1, 0}) &&
                 (above.gap == 0 || left.text.isEmpty()))
            parts = {above.text.left(longest)};
        parts.removeDuplicates();
        return parts.join(u' ').simplified();
    }

private:
    struct Label {
        QString text;
        int valuesPassed = 0;
        int gap = 0; ///< The empty cells on the way.
    };

    static SheetCell shifted(SheetCell cell, CellPlace step) {
        return {cell.sheet, CellPlace{cell.place.row + step.row, cell.place.column + step.column}};
    }
    const GridCell* cellAt(SheetCell cell) const { return m_grid.sheets[cell.sheet].cell(cell.place); }
    bool isInRecord(SheetCell cell) const {
        return std::ranges::any_of(m_taken, [cell](const TakenCells& it) { return it.hasInRecord(cell); });
    }

    SheetCell mergeStart(SheetCell place) const {
        while (cellAt(place) && cellAt(place)->isMergedCopy)
            place = shifted(place, {0, -1});
        return place;
    }

    bool holdsValue(SheetCell place) const {
        const GridCell* cell = cellAt(place);
        if (!cell || cell->isMergedCopy)
            return false;
        const ValueType type = cell->value.type;
        const bool isText = type == ValueType::Text || type == ValueType::Untyped;
        return cell->isFormula || (isText ? cell->isReadAlone : type != ValueType::Unknown);
    }

    Label labelToward(SheetCell from, CellPlace step) const {
        constexpr int widestGap = 2;
        constexpr int farthest = 60;
        Label label;
        QString input;
        for (SheetCell place = shifted(from, step); label.gap <= widestGap && label.valuesPassed < farthest;
             place = shifted(place, step)) {
            const GridCell* cell = cellAt(place);
            if (cell && cell->isMergedCopy && step.row == 0 && holdsValue(mergeStart(place)))
                continue;
            const QString text = cell && !cell->isFormula ? m_grid.textOf(cell->value).toString() : QString();
            const bool isWords = std::ranges::any_of(text, [](QChar c) { return c.isLetter(); }) &&
                                 (cell->value.type == ValueType::Text || cell->value.type == ValueType::Untyped);
            if (isWords && !cell->isReadAlone && !isInRecord(place)) {
                label.text = text.simplified();
                label.text.chop(label.text.endsWith(u':') || label.text.endsWith(u'=') ? 1 : 0);
                return label;
            }
            // A row's name may be a key that formulas read.
            input = isWords && step.row == 0 && label.gap == 0 && input.isEmpty() ? text.simplified() : input;
            ++(cell ? label.valuesPassed : label.gap);
        }
        label.text = input;
        return label;
    }

    void take(SheetCell place) {
        const GridCell* cell = cellAt(place);
        const auto isHeading = [&](const TakenCells& it) { return it.hasInHeader(place); };
        const auto isBelow = [&](const TakenCells& it) {
            return it.rowOf(place).value_or(-1) > it.table->region.bottom;
        };
        if (isInRecord(place) || (!(cell && cell->isFormula) && std::ranges::any_of(m_taken, isHeading)))
            return;
        // An input that is still empty is known by its label, and is no place for a table's next record.
        const auto isLabelled = [&](CellPlace step) {
            const Label label = labelToward(place, step);
            return !label.text.isEmpty() && label.gap + label.valuesPassed == 0;
        };
        const bool isValue =
            cell ? holdsValue(place)
                 : isLabelled({0, -1}) || (std::ranges::none_of(m_taken, isBelow) && isLabelled({-1, 0}));
        if (isValue && m_found.insert(place).second && cell && cell->isFormula)
            m_waiting.push_back(place);
    }

    void takeReadsOfLast() {
        constexpr qint64 mostCells = 200;
        const SheetCell reader = m_waiting.back();
        m_waiting.pop_back();
        const WorkbookFormulas::Entry* entry = m_formulas.entryAt(reader);
        if (!entry || !entry->root)
            return;
        for (const CellArea& area : areasRead(m_formulas, *entry->root, {reader.sheet, entry->origin})) {
            const CellPlace extent = m_formulas.extentOf(area.sheet);
            const CellPlace last{std::min(area.last.row, extent.row - 1),
                                 std::min(area.last.column, extent.column - 1)};
            if (qint64{last.row - area.first.row + 1} * (last.column - area.first.column + 1) > mostCells ||
                !m_seen.emplace(area.sheet, area.first, last).second)
                continue;
            for (int row = area.first.row; row <= last.row; ++row) {
                for (int column = area.first.column; column <= last.column; ++column) {
                    if (const SheetCell place{area.sheet, CellPlace{row, column}}; cellAt(place))
                        take(place);
                }
            }
        }
    }

    const Grid& m_grid;
    const WorkbookFormulas& m_formulas;
    std::vector<TakenCells> m_taken;
    std::vector<bool> m_isWhole;
    std::set<SheetCell> m_found;
    std::vector<SheetCell> m_waiting; ///< The formulas whose reads are still to be followed.
    std::set<std::tuple<int, CellPlace, CellPlace>> m_seen;
};

/// A label that several sheets have gets the sheet's name, and one that is repeated a number.
void tellLabelsApart(SourceTable& table) {
    QHash<QString, QSet<int>> sheets;
    for (const SourceRow& row : table.rows)
        sheets[looseName(row.key)].insert(row.loose.sheet);
    QSet<QString> taken;
    QHash<QString, int> numbers;
    for (SourceRow& row : table.rows) {
        const QString& sheet = table.grid()->sheets[row.loose.sheet].name;
        if (looseName(row.key).isEmpty())
            row.key = sheet + u' ' + row.loose.place.name();
        else if (sheets[looseName(row.key)].size() > 1)
            row.key = sheet + u' ' + row.key;
        const QString wanted = row.key;
        for (int& number = numbers[wanted]; taken.contains(idFromName(row.key));)
            row.key = wanted + u' ' + QString::number(2 + number++);
        taken.insert(idFromName(row.key));
    }
}

} // namespace

void readLooseCells(SourceTable& table, const std::vector<const SourceTable*>& others) {
    table.isGrid = true;
    table.header = {"name", "value"};
    table.columns = {{}, {.hasFormulas = true, .isLive = true}};
    if (!table.formulas())
        return;
    LooseCellFinder finder(table, others);
    for (const SheetCell& cell : finder.find()) {
        const int index = static_cast<int>(table.rows.size());
        table.rows.push_back(
            {.line = cell.place.row + 1, .key = finder.labelOf(cell), .cells = {{0}, {1}}, .loose = cell});
        table.columns[0].filledRows.push_back(index);
        if (!table.valueAt(table.rows.back(), 1).isBlank())
            table.columns[1].filledRows.push_back(index);
    }
    tellLabelsApart(table);
}

} // namespace steelyard
