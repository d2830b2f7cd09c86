#include "model/import/sheet_blocks.h"

#include "model/import/formula_regions.h"
#include "model/import/record_ids.h"
#include "model/import/sheet_header.h"

#include <QRegularExpression>
#include <QSet>

namespace steelyard {
namespace {

/// Empty cells are looked at too, so a few values far apart can make a sheet too large.
constexpr qint64 maxSheetArea = 60'000'000;

/// Cuts a sheet at the empty rows and columns that part one table from the next.
class SheetCutter {
public:
    explicit SheetCutter(const OrientedSheet& view) : m_view(view) {}

    std::vector<Region> cut(const Region& whole) const {
        std::vector<Region> regions;
        for (const Region& stack : cutAcross(m_view.trimmed(whole))) {
            const std::vector<Region> sides = cutDown(stack);
            for (const Region& side : sides)
                std::ranges::copy(sides.size() == 1 ? sides : cutAcross(side), std::back_inserter(regions));
        }
        return regions;
    }

private:
    /// -1 if all its rows are captions.
    int firstWideRow(const Region& region) const {
        for (int row = region.top; row <= region.bottom; ++row) {
            if (m_view.ownValues(row, region) > 1)
                return row;
        }
        return -1;
    }

    bool rowsAreAlike(int a, int b, const Region& region) const {
        for (int column = region.left; column <= region.right; ++column) {
            if (m_view.text(a, column) != m_view.text(b, column))
                return false;
        }
        return true;
    }

    /// `header` and `last` are the first and the last row of the table above.
    bool startsTable(const Region& stretch, int header, int last) const {
        const int first = firstWideRow(stretch);
        if (first == stretch.bottom || rowsAreAlike(first, header, stretch))
            return false;
        int numbers = 0;
        int clashes = 0;
        bool isWider = false;
        for (int column = stretch.left; column <= stretch.right; ++column) {
            numbers += int{m_view.isNumber(last, column) && m_view.isFilled(first, column)};
            clashes += int{m_view.isNumber(last, column) && m_view.isWords(first, column)};
            isWider = isWider || (m_view.isFilled(first, column) && !m_view.isFilled(header, column));
        }
        if (!m_view.holdsNumber(first, stretch)) {
            const bool leadsNumbers = m_view.holdsNumber(first + 1, stretch) ||
                                      (first + 2 <= stretch.bottom && m_view.holdsNumber(first + 2, stretch));
            const bool startsAlike =
                m_view.isFilled(first, stretch.left) && isHeadingWord(m_view.text(first, stretch.left).toString());
            return (leadsNumbers && (isWider || 2 * clashes > numbers)) || (startsAlike && last > header);
        }
        // Names with a value each, under a table whose rows are fuller.
        const int name = m_view.firstFilled(first, stretch);
        for (int row = first; row <= stretch.bottom; ++row) {
            if (m_view.ownValues(row, stretch) != 2 || !m_view.isWords(row, name) || !m_view.isFilled(row, name + 1))
                return false;
        }
        return m_view.ownValues(last, stretch) > 2 && m_view.ownValues(header, stretch) > 2 && last > header;
    }

    std::vector<Region> cutAcross(const Region& region) const {
        std::vector<Region> regions;
        Region current = region;
        int header = -1;
        int last = -1;
        int captions = -1; ///< Where those start that may belong to the next table.
        for (int row = region.top; row <= region.bottom; ++row) {
            Region stretch{row, row - 1, region.left, region.right};
            while (stretch.bottom < region.bottom && m_view.firstFilled(stretch.bottom + 1, region) >= 0)
                ++stretch.bottom;
            row = stretch.bottom + 1;
            captions = captions < 0 && !stretch.isEmpty() ? stretch.top : captions;
            if (firstWideRow(stretch) < 0)
                continue;
            if (header >= 0 && startsTable(stretch, header, last)) {
                regions.push_back(m_view.trimmed({current.top, captions - 1, region.left, region.right}));
                current.top = captions;
                header = -1;
            }
            header = header < 0 ? firstWideRow(stretch) : header;
            for (last = stretch.bottom; m_view.ownValues(last, stretch) < 2;)
                --last;
            captions = -1;
        }
        if (!region.isEmpty())
            regions.push_back(m_view.trimmed(current));
        return regions;
    }

    /// An empty column may also be a margin inside one table.
    bool standsApart(const Region& left, const Region& right) const {
        const int leftTop = firstWideRow(left);
        const int rightTop = firstWideRow(right);
        if (leftTop < 0 || rightTop < 0 || rightTop == right.bottom)
            return false;
        QSet<QString> headings;
        for (int column = left.left; column <= left.right; ++column)
            headings.insert(m_view.text(leftTop, column).toString());
        const QString corner = m_view.text(rightTop, right.left).toString();
        const bool namesRows = m_view.isWords(rightTop + 1, right.left) && m_view.isFilled(right.bottom, right.left);
        const bool hasOwnHeader = !m_view.holdsNumber(rightTop, right);
        const bool hasOwnRows = leftTop != rightTop || left.bottom != right.bottom;
        return (hasOwnHeader && (headings.contains(corner) || isHeadingWord(corner))) ||
               (hasOwnRows && namesRows && m_view.holdsNumber(right.bottom, right)) ||
               (hasOwnHeader && leftTop != rightTop);
    }

    std::vector<Region> cutDown(const Region& region) const {
        std::vector<Region> sides;
        for (const Region& side : m_view.sidesOf(region)) {
            if (sides.empty() || standsApart(sides.back(), side))
                sides.push_back(side);
            else
                sides.back() = {std::min(sides.back().top, side.top), std::max(sides.back().bottom, side.bottom),
                                sides.back().left, side.right};
        }
        return sides;
    }

    const OrientedSheet& m_view;
};

QStringView markOf(const OrientedSheet& view, int row, const Region& columns) {
    // What a formula gives may change, and the mark must not.
    const int first = view.firstFilled(row, columns);
    return view.isFormula(row, first) ? QStringView(u"=") : view.text(row, first);
}

/// `body` runs from the top of the block to its last record.
void markEnds(const OrientedSheet& view, const Region& body, SheetArea& area) {
    const Region whole = view.whole();
    const Region around{body.top, body.bottom, 0, whole.right};
    const bool hasLeft = !view.trimmed({body.top, body.bottom, 0, body.left - 1}).isEmpty();
    const bool hasRight = !view.trimmed({body.top, body.bottom, body.right + 1, whole.right}).isEmpty();
    const Region columns = hasLeft || hasRight ? body : around;
    area.left = columns.left;
    area.right = hasLeft || hasRight ? body.right : -1;
    const bool startsSheet =
        area.leadRows == 0 && view.trimmed({0, body.top - 1, columns.left, columns.right}).isEmpty();
    area.top = startsSheet ? 0 : body.top;
    area.start.text = startsSheet ? QString() : markOf(view, body.top, columns).toString();
    for (int row = 0; row < area.top; ++row)
        area.start.earlier += int{markOf(view, row, columns) == area.start.text};
    int next = body.bottom + 1;
    while (next <= whole.bottom && markOf(view, next, columns).isEmpty())
        ++next;
    area.end.text = markOf(view, next, columns).toString();
    for (int row = area.top + area.leadRows; row < next && !area.end.text.isEmpty(); ++row)
        area.end.earlier += int{markOf(view, row, columns) == area.end.text};
}

/// -1 if there is none.
int rowWithMark(const OrientedSheet& view, const Region& region, const RowMark& mark) {
    int earlier = mark.earlier;
    for (int row = region.top; row <= region.bottom; ++row) {
        if (markOf(view, row, region) == mark.text && earlier-- == 0)
            return row;
    }
    return -1;
}

/// With `isExact`, the region is the designer's own choice.
BlockLayout layoutOf(const OrientedSheet& view, const Region& region, int headerRow, bool isExact) {
    const SheetHeader header = findHeader(view, region, headerRow);
    Region body{header.top, isExact ? region.bottom : lastRecordRow(view, region, header), region.left, region.right};
    BlockLayout layout{.holdsSettings = header.holdsSettings};
    for (int row = region.top; row < header.top; ++row) {
        if (view.ownValues(row, region) == 1 && !startsRemark(markOf(view, row, region)) &&
            markOf(view, row, region).size() <= 40) {
            layout.name = markOf(view, row, region).toString();
            body.top = header.rows == 0 ? row : body.top;
        }
    }
    layout.area = {.headerRows = header.rows, .leadRows = header.firstRecord - body.top};
    markEnds(view, body, layout.area);
    const Region records{header.firstRecord, body.bottom, region.left, region.right};
    bool hasNumber = false;
    for (int row = records.top; row <= records.bottom && !hasNumber; ++row)
        hasNumber = view.holdsNumber(row, records);
    const bool isPreface = header.holdsSettings && records.top == records.bottom;
    const bool hasIds = header.rows > 0 && markOf(view, header.top, region) == u"id";
    layout.isOptional = records.isEmpty() || isPreface ||
                        (!hasNumber && !hasIds && (region.left == region.right || records.top + 2 > records.bottom));
    return layout;
}

BlockLayout layoutOfFound(const Grid& grid, std::size_t sheet, const TableRegion& table, bool hasNeighbours) {
    static const QRegularExpression unchosen(R"(\A(Table|Tabelle|Tableau|Tabla|Таблица|表)_?\d*\z)");
    const OrientedSheet view(grid, sheet, table.isTransposed);
    BlockLayout layout = layoutOf(view, table.region, table.isExact ? table.region.top : guessedHeader, table.isExact);
    layout.area.isTransposed = table.isTransposed;
    layout.isOptional = layout.isOptional && !table.isLive;
    if (!table.name.isEmpty() && !table.name.contains(unchosen))
        layout.name = table.name;
    // With no caption, it goes by its first heading.
    const int corner = view.firstFilled(layout.area.top, table.region);
    if (layout.name.isEmpty() && table.isLive && hasNeighbours && layout.area.headerRows > 0 &&
        view.isWords(layout.area.top, corner) && !view.isFormula(layout.area.top, corner))
        layout.name =
            grid.sheets[sheet].name + u' ' + view.text(layout.area.top, corner).left(30).toString().simplified();
    return layout;
}

std::vector<BlockLayout> blocksOfSheet(const Grid& grid, std::size_t index, const SheetChoice& choice) {
    const OrientedSheet view(grid, index, choice.isTransposed);
    Region region = view.whole();
    if (choice.range) {
        const CellPlace first = view.place(choice.range->first.row, choice.range->first.column);
        const CellPlace last = view.place(choice.range->last.row, choice.range->last.column);
        region = {first.row, std::min(last.row, region.bottom), first.column, std::min(last.column, region.right)};
    }
    int headerRow = choice.headerLine < 0 ? noHeader : guessedHeader;
    for (int row = region.bottom; row >= region.top && choice.headerLine > 0; --row) {
        if ((choice.isTransposed ? row + 1 : grid.lineOf(index, row)) >= choice.headerLine &&
            view.firstFilled(row, region) >= 0)
            headerRow = row;
    }
    region = view.trimmed(region);
    std::vector<BlockLayout> blocks;
    if (region.isEmpty() || (choice.headerLine > 0 && headerRow < 0))
        return blocks;
    if (choice.range || choice.headerLine != 0 || choice.isTransposed) {
        for (const Region& part :
             choice.range || choice.headerLine != 0 ? std::vector{region} : SheetCutter(view).cut(region))
            blocks.emplace_back(layoutOf(view, part, headerRow, choice.range.has_value())).area.isTransposed =
                choice.isTransposed;
        return blocks;
    }
    const std::vector<TableRegion> tables = tableRegions(grid, index, SheetCutter(view).cut(region));
    for (const TableRegion& table : tables)
        blocks.push_back(layoutOfFound(grid, index, table, tables.size() > 1));
    return blocks;
}

} // namespace

Result<std::vector<BlockLayout>> sheetBlocks(const Grid& grid, const QString& ownName, const SheetChoice& choice) {
    std::vector<BlockLayout> all;
    for (std::size_t index = 0; index < grid.sheets.size(); ++index) {
        const GridSheet& sheet = grid.sheets[index];
        if (std::ssize(sheet.rows) * sheet.width > maxSheetArea)
            return tableTooLarge();
        const bool isDatabase = grid.kind == Grid::Kind::Database;
        std::vector<BlockLayout> blocks = isDatabase ? std::vector<BlockLayout>(1) : blocksOfSheet(grid, index, choice);
        const bool hasSeveral = std::ranges::count(blocks, false, &BlockLayout::isOptional) > 1;
        const QString name = sheet.name.isEmpty() ? ownName : sheet.name;
        int number = 0;
        for (BlockLayout& block : blocks) {
            block.area.sheet = sheet.name;
            if (!hasSeveral || block.name.isEmpty())
                block.name = block.isOptional || block.holdsSettings || ++number == 1
                                 ? name
                                 : name + u' ' + QString::number(number);
            all.push_back(block);
        }
    }
    if (!all.empty() && std::ranges::all_of(all, &BlockLayout::isOptional))
        all.back().isOptional = false;
    return all;
}

Region locate(const OrientedSheet& view, const SheetArea& area) {
    const Region whole = view.whole();
    Region region{0, whole.bottom, area.left, area.right < 0 ? whole.right : area.right};
    int top = area.start.text.isEmpty() ? area.top : rowWithMark(view, region, area.start);
    // Columns may have come or gone to the left of it, or its first column may be another now.
    for (int row = 0; top < 0 && area.headerRows > 0 && row <= whole.bottom; ++row) {
        for (int column = 0; top < 0 && column <= whole.right; ++column) {
            if (view.text(row, column) != area.start.text || (area.right >= 0 && column < area.left) ||
                (row != area.top && area.start.earlier > 0))
                continue;
            top = row;
            if (area.right >= 0)
                region = {0, whole.bottom, column, column + area.right - area.left};
        }
    }
    region.top = top < 0 ? area.top : top;
    const int first = region.top + area.leadRows;
    const int end = area.end.text.isEmpty()
                        ? whole.bottom + 1
                        : rowWithMark(view, {first, whole.bottom, region.left, region.right}, area.end);
    // If the row that ended it is gone, it ends at the first gap.
    for (region.bottom = end < 0 ? first - 1 : end - 1; end < 0 && view.firstFilled(region.bottom + 1, region) >= 0;)
        ++region.bottom;
    return region;
}

} // namespace steelyard
