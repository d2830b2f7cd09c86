#include "model/import/oriented_sheet.h"

#include "model/import/cell_reading.h"

#include <QRegularExpression>

namespace steelyard {

Region OrientedSheet::whole() const {
    const CellPlace size = place(static_cast<int>(m_sheet.rows.size()), m_sheet.width);
    return {0, size.row - 1, 0, size.column - 1};
}

QStringView OrientedSheet::text(int row, int column) const {
    const GridCell* found = cell(row, column);
    return found ? m_grid.textOf(found->value) : QStringView();
}

bool OrientedSheet::isFilled(int row, int column) const {
    const GridCell* found = cell(row, column);
    if (!found || found->isFormula || found->value.type == ValueType::Unknown)
        return found != nullptr;
    // A cell of spaces keeps them only for the formula that reads it.
    return found->isRead ? !m_grid.textOf(found->value).trimmed().isEmpty() : found->value.length > 0;
}

bool OrientedSheet::isFormula(int row, int column) const {
    const GridCell* found = cell(row, column);
    return found && found->isFormula;
}

bool OrientedSheet::hasOwnValue(int row, int column) const {
    return isFilled(row, column) && !cell(row, column)->isMergedCopy;
}

bool OrientedSheet::isNumber(int row, int column) const {
    const GridCell* found = cell(row, column);
    // A formula whose value is missing most likely gives a number.
    return found && (found->value.type == ValueType::Number || found->value.type == ValueType::Unknown ||
                     (found->value.type == ValueType::Untyped && looksNumeric(text(row, column))));
}

bool OrientedSheet::isWords(int row, int column) const {
    const QStringView words = text(row, column);
    return !words.isEmpty() && !isNumber(row, column) && !isPlaceholder(words) && !diceOf(words);
}

int OrientedSheet::ownValues(int row, const Region& region) const {
    int count = 0;
    for (int column = region.left; column <= region.right; ++column)
        count += hasOwnValue(row, column) ? 1 : 0;
    return count;
}

bool OrientedSheet::holdsNumber(int row, const Region& region) const {
    for (int column = region.left; column <= region.right; ++column) {
        if (isNumber(row, column))
            return true;
    }
    return false;
}

int OrientedSheet::firstFilled(int row, const Region& region) const {
    for (int column = region.left; column <= region.right; ++column) {
        if (isFilled(row, column))
            return column;
    }
    return -1;
}

bool OrientedSheet::isColumnEmpty(int column, const Region& region) const {
    for (int row = region.top; row <= region.bottom; ++row) {
        if (hasOwnValue(row, column))
            return false;
    }
    return true;
}

Region OrientedSheet::trimmed(Region region) const {
    while (!region.isEmpty() && firstFilled(region.top, region) < 0)
        ++region.top;
    while (!region.isEmpty() && firstFilled(region.bottom, region) < 0)
        --region.bottom;
    while (!region.isEmpty() && isColumnEmpty(region.left, region))
        ++region.left;
    while (!region.isEmpty() && isColumnEmpty(region.right, region))
        --region.right;
    return region;
}

bool startsRemark(QStringView text) {
    if (!text.startsWith(u'#'))
        return text.startsWith(u"//") || text.startsWith(u';') || text.startsWith(u"```");
    static const QRegularExpression numberOrColour(R"(\A#(\d+|[\da-fA-F]{6}|[\da-fA-F]{8})\z)");
    return !isSpreadsheetError(text) && !numberOrColour.match(text.toString()).hasMatch();
}

std::vector<Region> OrientedSheet::sidesOf(const Region& region) const {
    std::vector<Region> sides;
    for (int column = region.left; column <= region.right; ++column) {
        Region side{region.top, region.bottom, column, column - 1};
        while (side.right < region.right && !isColumnEmpty(side.right + 1, region))
            ++side.right;
        column = side.right + 1;
        if (!side.isEmpty())
            sides.push_back(trimmed(side));
    }
    return sides;
}

} // namespace steelyard
