#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/excel/translator.h"

namespace steelyard {

/// Goes through ranges side by side, a stretch at a time.
class Translator::RangeWalk {
public:
    RangeWalk(Translator& translator, const Spread& spread, const MakeItem& make)
        : m_translator(translator),
          m_spread(spread),
          m_make(make),
          m_isAcross(spread.size.column > 1 && (spread.size.row == 1 || spread.isRowByRow)),
          m_variable(translator.freeVariable()) {}

    std::vector<Piece> run() {
        const ScopedValue named(m_translator.m_variables, m_translator.m_variables + QStringList{m_variable});
        // Beyond what any sheet uses, all lines are alike, and nobody counts them.
        int used = m_spread.hasArray ? sheetRows : 1;
        for (const CellArea& area : m_spread.areas) {
            const CellPlace extent = m_translator.book.extentOf(area.sheet);
            used = std::max(used, m_isAcross ? extent.row - area.first.row : extent.column - area.first.column);
        }
        const int lines = m_isAcross ? m_spread.size.row : m_spread.size.column;
        constexpr int fewLines = 100;
        for (m_line = 0; m_line < std::min(lines, std::max(used, fewLines)); ++m_line)
            walkLine();
        return std::move(m_pieces);
    }

private:
    int length() const { return m_isAcross ? m_spread.size.column : m_spread.size.row; }
    int lengthOf(const CellArea& area) const { return m_isAcross ? area.width() : area.height(); }
    CellPlace offsetAt(int index) const { return m_isAcross ? CellPlace{m_line, index} : CellPlace{index, m_line}; }

    std::optional<Item> itemAt(const Cursor& cursor) {
        const ScopedValue there(m_translator.m_cursor, cursor);
        return m_make();
    }

    /// A run of records, if each range has records or void cells there; otherwise a single cell or a void stretch.
    Piece stretchAt(int index) {
        Piece piece{.index = index, .count = m_spread.hasArray ? 1 : length() - index};
        bool isRun = !m_spread.hasArray;
        const ScopedValue there(m_translator.m_cursor, Cursor{offsetAt(index)});
        for (const CellArea& area : m_spread.areas) {
            if (lengthOf(area) == 1 && !area.stretches(m_isAcross))
                continue;
            const SheetCell cell = m_translator.cellIn(area);
            const CellHome found = m_translator.homes.homeOf(cell);
            piece.count = std::min(piece.count, m_translator.homes.lengthOfRun(cell, m_isAcross));
            const bool isAlong = found.kind == CellHome::Kind::InRecord && found.column->runsAcross == m_isAcross;
            isRun = isRun && (found.kind == CellHome::Kind::Void || isAlong);
            if (isAlong && !piece.column) {
                piece.column = found.column;
                piece.first = found.number;
                m_leader = &area;
            } else if (isAlong && !piece.column->table->hasPlaces) {
                isRun = isRun && found.column->table == piece.column->table && found.number == piece.first;
            }
        }
        if (!isRun)
            return {.index = index};
        piece.last = piece.first + piece.count - 1;
        return piece;
    }

    void walkLine() {
        constexpr std::size_t mostPieces = 3000;
        const std::size_t start = m_pieces.size();
        for (int index = 0; index < length();) {
            Piece piece = stretchAt(index);
            const std::optional<Item> item =
                itemAt({offsetAt(index), m_isAcross, piece.column, piece.first, m_variable});
            index += piece.count;
            if (!item)
                continue;
            piece.item = *item;
            Piece* before = m_pieces.size() > start ? &m_pieces.back() : nullptr;
            if (before && piece.column && before->column == piece.column && before->last + 1 == piece.first &&
                before->item.value.text == item->value.text && before->item.condition == item->condition) {
                before->last = piece.last;
                before->count = index - before->index;
            } else {
                m_pieces.push_back(std::move(piece));
            }
            if (m_pieces.size() > mostPieces)
                refuse(Tr::tr("the formula is too large to translate"));
        }
        for (Piece& piece : std::span(m_pieces).subspan(start)) {
            if (piece.column)
                nameRows(piece);
        }
    }

    void nameRows(Piece& piece) {
        const auto moves = [this](CellArea::Moves edge) {
            return m_translator.home.isRepeated && (m_isAcross ? edge.column : edge.row);
        };
        const bool startMoves = piece.index == 0 && moves(m_leader->firstMoves);
        const bool endMoves = piece.index + piece.count == length() && moves(m_leader->lastMoves);
        const HomeTable& table = *piece.column->table;
        const bool reachesEnd = !endMoves && piece.last == table.records.size();
        piece.variable = m_variable;
        if (reachesEnd && !startMoves && piece.first == 1) {
            piece.rows = m_translator.tableText(table);
            return;
        }
        QStringList ends{m_translator.recordText(*piece.column, piece.first, startMoves)};
        if (!reachesEnd)
            ends << m_translator.recordText(*piece.column, piece.last, endMoves);
        piece.rows = Phrase::call("rows", ends, {}).text;
    }

    Translator& m_translator;
    const Spread& m_spread;
    const MakeItem& m_make;
    bool m_isAcross;
    QString m_variable;
    int m_line = 0;
    const CellArea* m_leader = nullptr; ///< The range whose records the runs go through.
    std::vector<Piece> m_pieces;
};

QString Piece::text() const {
    if (!rows.isEmpty())
        return item.value.text + " for " + variable + " in " + rows +
               (item.condition.isEmpty() ? QString() : " if " + item.condition);
    return item.condition.isEmpty() ? item.value.text
                                    : Phrase::call("if", {item.condition, item.value.text, "blank"}, {}).text;
}

void Translator::Spread::add(const CellArea& area) {
    areas.push_back(area);
    size = {std::max(size.row, area.height()), std::max(size.column, area.width())};
}

QString Translator::freeVariable() const {
    for (int number = 1;; ++number) {
        const QString name = number == 1 ? QStringLiteral("r") : u'r' + QString::number(number);
        if (!m_variables.contains(name) && !home.table->ownNames.contains(name) && !homes.isTaken(name))
            return name;
    }
}

void Translator::addSpread(const ExcelNode& node, Spread& spread) {
    const ScopedValue deeper(m_depth, m_depth + 1);
    countStep();
    if (const ExcelNode& meaning = meaningOf(node); &meaning != &node)
        return addSpread(meaning, spread);
    if (node.kind == ExcelKind::Array) {
        const int width = static_cast<int>(node.number);
        spread.hasArray = true;
        spread.size = {std::max(spread.size.row, static_cast<int>(node.children.size()) / width),
                       std::max(spread.size.column, width)};
        return;
    }
    const ExcelFunction* function = node.kind == ExcelKind::Call ? findExcelFunction(node.text) : nullptr;
    if (const std::optional<CellArea> area = function && !mayGiveRange(*function, node) ? std::nullopt : areaOf(node)) {
        // A range that has shrunk to one cell is still a range in the formula's other copies.
        if (!area->isOneCell() || node.cells.isRange)
            spread.add(*area);
        return;
    }
    for (std::size_t i = 0; i < node.children.size() && node.kind != ExcelKind::TablePart; ++i) {
        if (!function || function->takesAt(i) != u'r')
            addSpread(node.children[i], spread);
    }
}

bool Translator::mayGiveRange(const ExcelFunction& function, const ExcelNode& call) {
    const ExcelArguments arguments = call.children;
    if (function.name == u"OFFSET" || function.name == u"INDIRECT")
        return true;
    if (function.name != u"INDEX" || arguments.size() < 2)
        return false;
    const std::optional<CellArea> whole = areaOf(arguments[0]);
    const auto isAll = [](const ExcelNode& it) {
        return it.kind == ExcelKind::Omitted || (it.kind == ExcelKind::Number && it.number == 0);
    };
    return whole && (std::ranges::any_of(arguments.subspan(1), isAll) ||
                     (arguments.size() == 2 && whole->height() > 1 && whole->width() > 1));
}

std::vector<Piece> Translator::pieces(const Spread& spread, const MakeItem& make) {
    return RangeWalk(*this, spread, make).run();
}

Phrase Translator::listOf(const Spread& spread, const std::function<Phrase()>& entry) {
    constexpr int mostBlanks = 2000;
    std::vector<Piece> all = pieces(spread, [&] { return Item{entry()}; });
    while (!all.empty() && !all.back().column &&
           (all.back().item.value.fixed == Data() || all.back().count > mostBlanks))
        all.pop_back();
    QStringList entries;
    ValueKinds kinds = ValueKind::Blank;
    for (const Piece& piece : all) {
        if (!piece.column && entries.size() + piece.count > mostBlanks)
            refuse(Tr::tr("the formula is too large to translate"));
        Piece guarded = piece;
        // One cell's error is no error of the list's.
        if (piece.item.value.may(ValueKind::Error))
            guarded.item.value.text = "if_error(" + piece.item.value.text + ", blank)";
        entries += QStringList(piece.column ? 1 : piece.count, guarded.text());
        kinds |= piece.item.value.kinds;
    }
    return Phrase::call("list", entries, kinds);
}

Phrase Translator::listOf(const CellArea& area) {
    Spread spread{.isRowByRow = true};
    spread.add(area);
    return listOf(spread, [&] { return element(area); });
}

Phrase Translator::listOf(const ExcelNode& node) {
    Spread spread{.isRowByRow = true};
    addSpread(node, spread);
    return listOf(spread, [&] { return value(node); });
}

QStringList cellsAsArguments(const std::vector<CellArea>& areas, const Spreadsheet& book, const CellHomes& homes,
                             const FormulaHome& home) {
    QStringList arguments;
    for (const CellArea& area : areas) {
        Translator translator(book, homes, home);
        Translator::Spread spread;
        spread.add(area);
        const auto held = [&]() -> std::optional<Item> {
            const Result<Phrase> cell = catching([&] { return translator.element(area); });
            return cell && !cell->fixed ? std::optional(Item{*cell}) : std::nullopt;
        };
        const Result<std::vector<Piece>> pieces = catching([&] { return translator.pieces(spread, held); });
        for (const Piece& piece : pieces ? *pieces : std::vector<Piece>())
            arguments << piece.text();
    }
    arguments.removeDuplicates();
    return arguments;
}

} // namespace steelyard
