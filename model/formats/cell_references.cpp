#include "model/formats/cell_references.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

std::optional<CellReference::Corner> cornerOf(QString name) {
    const bool hasColumn = std::ranges::any_of(name, [](QChar c) { return c.isLetter(); });
    const bool hasRow = name.back().isDigit();
    const bool fixesColumn = hasColumn && name.startsWith(u'$');
    const bool fixesRow = name.lastIndexOf(u'$') >= (hasColumn ? 1 : 0);
    const std::optional<CellPlace> place =
        parseCellPlace((hasColumn ? "" : "A") + name.remove(u'$') + (hasRow ? "" : "1"));
    if (!place)
        return std::nullopt;
    return CellReference::Corner{{hasRow ? place->row : -1, hasColumn ? place->column : -1}, fixesRow, fixesColumn};
}

QString cornerText(const CellReference::Corner& corner) {
    const QString column = (corner.fixesColumn ? "$" : "") + columnLetters(corner.place.column);
    const QString row = (corner.fixesRow ? "$" : "") + QString::number(corner.place.row + 1);
    return column + (corner.place.row < 0 ? QString() : row);
}

} // namespace

QString withReferences(const QString& formula, const std::function<void(CellReference&)>& change) {
    // Text in quotes, the columns of tables, and other workbooks are matched only to be passed over.
    static const QRegularExpression reference(
        R"("(?:[^"]|"")*+"|\[[^\]]*\](?:[\w.]*![$\w:]+)?|(?<![\w.$])(?:('(?:[^']|'')++'|[\w.]+)!)?)"
        R"((?|(\$?[A-Z]{1,3}\$?\d{1,7})(?::(\$?[A-Z]{1,3}\$?\d{1,7}))?|(\$?[A-Z]{1,3}):(\$?[A-Z]{1,3})|(\$?\d{1,7}):(\$?\d{1,7})))"
        R"((?![\w(\[!]))",
        QRegularExpression::UseUnicodePropertiesOption);
    Splices splices;
    for (const QRegularExpressionMatch& match : reference.globalMatch(formula)) {
        const bool isRange = match.capturedLength(3) > 0;
        const auto first = match.capturedLength(2) > 0 ? cornerOf(match.captured(2)) : std::nullopt;
        const auto last = isRange ? cornerOf(match.captured(3)) : first;
        if (!first || !last)
            continue;
        const QString sheet = match.captured(1);
        CellReference found{sheet.startsWith(u'\'') ? sheet.sliced(1).chopped(1).replace("''", "'") : sheet, *first,
                            *last, isRange};
        change(found);
        splices.push_back({match.capturedStart(2), match.capturedEnd(),
                           cornerText(found.first) + (isRange ? u':' + cornerText(found.last) : QString())});
    }
    return withSplices(formula, std::move(splices));
}

QString copiedFormula(const QString& formula, int rows, int columns) {
    return withReferences(formula, [=](CellReference& reference) {
        for (CellReference::Corner* corner : {&reference.first, &reference.last}) {
            if (!corner->fixesRow && corner->place.row >= 0)
                corner->place.row = std::max(corner->place.row + rows, 0);
            if (!corner->fixesColumn && corner->place.column >= 0)
                corner->place.column = std::max(corner->place.column + columns, 0);
        }
    });
}

RowShift::RowShift(const SheetEdits& edits) : m_removed(edits.removedRows.begin(), edits.removedRows.end()) {
    for (const NewGridRow& row : edits.addedRows)
        m_added.push_back(row.after);
    std::ranges::sort(m_added);
}

int RowShift::rowFor(int row) const {
    return row + static_cast<int>((std::ranges::lower_bound(m_added, row) - m_added.begin()) -
                                  (std::ranges::lower_bound(m_removed, row) - m_removed.begin()));
}

int RowShift::addedAfter(int row) const {
    return static_cast<int>(std::ranges::equal_range(m_added, row).size());
}

bool RowShift::shift(CellReference& reference, bool grows) const {
    int& first = reference.first.place.row;
    int& last = reference.last.place.row;
    if (first < 0 || first > last)
        return true;
    const int end = rowFor(last) - int{removes(last)} + (grows && first < last ? addedAfter(last) : 0);
    first = rowFor(first);
    last = std::max(end, first);
    return end >= first;
}

} // namespace steelyard
