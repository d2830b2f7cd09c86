#include "model/import/sheet_header.h"

#include "model/import/cell_reading.h"
#include "model/import/record_ids.h"

#include <QRegularExpression>
#include <QSet>

#include <cmath>

namespace steelyard {
namespace {

constexpr int sampledRows = 200;
constexpr int mostLeadRows = 6;

class HeaderFinder {
public:
    HeaderFinder(const OrientedSheet& view, const Region& region) : m_view(view), m_region(region) {
        for (int row = region.top; row <= region.bottom && std::ssize(m_rows) < sampledRows; ++row) {
            if (view.firstFilled(row, region) >= 0 && !isRule(row)) {
                m_rows.push_back(row);
                m_width = std::max(m_width, filled(row));
            }
        }
    }

    SheetHeader find(int given) const {
        const int candidate = given >= 0 ? given : firstWideRow();
        if (given == noHeader || (given == guessedHeader && isRecord(candidate)))
            return withoutHeader(given == noHeader ? m_region.top : candidate);
        SheetHeader header = given >= 0 ? SheetHeader{given} : withLevels(candidate);
        std::vector<int> lead{header.top};
        header.firstRecord = header.top + header.rows;
        for (int row = next(header.firstRecord - 1);
             row >= 0 && std::ssize(lead) < mostLeadRows && describesColumns(row, lead); row = next(row)) {
            lead.push_back(row);
            header.firstRecord = row + 1;
        }
        // Among rows of captions, keys and types, the keys are what the game goes by.
        const auto keys = std::ranges::find_if(lead, [this](int row) { return holdsKeys(row); });
        if (given < 0 && header.rows == 1 && keys != lead.end() &&
            std::ranges::any_of(lead, [this](int row) { return holdsTypes(row); }))
            header.top = *keys;
        return header;
    }

private:
    int filled(int row) const { return m_view.ownValues(row, m_region); }
    bool holdsNumber(int row) const { return row >= 0 && m_view.holdsNumber(row, m_region); }
    QStringView firstText(int row) const { return m_view.text(row, m_view.firstFilled(row, m_region)); }

    /// The next and the last row that are not empty; -1 if there is none.
    int next(int row) const {
        const auto found = std::ranges::upper_bound(m_rows, row);
        return found == m_rows.end() ? -1 : *found;
    }
    int previous(int row) const {
        const auto found = std::ranges::lower_bound(m_rows, row);
        return found == m_rows.begin() ? -1 : *(found - 1);
    }

    int countCells(int row, const std::function<bool(int column)>& counts) const {
        int count = 0;
        for (int column = m_region.left; column <= m_region.right; ++column)
            count += int{m_view.isFilled(row, column) && counts(column)};
        return count;
    }

    /// The line under a header in a wiki's table.
    bool isRule(int row) const {
        return countCells(row,
                          [&](int column) {
                              return !m_view.text(row, column).contains(u"---") || isPlainText(row, column);
                          }) == 0 &&
               filled(row) > 1;
    }
    bool isPlainText(int row, int column) const {
        return std::ranges::any_of(m_view.text(row, column), [](QChar c) { return c.isLetterOrNumber(); });
    }

    bool isNumberColumn(int column, int below) const {
        int balance = 0;
        for (int row = next(below); row >= 0; row = next(row))
            balance += m_view.isNumber(row, column) ? 2 : -int{m_view.isWords(row, column)};
        return balance > 0;
    }

    bool holdsTypes(int row) const {
        static const QRegularExpression type(
            R"(\A(u?int\d*|integer|long|short|byte|float\d*|double|real|decimal|number|num|str|string|text|char|bool|boolean|enum|date|datetime|json|)"
            R"(array|list|map|dict|table|vector\d)(\W.*|array|list)?\z)",
            QRegularExpression::CaseInsensitiveOption);
        static const QRegularExpression sure(R"(\A(u?int|float|double|str|bool|number))",
                                             QRegularExpression::CaseInsensitiveOption);
        const auto matches = [&](const QRegularExpression& pattern) {
            return countCells(
                row, [&](int column) { return pattern.match(m_view.text(row, column).toString()).hasMatch(); });
        };
        return row >= 0 && !holdsNumber(row) && 2 * matches(type) > filled(row) && matches(sure) > 0;
    }

    bool holdsKeys(int row) const {
        const auto isForeign = [](QChar c) { return c.unicode() > 0x7f; };
        return !holdsTypes(row) && 2 * filled(row) > m_width &&
               countCells(row, [&](int column) { return std::ranges::any_of(m_view.text(row, column), isForeign); }) ==
                   0;
    }

    /// A title is much narrower than the table below it, and a header holds no numbers.
    int firstWideRow() const {
        for (const int row : m_rows) {
            const bool isRemark = (firstText(row).startsWith(u"# ") || firstText(row).startsWith(u"//")) &&
                                  next(row) >= 0 && (!holdsNumber(next(row)) && !holdsTypes(next(row)));
            if (2 * filled(row) <= m_width || isRemark || firstText(row).startsWith(u"sep="))
                continue;
            const int above = previous(row);
            return above >= 0 && holdsNumber(row) && filled(above) > 1 && !holdsNumber(above) ? above : row;
        }
        return m_region.top;
    }

    /// A header may have numbers too, where its columns are levels.
    bool isRecord(int row) const {
        const int corner = m_view.firstFilled(row, m_region);
        if (!holdsNumber(row) || corner > m_region.left || isHeadingWord(firstText(row).toString()))
            return false;
        const auto countsUp = [&](int column) {
            const double step = m_view.text(row, column).toDouble() - m_view.text(row, column - 1).toDouble();
            return m_view.isNumber(row, column) && m_view.isNumber(row, column - 1) && step == 1;
        };
        const int numbers = countCells(row, [&](int column) { return m_view.isNumber(row, column); });
        const bool holdsLevels =
            !m_view.isNumber(row, corner) && numbers > 2 && countCells(row, countsUp) == numbers - 1;
        return !holdsLevels && countCells(row, [&](int column) {
                                   return m_view.isWords(row, column) && isNumberColumn(column, row);
                               }) == 0;
    }

    SheetHeader withoutHeader(int top) const {
        const int name = m_region.left;
        const bool holdsSettings =
            m_region.right > name && m_region.right <= name + 2 && m_view.isWords(top, name) &&
            (m_region.right == name + 1 || (!m_view.isNumber(top, name + 2) && !isNumberColumn(name + 2, top)));
        return {top, 0, top, holdsSettings};
    }

    bool namesEachColumnOnce(int row) const {
        QSet<QStringView> names;
        for (int column = m_region.left; column <= m_region.right; ++column) {
            if (m_view.isFilled(row, column))
                names.insert(m_view.text(row, column));
        }
        return names.size() >= m_width;
    }

    SheetHeader withLevels(int row) const {
        const int below = row + 1;
        const int fillsGaps = countCells(
            below, [&](int column) { return m_view.hasOwnValue(below, column) && !m_view.hasOwnValue(row, column); });
        const bool isLowerLevel = next(row) == below && fillsGaps > 0 && filled(below) > 1 && !holdsNumber(below) &&
                                  !holdsTypes(below) && !startsRemark(firstText(below)) && holdsNumber(next(below));
        // Only the heading of the ids may be left out, and then the row below is a record.
        const bool lacksCorner = fillsGaps == 1 && !m_view.isFilled(row, m_region.left) && filled(row) + 1 == m_width;
        if (isLowerLevel && !lacksCorner)
            return filled(below) == m_width && namesEachColumnOnce(below) ? SheetHeader{below} : SheetHeader{row, 2};
        const int above = row - 1;
        const bool needsGroups = above >= m_region.top && filled(above) > 1 && !holdsNumber(above) &&
                                 !startsRemark(firstText(above)) && !namesEachColumnOnce(row);
        return needsGroups ? SheetHeader{above, 2} : SheetHeader{row};
    }

    /// Whether a row under the header has types, captions or units.
    bool describesColumns(int row, const std::vector<int>& lead) const {
        if (holdsTypes(row))
            return true;
        if (holdsNumber(row) || next(row) < 0 || filled(row) == 0)
            return false;
        const auto isShort = [&](int column) {
            return m_view.text(row, column).size() <= 8 && !m_view.text(row, column).front().isDigit();
        };
        const int captions =
            countCells(row, [&](int column) { return m_view.isWords(row, column) && isNumberColumn(column, row); });
        const bool holdsUnits = !m_view.isFilled(row, m_region.left) && m_view.isFilled(next(row), m_region.left) &&
                                countCells(row, isShort) == filled(row);
        const bool isNearTypes =
            holdsTypes(next(row)) || std::ranges::any_of(lead, [this](int it) { return holdsTypes(it); });
        return holdsUnits || captions > 1 || (captions == 1 && isNearTypes && filled(row) > 1) ||
               (startsRemark(firstText(row)) && filled(row) > 1);
    }

    const OrientedSheet& m_view;
    Region m_region;
    std::vector<int> m_rows;
    int m_width = 0;
};

/// Whether the number at the foot of a column is the sum or the mean of those above, as far as its digits go.
bool addsUp(const OrientedSheet& view, int column, int first, int last, int foot) {
    const auto numberAt = [&](int row) { return numberBy(view.text(row, column), DecimalMarks::only(u'.')); };
    double sum = 0;
    int count = 0;
    for (int row = first; row <= last; ++row) {
        const std::optional<Data> number = numberAt(row);
        sum += number ? number->number() : 0;
        count += number ? 1 : 0;
    }
    const std::optional<Data> shown = numberAt(foot);
    if (!shown)
        return view.cell(foot, column)->isFormula;
    const QString digits = flatText(*shown).section(u'.', 1);
    const double slack = 0.5000001 * std::pow(10.0, -static_cast<double>(std::min<qsizetype>(digits.size(), 9)));
    return count > 0 && (std::abs(sum - shown->number()) <= slack || std::abs(sum / count - shown->number()) <= slack);
}

} // namespace

SheetHeader findHeader(const OrientedSheet& view, const Region& region, int given) {
    return HeaderFinder(view, region).find(given);
}

int lastRecordRow(const OrientedSheet& view, const Region& region, const SheetHeader& header) {
    const auto isNamedTotal = [&](int row) {
        return namesTotal(view.text(row, view.firstFilled(row, region)).toString());
    };
    int last = region.bottom;
    while (last > header.firstRecord && (view.firstFilled(last, region) < 0 || isNamedTotal(last)))
        --last;
    int end = region.bottom;
    for (int row = region.bottom; row > last; --row) {
        bool isTotal = view.holdsNumber(row, region);
        for (int column = region.left; column <= region.right && isTotal; ++column)
            isTotal = !view.isNumber(row, column) || view.cell(row, column)->isFormula ||
                      addsUp(view, column, header.firstRecord, last, row);
        if (!isTotal && view.firstFilled(row, region) >= 0)
            break;
        end = row - 1;
    }
    return end;
}

QStringList headingsOf(const OrientedSheet& view, const Region& region, int headerRows) {
    QStringList headings;
    QString group;
    for (int column = region.left; column <= region.right; ++column) {
        const QString upper = headerRows > 0 ? view.text(region.top, column).toString().simplified() : QString();
        const QString lower = headerRows > 1 ? view.text(region.top + 1, column).toString().simplified() : QString();
        // A group's name stands over its first column, and counts for those that follow.
        group = upper.isEmpty() && !lower.isEmpty() ? group : upper;
        headings << (lower.isEmpty() || lower == group ? group : (group + u' ' + lower).trimmed());
        group = lower.isEmpty() || lower == group ? QString() : group;
    }
    return headings;
}

bool namesTotal(const QString& label) {
    static const QRegularExpression word(
        R"(\A((grand )?totals?|sum|average|avg|mean|итого|всего|среднее|сумма|合计|总计):?\z)",
        QRegularExpression::CaseInsensitiveOption | QRegularExpression::UseUnicodePropertiesOption);
    return word.match(label.trimmed()).hasMatch();
}

} // namespace steelyard
