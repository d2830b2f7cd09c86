#include "model/import/formula_regions.h"

#include "model/formats/workbook_formulas.h"
#include "model/import/cell_reading.h"
#include "model/import/sheet_header.h"

#include <QSet>

namespace steelyard {
namespace {

Region turned(const Region& region) {
    return {region.left, region.right, region.top, region.bottom};
}

/// How much a region looks like a table, with its records as the view's rows.
class TableLook {
public:
    TableLook(const OrientedSheet& view, const WorkbookFormulas& formulas, int sheet, const Region& region)
        : header(findHeader(view, region, guessedHeader)), m_view(view), m_formulas(formulas), m_sheet(sheet) {
        records = {header.firstRecord, lastRecordRow(view, region, header), region.left, region.right};
        for (int row = records.top; row <= records.bottom; ++row)
            rows += int{view.firstFilled(row, records) >= 0};
        for (int column = region.left; column <= region.right; ++column)
            lookAtColumn(column);
    }

    SheetHeader header;
    Region records;
    int rows = 0;
    int columns = 0;
    int named = 0;
    int cells = 0;
    int strangers = 0; ///< Labels among a column's values, and values among its labels.
    int formulas = 0;
    int copies = 0; ///< The formulas that are copies of the one above.
    std::vector<int> valueColumns;

    bool isRegular() const {
        const bool isFilledDown = formulas < 4 || 4 * copies >= formulas || 3 * formulas < cells;
        const bool isHeaded = header.rows > 0 && (3 * named >= 2 * columns || 2 * copies > cells);
        return rows > 1 && 12 * strangers <= cells && isFilledDown && (isHeaded || (rows > 8 && 2 * copies > formulas));
    }

    /// Names with a value each, which formulas pick one by one.
    bool isListOfSettings() const {
        if (valueColumns.size() != 1 || valueColumns.front() == records.left || 2 * copies > rows)
            return false;
        int alone = 0;
        for (int row = records.top; row <= records.bottom; ++row) {
            const GridCell* value = m_view.cell(row, valueColumns.front());
            const GridCell* name = m_view.cell(row, records.left);
            if (name && name->isRead)
                return false;
            alone += int{value && (value->isReadAlone || value->isFormula)};
        }
        return 3 * alone >= rows;
    }

    /// Labels and the choices under them, of which formulas read only the choices.
    bool isFormOfTexts() const {
        int alone = 0;
        for (int row = records.top; row <= records.bottom; ++row) {
            for (int column = records.left; column <= records.right; ++column)
                alone += int{m_view.hasOwnValue(row, column) && m_view.cell(row, column)->isReadAlone};
        }
        return valueColumns.empty() && alone > 0 && 4 * alone < 3 * cells;
    }

    /// A number or two beside a long table, which its formulas read.
    bool holdsOnlyParameters(int column) const {
        constexpr int rowsForEach = 5;
        int filled = 0;
        int alone = 0;
        for (int row = records.top; row <= records.bottom; ++row) {
            filled += int{m_view.hasOwnValue(row, column)};
            alone += int{m_view.hasOwnValue(row, column) && m_view.cell(row, column)->isReadAlone};
        }
        const int last = records.bottom;
        const bool isReadByEachRow = m_formulas.readAlone().contains({m_sheet, m_view.place(last, column)});
        return alone > 0 && rowsForEach * filled <= rows && !isReadByEachRow;
    }

    bool isLabel(int row, int column) const {
        const GridCell* cell = m_view.cell(row, column);
        return cell && !cell->isFormula && !cell->isMergedCopy && m_view.isWords(row, column) &&
               cell->value.type != ValueType::True && cell->value.type != ValueType::False;
    }

    /// A row of labels over columns of values.
    bool headsAnother(int row) const {
        const auto labels = std::ranges::count_if(valueColumns, [&](int it) { return isLabel(row, it); });
        const auto filled = std::ranges::count_if(valueColumns, [&](int it) { return m_view.hasOwnValue(row, it); });
        return labels > 0 && labels == filled && (labels > 1 || m_view.firstFilled(row - 1, records) < 0);
    }

private:
    const ExcelNode* shapeAt(int row, int column) const {
        const WorkbookFormulas::Entry* entry =
            m_view.isFormula(row, column) ? m_formulas.entryAt({m_sheet, m_view.place(row, column)}) : nullptr;
        return entry ? entry->root : nullptr;
    }

    void lookAtColumn(int column) {
        int labels = 0;
        int values = 0;
        const ExcelNode* above = nullptr;
        for (int row = records.top; row <= records.bottom; ++row) {
            if (!m_view.hasOwnValue(row, column) || isPlaceholder(m_view.text(row, column)))
                continue;
            ++(isLabel(row, column) ? labels : values);
            if (const ExcelNode* shape = shapeAt(row, column)) {
                ++formulas;
                copies += std::exchange(above, shape) == shape ? 1 + int{copies == 0} : 0;
            }
        }
        if (labels + values == 0)
            return;
        ++columns;
        named += int{header.rows > 0 &&
                     (m_view.isFilled(header.top, column) || m_view.isFilled(header.top + header.rows - 1, column))};
        cells += labels + values;
        strangers += std::min(labels, values);
        if (values >= labels)
            valueColumns.push_back(column);
    }

    const OrientedSheet& m_view;
    const WorkbookFormulas& m_formulas;
    int m_sheet;
};

class RegionSorter {
public:
    RegionSorter(const Grid& grid, std::size_t sheet)
        : m_formulas(*grid.formulas()),
          m_sheet(static_cast<int>(sheet)),
          m_view(grid, sheet, false),
          m_turned(grid, sheet, true) {}

    std::vector<TableRegion> found;

    void sortPart(const Region& part) {
        if (isLive(part))
            sort(part, 0);
        else
            found.push_back({part});
    }

private:
    bool isLive(const Region& region) const {
        for (int row = region.top; row <= region.bottom; ++row) {
            for (int column = region.left; column <= region.right; ++column) {
                if (const GridCell* cell = m_view.cell(row, column); cell && (cell->isFormula || cell->isRead))
                    return true;
            }
        }
        return false;
    }

    /// Sides that end together are one table with margins, if it is one at all.
    static std::vector<Region> joinedWhereLevel(const std::vector<Region>& sides) {
        std::vector<Region> joined;
        for (const Region& side : sides) {
            if (!joined.empty() && std::abs(joined.back().top - side.top) <= 1 && joined.back().bottom == side.bottom)
                joined.back() = {std::min(joined.back().top, side.top), side.bottom, joined.back().left, side.right};
            else
                joined.push_back(side);
        }
        return joined;
    }

    std::vector<Region> stacksOf(const Region& region, const std::function<bool(int row)>& startsAnother) const {
        std::vector<Region> stacks{region};
        for (int row = region.top + 1; row <= region.bottom; ++row) {
            if (m_view.firstFilled(row, region) < 0 || !startsAnother(row))
                continue;
            // Its caption goes with it.
            int top = row;
            while (top - 1 > stacks.back().top && m_view.ownValues(top - 1, region) == 1 &&
                   !m_view.holdsNumber(top - 1, region))
                --top;
            stacks.back().bottom = top - 1;
            stacks.push_back({top, region.bottom, region.left, region.right});
        }
        return stacks;
    }

    bool repeatsHeader(const TableLook& look, int row) const {
        return look.header.rows > 0 && std::ranges::all_of(look.valueColumns, [&](int it) {
                   return m_view.text(row, it) == m_view.text(look.header.top + look.header.rows - 1, it);
               });
    }

    bool sortEach(const std::vector<Region>& parts, int depth) {
        for (const Region& part : parts.size() > 1 ? parts : std::vector<Region>())
            sort(part, depth + 1);
        return parts.size() > 1;
    }

    bool takesNamedTable(const Region& region, int depth) {
        const auto table = std::ranges::find_if(m_formulas.namedTables(), [&](const NamedTable& it) {
            return it.area.sheet == m_sheet && it.hasHeader && it.area.first.row >= region.top &&
                   it.area.first.row <= region.bottom && it.area.first.column >= region.left &&
                   it.area.first.column <= region.right;
        });
        if (table == m_formulas.namedTables().end())
            return false;
        const Region own{table->area.first.row, std::min(table->area.last.row, region.bottom), table->area.first.column,
                         std::min(table->area.last.column, region.right)};
        sort({region.top, own.top - 1, own.left, own.right}, depth + 1);
        sort({region.top, region.bottom, region.left, own.left - 1}, depth + 1);
        found.push_back(
            {Region{own.top, own.bottom - int{table->hasTotals}, own.left, own.right}, false, true, true, table->name});
        sort({region.top, region.bottom, own.right + 1, region.right}, depth + 1);
        sort({own.bottom + 1, region.bottom, own.left, own.right}, depth + 1);
        return true;
    }

    /// Its formulas are copied to the right, and not down.
    bool takesTurned(Region region, const TableLook& upright) {
        while (region.top < region.bottom && m_view.ownValues(region.top, region) <= 1)
            ++region.top;
        const TableLook look(m_turned, m_formulas, m_sheet, turned(region));
        const bool isTurned = look.copies > 2 * upright.copies && look.isRegular() && look.header.rows > 0;
        if (isTurned)
            found.push_back({turned(region), true, false, true});
        return isTurned;
    }

    void sort(Region region, int depth) {
        constexpr int deepest = 200;
        constexpr int manyRows = 25;
        region = m_view.trimmed(region);
        if (region.isEmpty() || depth > deepest || takesNamedTable(region, depth))
            return;
        const std::vector<Region> sides = m_view.sidesOf(region);
        if (sortEach(joinedWhereLevel(sides), depth))
            return;
        const TableLook look(m_view, m_formulas, m_sheet, region);
        const auto isHeader = [&](int row) {
            return row > look.records.top && look.headsAnother(row) && !repeatsHeader(look, row);
        };
        const auto followsGap = [&](int row) { return m_view.firstFilled(row - 1, region) < 0; };
        const bool isRegular = look.isRegular();
        if ((!isRegular && sortEach(sides, depth)) || sortEach(stacksOf(region, isHeader), depth) ||
            takesTurned(region, look) || (!isRegular && sortEach(stacksOf(region, followsGap), depth)))
            return;
        const bool live = isLive(region);
        if ((!isRegular && look.rows < manyRows) ||
            (live && (look.isListOfSettings() || look.header.holdsSettings || look.isFormOfTexts())))
            return;
        while (region.right > region.left + 1 && look.holdsOnlyParameters(region.right))
            --region.right;
        found.push_back({m_view.trimmed(region), false, false, live});
    }

    const WorkbookFormulas& m_formulas;
    int m_sheet;
    OrientedSheet m_view;
    OrientedSheet m_turned;
};

} // namespace

std::vector<TableRegion> tableRegions(const Grid& grid, std::size_t sheet, const std::vector<Region>& parts) {
    if (!grid.formulas()) {
        std::vector<TableRegion> plain;
        for (const Region& part : parts)
            plain.push_back({part});
        return plain;
    }
    RegionSorter sorter(grid, sheet);
    for (const Region& part : parts)
        sorter.sortPart(part);
    return std::move(sorter.found);
}

} // namespace steelyard
