#include "model/base/number_text.h"
#include "model/base/scoped_value.h"
#include "model/excel/spreadsheet.h"

#include <QHash>

#include <span>

namespace steelyard {
namespace {

constexpr std::size_t mostPossibleValues = 64;

class ValueGuesser {
public:
    explicit ValueGuesser(const Spreadsheet& book) : m_book(book) {}

    std::vector<Data> valuesOf(const ExcelNode& node, SheetCell from) {
        constexpr int deepest = 40;
        constexpr int mostSteps = 2000;
        const ScopedValue deeper(m_depth, m_depth + 1);
        if (m_depth > deepest || ++m_steps > mostSteps)
            return {};
        if (node.kind == ExcelKind::Text)
            return {node.text};
        if (node.kind == ExcelKind::Number)
            return {Data::fromNumber(node.number)};
        if (node.kind == ExcelKind::Call)
            return ofCall(node, from);
        if (node.kind == ExcelKind::Operator && node.text != u":")
            return combined(node.children, node.text, from);
        const std::optional<CellArea> area = namedArea(m_book, node, from);
        if (!area || !area->isOneCell())
            return {};
        const SheetCell cell{area->sheet, area->first};
        std::vector<Data> values{m_book.savedValueAt(cell)};
        if (const ExcelNode* formula = m_book.formulaAt(cell))
            add(values, valuesOf(*formula, cell));
        return values;
    }

private:
    static void add(std::vector<Data>& values, const std::vector<Data>& more) {
        for (const Data& value : more) {
            if (values.size() < mostPossibleValues && std::ranges::count(values, value) == 0)
                values.push_back(value);
        }
    }

    static QString textOf(const Data& value) { return value.isNumber() ? numberText(value.number()) : value.text(); }

    std::vector<Data> combined(std::span<const ExcelNode> parts, const QString& sign, SheetCell from) {
        std::vector<Data> values = parts.empty() ? std::vector<Data>() : valuesOf(parts.front(), from);
        for (const ExcelNode& part : parts.subspan(std::min<std::size_t>(parts.size(), 1))) {
            const std::vector<Data> rights = valuesOf(part, from);
            for (const Data& left : std::exchange(values, {})) {
                for (const Data& right : rights) {
                    if (sign == u"&")
                        add(values, {(textOf(left) + textOf(right)).left(300)});
                    else if (sign == u"+" || sign == u"-")
                        add(values, {Data::fromNumber(left.number() + (sign == u"+" ? 1 : -1) * right.number())});
                    else if (sign == u"*")
                        add(values, {Data::fromNumber(left.number() * right.number())});
                }
            }
        }
        return values;
    }

    std::vector<Data> inArea(const CellArea& area) const {
        constexpr int mostCells = 5000;
        const CellPlace extent = m_book.extentOf(area.sheet);
        std::vector<Data> values;
        int cells = 0;
        for (int row = area.first.row; row <= std::min(area.last.row, extent.row - 1); ++row) {
            for (int column = area.first.column; column <= std::min(area.last.column, extent.column - 1); ++column) {
                if (++cells > mostCells)
                    return values;
                if (const Data value = m_book.savedValueAt({area.sheet, CellPlace{row, column}}); !value.isEmpty())
                    add(values, {value});
            }
        }
        return values;
    }

    std::vector<Data> ofCall(const ExcelNode& call, SheetCell from) {
        const std::span<const ExcelNode> parts = call.children;
        if (call.text == u"CONCATENATE" || call.text == u"CONCAT")
            return combined(parts, "&", from);
        if ((call.text == u"ROW" || call.text == u"COLUMN") && parts.empty())
            return {1 + (call.text == u"ROW" ? from.place.row : from.place.column)};
        static const QHash<QString, std::size_t> firstOutcome{{"IF", 1}, {"CHOOSE", 1}, {"IFERROR", 0}, {"IFNA", 0}};
        std::vector<Data> values;
        for (std::size_t i = firstOutcome.value(call.text, parts.size()); i < parts.size(); ++i)
            add(values, valuesOf(parts[i], from));
        static const QHash<QString, std::size_t> results{{"INDEX", 0}, {"VLOOKUP", 1}, {"XLOOKUP", 2}};
        const std::size_t range = results.value(call.text, parts.size());
        std::optional<CellArea> area = range < parts.size() ? namedArea(m_book, parts[range], from) : std::nullopt;
        if (area && call.text != u"XLOOKUP" && parts.size() > 2 && parts[2].number >= 1 &&
            parts[2].number <= area->width())
            area = area->columnAt(static_cast<int>(parts[2].number) - 1);
        return area ? inArea(*area) : values;
    }

    const Spreadsheet& m_book;
    int m_depth = 0;
    int m_steps = 0;
};

/// The range of a VLOOKUP or an INDEX that names its column outright, and so leaves the others unread.
std::optional<CellArea> gridWithFixedColumn(const Spreadsheet& book, const ExcelNode& call, SheetCell from) {
    const std::vector<ExcelNode>& parts = call.children;
    if (call.kind != ExcelKind::Call || (call.text != u"VLOOKUP" && call.text != u"INDEX") || parts.size() < 3 ||
        parts[2].kind != ExcelKind::Number || (parts.size() > 3 && parts[3].kind == ExcelKind::Cells))
        return std::nullopt;
    const std::optional<CellArea> grid = namedArea(book, parts[call.text == u"VLOOKUP" ? 1 : 0], from);
    return grid && parts[2].number >= 1 && parts[2].number <= grid->width() ? grid : std::nullopt;
}

void addAreasRead(const Spreadsheet& book, const ExcelNode& node, SheetCell from, int namesLeft,
                  std::vector<CellArea>& areas) {
    if (const std::optional<CellArea> area = namedArea(book, node, from))
        return areas.push_back(*area);
    if (node.kind == ExcelKind::Name && namesLeft > 0) {
        if (const ExcelNode* meaning = book.definedName(node.text, from.sheet); meaning && areas.size() < 1000)
            addAreasRead(book, *meaning, from, namesLeft - 1, areas);
    }
    if (const std::optional<CellArea> grid = gridWithFixedColumn(book, node, from)) {
        const bool isLookUp = node.text == u"VLOOKUP";
        areas.push_back(grid->columnAt(static_cast<int>(node.children[2].number) - 1));
        if (isLookUp)
            areas.push_back(grid->columnAt(0));
        return addAreasRead(book, node.children[isLookUp ? 0 : 1], from, namesLeft, areas);
    }
    const std::size_t before = areas.size();
    for (const ExcelNode& part : node.kind == ExcelKind::TablePart ? std::span<const ExcelNode>() : node.children)
        addAreasRead(book, part, from, namesLeft, areas);
    if (node.kind != ExcelKind::Call || node.children.empty())
        return;
    if (node.text == u"INDIRECT") {
        for (const Data& address : possibleValues(book, node.children.front(), from)) {
            if (const std::optional<CellArea> area = addressedArea(book, address.text(), from))
                areas.push_back(*area);
        }
    } else if (node.text == u"OFFSET" && areas.size() > before && node.children.size() > 2) {
        // Where it lands is not known, so it may be anywhere along the ways that it moves.
        const auto moves = [&node](std::size_t by, std::size_t size) {
            return node.children[by].kind != ExcelKind::Number || node.children[by].number != 0 ||
                   size < node.children.size();
        };
        CellArea reach = areas[before];
        if (moves(1, 3))
            std::tie(reach.first.row, reach.last.row) = std::pair(0, sheetRows - 1);
        if (moves(2, 4))
            std::tie(reach.first.column, reach.last.column) = std::pair(0, sheetColumns - 1);
        areas.push_back(reach);
    }
}

} // namespace

std::vector<Data> possibleValues(const Spreadsheet& book, const ExcelNode& node, SheetCell from) {
    return ValueGuesser(book).valuesOf(node, from);
}

std::vector<CellArea> areasRead(const Spreadsheet& book, const ExcelNode& node, SheetCell from) {
    constexpr int deepestNames = 4;
    std::vector<CellArea> areas;
    addAreasRead(book, node, from, deepestNames, areas);
    return areas;
}

} // namespace steelyard
