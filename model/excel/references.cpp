#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/excel/translator.h"
#include "model/formula/lexer.h"
#include "model/formula/sheet_values.h"

namespace steelyard {
namespace {

/// A range, or a choice between ranges.
bool givesRange(const Spreadsheet& book, const ExcelNode& node, SheetCell from) {
    if (node.kind == ExcelKind::Call)
        return (node.text == u"IF" || node.text == u"CHOOSE") && node.children.size() > 2 &&
               std::ranges::all_of(std::span(node.children).subspan(1),
                                   [&](const ExcelNode& it) { return givesRange(book, it, from); });
    const std::optional<CellArea> area = namedArea(book, node, from);
    return area && !area->isOneCell();
}

} // namespace

std::optional<CellArea> Translator::areaOf(const ExcelNode& node) {
    const ScopedValue deeper(m_depth, m_depth + 1);
    countStep();
    if (const ExcelNode& meaning = meaningOf(node); &meaning != &node)
        return areaOf(meaning);
    if (node.kind == ExcelKind::Call)
        return areaOfCall(node);
    if (node.kind != ExcelKind::Operator || node.text != u":")
        return node.kind == ExcelKind::Name && homes.typedName(node.text) ? std::nullopt
                                                                          : namedArea(book, node, home.cell);
    CellArea area = requiredArea(node.children[0]);
    const CellArea other = requiredArea(node.children[1]);
    area.first = {std::min(area.first.row, other.first.row), std::min(area.first.column, other.first.column)};
    area.last = {std::max(area.last.row, other.last.row), std::max(area.last.column, other.last.column)};
    area.lastMoves = other.lastMoves;
    return area;
}

CellArea Translator::requiredArea(const ExcelNode& node) {
    if (const std::optional<CellArea> area = areaOf(node))
        return *area;
    if (meaningOf(node).kind == ExcelKind::Error)
        throw BadReference();
    if (node.kind == ExcelKind::Cells)
        refuse(Tr::tr("it reads another workbook"));
    if (node.kind == ExcelKind::Name && !homes.typedName(node.text))
        refuse(unknownNameCause(node.text));
    if (node.kind == ExcelKind::TablePart && !node.text.isEmpty() && !node.children.empty())
        refuse(unknownMemberCause(node.text, node.children.back().text));
    refuse(Tr::tr("a range is needed here; write a table's column as Table[Column]"));
}

QString Translator::decidedText(const ExcelNode& node) {
    const bool isJoined = (node.kind == ExcelKind::Operator && node.text == u"&") ||
                          (node.kind == ExcelKind::Call && (node.text == u"CONCATENATE" || node.text == u"CONCAT"));
    if (!isJoined) {
        const Data value = decided(node);
        return value.isNumber() ? sheetText(value.number()) : value.text();
    }
    QString text;
    for (const ExcelNode& part : node.children)
        text += decidedText(part);
    return text;
}

CellArea Translator::indexedArea(ExcelArguments arguments) {
    CellArea area = requiredArea(arguments[0]);
    const CellPlace extent = book.extentOf(area.sheet);
    // A lone number counts along a single row.
    const bool countsColumns = arguments.size() == 2 && area.height() == 1;
    for (std::size_t i = 1; i < std::min<std::size_t>(arguments.size(), 3); ++i) {
        const bool isColumn = i == 2 || countsColumns;
        const int size = isColumn ? area.width() : area.height();
        const int used = isColumn ? extent.column - area.first.column : extent.row - area.first.row;
        const int number = isGiven(arguments, i) ? decidedInteger(arguments[i], 1, std::min(size, used)) : 0;
        if (number < 0 || number > size)
            throw BadReference();
        if (number > 0)
            area = isColumn ? area.columnAt(number - 1) : area.rowAt(number - 1);
    }
    return area;
}

CellArea Translator::offsetArea(ExcelArguments arguments) {
    CellArea area = requiredArea(arguments[0]);
    const CellPlace extent = book.extentOf(area.sheet);
    const auto given = [&](std::size_t index, int least, int most, int usual) {
        return isGiven(arguments, index) ? decidedInteger(arguments[index], least, most) : usual;
    };
    const CellPlace first{area.first.row + given(1, 0, extent.row - area.first.row - 1, 0),
                          area.first.column + given(2, 0, extent.column - area.first.column - 1, 0)};
    const int height = given(3, 1, extent.row - first.row, area.height());
    const int width = given(4, 1, extent.column - first.column, area.width());
    if (first.row < 0 || first.column < 0 || height < 1 || width < 1)
        throw BadReference();
    area.first = first;
    area.last = {first.row + height - 1, first.column + width - 1};
    return area;
}

std::optional<CellArea> Translator::areaOfCall(const ExcelNode& call) {
    const ExcelArguments arguments = call.children;
    const ExcelFunction* function = findExcelFunction(call.text);
    if (!function || std::ssize(arguments) < function->fewest || homes.isNamedFormula(call.spelling))
        return std::nullopt;
    if (function->name == u"INDEX")
        return areaOf(arguments[0]) ? std::optional(indexedArea(arguments)) : std::nullopt;
    if (function->name == u"OFFSET")
        return offsetArea(arguments);
    if (function->name == u"INDIRECT") {
        if (isGiven(arguments, 1) && decidedInteger(arguments[1], 1, 0) == 0)
            refuse(Tr::tr("the cells that it reads are not known beforehand"));
        if (const std::optional<CellArea> area = addressedArea(book, decidedText(arguments[0]), home.cell))
            return area;
        throw BadReference();
    }
    const bool picksRange = givesRange(book, call, home.cell);
    Spread condition;
    if (picksRange)
        addSpread(arguments[0], condition);
    if (!picksRange || condition.isMany())
        return std::nullopt;
    if (function->name == u"IF")
        return areaOf(arguments[decided(arguments[0], {true, false}) == Data(false) ? 2 : 1]);
    const int most = static_cast<int>(arguments.size()) - 1;
    if (function->name == u"CHOOSE")
        return areaOf(arguments[std::clamp(decidedInteger(arguments[0], 1, most), 1, most)]);
    return std::nullopt;
}

SheetCell Translator::cellIn(const CellArea& area) const {
    const CellPlace own = home.cell.place;
    const CellPlace offset =
        m_cursor ? m_cursor->offset
                 : home.offset.value_or(CellPlace{own.row - area.first.row, own.column - area.first.column});
    const SheetCell cell{area.sheet, CellPlace{area.first.row + (area.height() == 1 ? 0 : offset.row),
                                               area.first.column + (area.width() == 1 ? 0 : offset.column)}};
    if (!area.contains(cell))
        refuse(Tr::tr("a single value is needed here, not a range"));
    return cell;
}

QString Translator::tableText(const HomeTable& table) const {
    const bool isHidden = table.isHidden || home.table->ownNames.contains(table.id);
    return isHidden ? "table(" + quotedText(table.id) + u')' : table.id;
}

QString Translator::recordText(const HomeColumn& column, int number, bool moves) const {
    const HomeTable& table = *column.table;
    const bool isOwnTable = &table == home.table && home.number > 0;
    const int step = number - home.number;
    if (isOwnTable && step == 0 && (moves || !home.isRepeated))
        return QStringLiteral("this");
    if (moves && home.number > 0 && home.table->hasPlaces && column.runsAcross == home.runsAcross) {
        if (isOwnTable && std::abs(step) == 1)
            return step < 0 ? QStringLiteral("above") : QStringLiteral("below");
        if (home.isRepeated)
            return "row(" + tableText(table) + ", " + plus("row_number", step) + u')';
    }
    return number <= table.records.size() ? tableText(table) + memberText(table.records[number - 1]) : QString();
}

Phrase Translator::cellOf(const HomeColumn& column, const QString& record) {
    return {column.before + (record == u"this" ? column.bare : record + column.member) + column.after, column.kinds};
}

Phrase Translator::element(const CellArea& area) {
    const CellHome found = homes.homeOf(cellIn(area));
    if (found.kind == CellHome::Kind::Nowhere)
        refuse(Tr::tr("it reads %1, which is not imported").arg(cellIn(area).place.name()));
    if (found.kind == CellHome::Kind::Constant) {
        const bool isBare = isBareName(found.constant) && !home.table->ownNames.contains(found.constant);
        const QString name = isBare ? found.constant : "constants" + memberText(found.constant);
        return {found.kinds.testFlag(ValueKind::Blank) ? "default(" + name + ", blank)" : name, found.kinds};
    }
    if (!found.column)
        return Phrase::of(found.value);
    const HomeColumn& column = *found.column;
    const bool isLong = (column.runsAcross ? area.width() : area.height()) > 1 || area.stretches(column.runsAcross);
    const bool isWalked = m_cursor && isLong;
    if (isWalked && found.kind == CellHome::Kind::Void)
        return Phrase::of({});
    if (isWalked && m_cursor->column && m_cursor->isAcross == column.runsAcross) {
        const int step = found.number - m_cursor->number;
        if (step == 0 && column.table == m_cursor->column->table)
            return cellOf(column, m_cursor->variable);
        return cellOf(column,
                      "row(" + tableText(*column.table) + ", " + plus(m_cursor->variable + ".row_number", step) + u')');
    }
    const bool moves = column.runsAcross ? area.firstMoves.column : area.firstMoves.row;
    const QString record = recordText(column, found.number, moves || (isLong && !m_cursor));
    Phrase phrase = record.isEmpty() ? Phrase::of({}) : cellOf(column, record);
    // Past its table's ends, a row is blank.
    if (record.startsWith(u"row(") || record == u"above" || record == u"below")
        phrase.kinds |= ValueKind::Blank;
    return phrase;
}

Phrase Translator::lineOf(const CellArea& area, bool isColumn) {
    const SheetCell cell = m_cursor || home.offset ? cellIn(area) : SheetCell{area.sheet, area.first};
    const int line = 1 + (isColumn ? cell.place.column : cell.place.row);
    const bool isWalked =
        m_cursor && m_cursor->column && m_cursor->isAcross == isColumn && (isColumn ? area.width() : area.height()) > 1;
    if (isWalked)
        return {plus(m_cursor->variable + ".row_number", line - m_cursor->number), ValueKind::Number, Binds::Sum};
    const bool moves = isColumn ? area.firstMoves.column : area.firstMoves.row;
    if (moves && home.isRepeated && home.table->hasPlaces && home.runsAcross == isColumn)
        return {plus("row_number", line - home.number), ValueKind::Number,
                line == home.number ? Binds::Whole : Binds::Sum};
    return Phrase::of(line);
}

std::optional<std::pair<QString, const HomeTable*>> Translator::linkIn(const ExcelNode& node) {
    const std::optional<CellArea> area = namedArea(book, node, home.cell);
    const CellHome found = area && area->isOneCell() ? homes.homeOf({area->sheet, area->first}) : CellHome();
    if (found.kind != CellHome::Kind::InRecord || !found.column->linksTo || found.column->table != home.table ||
        found.number != home.number)
        return std::nullopt;
    return std::pair(found.column->bare + found.column->linkSuffix, found.column->linksTo);
}

} // namespace steelyard
