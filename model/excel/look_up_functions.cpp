#include "model/base/tr.h"
#include "model/excel/translator.h"
#include "model/formula/lexer.h"

namespace steelyard {
namespace {

/// A row or column of cells that is one column of some records, apart from headings and empty cells.
std::optional<Piece> recordsIn(Translator& translator, const CellArea& area) {
    Translator::Spread spread;
    spread.add(area);
    const std::vector<Piece> pieces = translator.pieces(spread, [&]() -> std::optional<Item> {
        const Phrase cell = translator.element(area);
        return cell.fixed && !cell.fixed->isNumber() ? std::nullopt : std::optional(Item{cell});
    });
    return pieces.size() == 1 && pieces.front().column ? std::optional(pieces.front()) : std::nullopt;
}

/// What is looked for, where, and how.
struct Search {
    const ExcelNode* key = nullptr;
    const ExcelNode* keysNode = nullptr; ///< Unless they are cells.
    std::optional<CellArea> keys;
    QString way; ///< Empty for the first exact match.

    QStringList withWay(QStringList arguments) const {
        return way.isEmpty() ? arguments : arguments << quotedText(way);
    }

    /// The record that has the key, if the keys are a column of records.
    std::optional<std::pair<QString, Piece>> row(Translator& translator) const {
        const std::optional<Piece> rows = keys ? recordsIn(translator, *keys) : std::nullopt;
        if (!rows || rows->column->keyField.isEmpty() || (rows->column->keyField == u"id" && !way.isEmpty()))
            return std::nullopt;
        const auto link = translator.linkIn(*key);
        if (link && way.isEmpty() && rows->column->holdsTitles && link->second == rows->column->table &&
            rows->rows == translator.tableText(*link->second))
            return std::pair(link->first, *rows);
        const Phrase sought = translator.value(*key);
        // A key that is written out may be the heading.
        if (sought.fixed && rows->index > 0 &&
            translator.homes.homeOf({keys->sheet, keys->first}).value == sought.fixed)
            return std::nullopt;
        return std::pair(
            Phrase::call("find_row", withWay({rows->rows, quotedText(rows->column->keyField), sought.text}), {}).text,
            *rows);
    }

    Phrase position(Translator& translator) const {
        const auto found = row(translator);
        if (const Piece* rows = found ? &found->second : nullptr;
            rows && rows->column->table->hasPlaces && rows->count == rows->last - rows->first + 1) {
            const int offset = rows->index + 1 - rows->first;
            return {plus(found->first + ".row_number", offset), ValueKind::Number,
                    offset == 0 ? Binds::Whole : Binds::Sum};
        }
        const Phrase list = keys ? translator.listOf(*keys) : translator.listOf(*keysNode);
        const Phrase position =
            Phrase::call("position", withWay({list.text, translator.value(*key).text}), ValueKind::Number);
        const std::optional<Data> known = position.constant();
        return known ? Phrase::of(*known) : position;
    }
};

Search searchIn(Translator& translator, const ExcelNode& key, const ExcelNode& keys, const QString& way) {
    return {&key, &keys, translator.areaOf(keys), way};
}

Search searchOfMatch(Translator& translator, ExcelArguments arguments) {
    const int type = arguments.size() > 2 ? translator.decidedInteger(arguments[2], -1, 1) : 1;
    const QString sorted = type > 0 ? "sorted" : "descending";
    return searchIn(translator, arguments[0], arguments[1], type == 0 ? QString() : sorted);
}

std::optional<Search> searchBehind(Translator& translator, const ExcelNode& node) {
    const ExcelFunction* function = node.kind == ExcelKind::Call ? findExcelFunction(node.text) : nullptr;
    if (!function || function->name != u"MATCH" || node.children.size() < 2)
        return std::nullopt;
    return searchOfMatch(translator, node.children);
}

/// The cell of a row or a column at a position from 1.
Phrase entryOf(Translator& translator, const CellArea& line, const Phrase& position) {
    const int length = std::max(line.height(), line.width());
    if (const std::optional<Data> known = position.constant()) {
        if (known->number() < 1 || known->number() >= length + 1)
            throw Translator::BadReference();
        const int index = static_cast<int>(known->number()) - 1;
        return translator.element(line.width() > 1 ? line.columnAt(index) : line.rowAt(index));
    }
    const Phrase list = translator.listOf(line);
    const CellHome last = translator.homes.homeOf({line.sheet, line.last});
    QStringList arguments{list.text, position.text};
    if (last.kind == CellHome::Kind::Void)
        arguments << QString::number(length);
    return Phrase::call("entry", arguments, list.kinds);
}

bool areAligned(const Piece& a, const Piece& b) {
    return a.column->table == b.column->table && a.first == b.first && a.last == b.last && a.index == b.index;
}

/// The cell of `results` that lies where the key is found.
Phrase resultOf(Translator& translator, const Search& search, const CellArea& results) {
    if (const auto found = search.row(translator)) {
        if (const std::optional<Piece> rows = recordsIn(translator, results); rows && areAligned(*rows, found->second))
            return Translator::cellOf(*rows->column, found->first);
    }
    return entryOf(translator, results, search.position(translator));
}

/// A look-up in a grid whose column is found by its heading, as in a type chart.
std::optional<Phrase> resultUnderHeading(Translator& translator, const Search& search, const CellArea& grid,
                                         const ExcelNode& column) {
    const std::optional<Search> heading = searchBehind(translator, column);
    const auto found = heading && heading->keys && heading->way.isEmpty() ? search.row(translator) : std::nullopt;
    if (!found || heading->keys->height() > 1 || heading->keys->width() > grid.width() ||
        translator.value(*heading->key).fixed)
        return std::nullopt;
    ValueKinds kinds;
    const int used = translator.book.extentOf(heading->keys->sheet).column - heading->keys->first.column;
    for (int index = 0; index < std::min(heading->keys->width(), used); ++index) {
        const CellHome title = translator.homes.homeOf({heading->keys->sheet, heading->keys->columnAt(index).first});
        const std::optional<Piece> rows = recordsIn(translator, grid.columnAt(index));
        if (title.kind == CellHome::Kind::Void || (rows && rows->column == found->second.column))
            continue;
        if (!rows || !areAligned(*rows, found->second) || !rows->column->before.isEmpty() ||
            title.value != Data(rows->column->title))
            return std::nullopt;
        kinds |= rows->column->kinds;
    }
    return Phrase::call("column", {found->first, translator.value(*heading->key).text}, kinds);
}

int lineNumber(Translator& translator, const ExcelNode& node, const CellArea& area, bool isColumn) {
    const CellPlace extent = translator.book.extentOf(area.sheet);
    const int size = isColumn ? area.width() : area.height();
    const int used = isColumn ? extent.column - area.first.column : extent.row - area.first.row;
    const int number = translator.decidedInteger(node, 1, std::min(size, used));
    if (number < 1 || number > size)
        throw Translator::BadReference();
    return number;
}

/// One column, or one row, of an array that is written out.
ExcelNode lineOfArray(const ExcelNode& array, int number, bool isColumn) {
    const int width = static_cast<int>(array.number);
    ExcelNode line{.kind = ExcelKind::Array, .number = 1};
    for (int i = 0; i < std::ssize(array.children); ++i) {
        if ((isColumn ? i % width : i / width) == number - 1)
            line.children.push_back(array.children[i]);
    }
    if (line.children.empty())
        throw Translator::BadReference();
    return line;
}

Phrase resultOf(Translator& translator, const Search& search, const ExcelNode& results) {
    if (const std::optional<CellArea> area = translator.areaOf(results)) {
        // Of a wider range, each cell of an array formula has its own column.
        const CellPlace offset = translator.home.offset.value_or(CellPlace());
        if (area->width() == 1 || area->height() == 1)
            return resultOf(translator, search, *area);
        const bool isAcross = search.keys && search.keys->height() == 1;
        return resultOf(translator, search, isAcross ? area->rowAt(offset.row) : area->columnAt(offset.column));
    }
    const Phrase list = translator.listOf(results);
    return Phrase::call("entry", {list.text, search.position(translator).text}, list.kinds);
}

Phrase lookUpInGrid(Translator& translator, ExcelArguments arguments, bool isVertical) {
    const bool isSorted = arguments.size() < 4 || translator.decidedInteger(arguments[3], 0, 1) != 0;
    const QString way = isSorted ? "sorted" : QString();
    if (const ExcelNode& array = translator.meaningOf(arguments[1]); array.kind == ExcelKind::Array) {
        const ExcelNode keys = lineOfArray(array, 1, isVertical);
        return resultOf(translator, searchIn(translator, arguments[0], keys, way),
                        lineOfArray(array, translator.decidedInteger(arguments[2], 1, 0), isVertical));
    }
    const CellArea grid = translator.requiredArea(arguments[1]);
    const Search search{arguments.data(), nullptr, isVertical ? grid.columnAt(0) : grid.rowAt(0), way};
    if (std::optional<Phrase> result =
            isVertical ? resultUnderHeading(translator, search, grid, arguments[2]) : std::nullopt)
        return std::move(*result);
    const int index = lineNumber(translator, arguments[2], grid, isVertical) - 1;
    return resultOf(translator, search, isVertical ? grid.columnAt(index) : grid.rowAt(index));
}

Phrase translateLookUp(Translator& translator, ExcelArguments arguments) {
    if (arguments.size() == 3)
        return resultOf(translator, searchIn(translator, arguments[0], arguments[1], "sorted"), arguments[2]);
    const CellArea grid = translator.requiredArea(arguments[1]);
    const bool isWide = grid.width() > grid.height();
    return resultOf(translator, {arguments.data(), nullptr, isWide ? grid.rowAt(0) : grid.columnAt(0), "sorted"},
                    isWide ? grid.rowAt(grid.height() - 1) : grid.columnAt(grid.width() - 1));
}

/// `modes` are the arguments that say how to match, and from which end.
Search searchByModes(Translator& translator, ExcelArguments arguments, std::size_t modes) {
    const int match = isGiven(arguments, modes) ? translator.decidedInteger(arguments[modes], -1, 2) : 0;
    const int order = isGiven(arguments, modes + 1) ? translator.decidedInteger(arguments[modes + 1], 1, 0) : 1;
    QString way = order == -1 ? "last" : QString();
    if (match == -1 || match == 1)
        way = match < 0 ? "below" : "above";
    return searchIn(translator, arguments[0], arguments[1], way);
}

Phrase translateXLookUp(Translator& translator, ExcelArguments arguments) {
    const Search search = searchByModes(translator, arguments, 4);
    const ExcelNode& results = arguments[2];
    const bool isTwoWay = results.kind == ExcelKind::Call && results.text == u"XLOOKUP" && results.children.size() > 2;
    Phrase result;
    if (isTwoWay) {
        // The inner one picks a whole row or column, so the two are an INDEX by two positions.
        const Search inner = searchByModes(translator, results.children, 4);
        const CellArea grid = translator.requiredArea(results.children[2]);
        const bool picksColumn = inner.keys && inner.keys->height() == 1;
        const int lines = picksColumn ? grid.width() : grid.height();
        QStringList parts{inner.position(translator).text};
        for (int index = 0; index < std::min(lines, manyArguments); ++index) {
            const Phrase one = resultOf(translator, search, picksColumn ? grid.columnAt(index) : grid.rowAt(index));
            parts << one.text;
            result.kinds |= one.kinds;
        }
        result = Phrase::call("choose", parts, result.kinds);
    } else {
        result = resultOf(translator, search, results);
    }
    if (!isGiven(arguments, 3))
        return result;
    const Phrase otherwise = translator.value(arguments[3]);
    return Phrase::call("if_missing", {result.text, otherwise.text}, result.kinds | otherwise.kinds);
}

Phrase translateIndex(Translator& translator, ExcelArguments arguments) {
    std::optional<CellArea> area = translator.areaOf(arguments[0]);
    if (!area) {
        const ExcelNode& array = translator.meaningOf(arguments[0]);
        const bool hasColumn = array.kind == ExcelKind::Array && isGiven(arguments, 2);
        const Phrase list =
            hasColumn ? translator.listOf(lineOfArray(
                            array, translator.decidedInteger(arguments[2], 1, static_cast<int>(array.number)), true))
                      : translator.listOf(array);
        return Phrase::call("entry", {list.text, translator.number(arguments[1]).text}, list.kinds);
    }
    const auto isAll = [&](std::size_t index) {
        return !isGiven(arguments, index) ||
               (arguments[index].kind == ExcelKind::Number && arguments[index].number == 0);
    };
    const bool isRow = area->height() == 1 && area->width() > 1;
    const std::size_t along = isRow && arguments.size() > 2 ? 2 : 1;
    if (isAll(along) || (!isRow && area->width() > 1 && isAll(2))) {
        ExcelNode call{ExcelKind::Call, "INDEX"};
        call.children.assign(arguments.begin(), arguments.end());
        return translator.element(translator.requiredArea(call));
    }
    const std::optional<Search> search = searchBehind(translator, arguments[along]);
    if (!isRow && !isAll(2)) {
        if (std::optional<Phrase> result =
                search ? resultUnderHeading(translator, *search, *area, arguments[2]) : std::nullopt)
            return std::move(*result);
        // With a fixed row, it is the row that is searched.
        if (const Phrase row = translator.number(arguments[1]); !search && row.fixed && row.fixed->number() >= 1)
            return entryOf(translator, area->rowAt(lineNumber(translator, arguments[1], *area, false) - 1),
                           translator.number(arguments[2]));
        area = area->columnAt(lineNumber(translator, arguments[2], *area, true) - 1);
    }
    return search ? resultOf(translator, *search, *area)
                  : entryOf(translator, *area, translator.number(arguments[along]));
}

ExcelFunction givingCells(const QString& name, int fewest, int most, const QString& takes) {
    return {name, fewest, most, takes, [name](Translator& translator, ExcelArguments arguments) {
                ExcelNode call{ExcelKind::Call, name};
                call.children.assign(arguments.begin(), arguments.end());
                return translator.element(translator.requiredArea(call));
            }};
}

Phrase translateOffset(Translator& translator, ExcelArguments arguments) {
    const CellArea start = translator.requiredArea(arguments[0]);
    const Phrase down = translator.number(arguments[1]);
    if (arguments.size() > 3 || !start.isOneCell() || down.constant())
        return givingCells("OFFSET", 3, 5, "rnn").translate(translator, arguments);
    const CellPlace extent = translator.book.extentOf(start.sheet);
    CellArea column =
        start.columnAt(translator.decidedInteger(arguments[2], 0, extent.column - start.first.column - 1));
    if (column.first.column < 0)
        throw Translator::BadReference();
    const Phrase line = translator.lineOf(start, false);
    column = {column.sheet, CellPlace{0, column.first.column}, CellPlace{sheetRows - 1, column.first.column}};
    return entryOf(translator, column, Translator::arithmetic("+", line, down));
}

ExcelFunction ownLine(const QString& name, bool isColumn) {
    return {name, 0, 1, "v", [isColumn](Translator& translator, ExcelArguments arguments) {
                const FormulaHome& home = translator.home;
                const CellPlace offset = home.offset.value_or(CellPlace());
                const CellPlace own{home.cell.place.row + offset.row, home.cell.place.column + offset.column};
                return translator.lineOf(arguments.empty()
                                             ? CellArea{home.cell.sheet, own, own, {true, true}, {true, true}}
                                             : translator.requiredArea(arguments[0]),
                                         isColumn);
            }};
}

ExcelFunction lineCount(const QString& name, bool isColumn) {
    return {name, 1, 1, "r", [isColumn](Translator& translator, ExcelArguments arguments) {
                const CellArea area = translator.requiredArea(arguments[0]);
                const int count = isColumn ? area.width() : area.height();
                const FormulaHome& home = translator.home;
                const bool grows = isColumn ? area.lastMoves.column : area.lastMoves.row;
                if (!area.stretches(isColumn) || !grows || !home.isRepeated || !home.table->hasPlaces ||
                    home.runsAcross != isColumn)
                    return Phrase::of(count);
                return Phrase{plus("row_number", count - home.number), ValueKind::Number, Binds::Sum};
            }};
}

} // namespace

std::vector<ExcelFunction> lookUpFunctions() {
    using Call = ExcelArguments;
    return {
        {"VLOOKUP", 3, 4, "vrnn", [](Translator& it, Call arguments) { return lookUpInGrid(it, arguments, true); }},
        {"HLOOKUP", 3, 4, "vrnn", [](Translator& it, Call arguments) { return lookUpInGrid(it, arguments, false); }},
        {"LOOKUP", 2, 3, "vrr", translateLookUp},
        {"XLOOKUP", 3, 6, "vrrvnn", translateXLookUp},
        {"MATCH", 2, 3, "vrn",
         [](Translator& it, Call arguments) { return searchOfMatch(it, arguments).position(it); }},
        {"XMATCH", 2, 4, "vrnn",
         [](Translator& it, Call arguments) { return searchByModes(it, arguments, 2).position(it); }},
        {"INDEX", 2, 3, "rnn", translateIndex},
        {"OFFSET", 3, 5, "rnn", translateOffset},
        givingCells("INDIRECT", 1, 2, "v"),
        ownLine("ROW", false),
        ownLine("COLUMN", true),
        lineCount("ROWS", false),
        lineCount("COLUMNS", true),
    };
}

} // namespace steelyard
