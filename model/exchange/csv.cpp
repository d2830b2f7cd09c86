#include "model/exchange/csv.h"

#include "model/base/cancel.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"

#include <map>

namespace steelyard {
namespace {

/// Whether text starts as a spreadsheet's formula does, behind any apostrophes.
bool looksLikeFormula(QStringView text) {
    const auto* const first = std::ranges::find_if(text, [](QChar c) { return c != u'\''; });
    return first != text.end() && QStringView(u"=+-@\t\r").contains(*first) &&
           !parseNumber(QStringView(first, text.end()), DecimalMark::PointOrComma);
}

class CellScanner {
public:
    CellScanner(QStringView text, QChar separator, int line) : line(line), m_text(text), m_separator(separator) {}

    int line;

    bool isAtEnd() const { return m_at >= m_text.size(); }

    /// Nothing if a closing quote is missing. It stops once the row alone is past the limit of a table.
    std::optional<QStringList> row(qsizetype likelyWidth) {
        QStringList cells;
        cells.reserve(likelyWidth);
        do {
            std::optional<QString> next = cell();
            if (!next)
                return std::nullopt;
            cells << std::move(*next);
        } while (!isAtEnd() && m_text[m_at++] == m_separator && checkTableSize(1, cells.size()));
        ++line;
        return cells;
    }

private:
    QStringView untilCellEnd() {
        const qsizetype start = m_at;
        while (!isAtEnd() && m_text[m_at] != m_separator && m_text[m_at] != u'\n')
            ++m_at;
        return m_text.mid(start, m_at - start);
    }

    std::optional<QString> cell() {
        while (!isAtEnd() && m_text[m_at] == u' ')
            ++m_at;
        if (isAtEnd() || m_text[m_at] != u'"')
            return untilCellEnd().trimmed().toString();
        QString text;
        do {
            const qsizetype close = m_text.indexOf(u'"', m_at + 1);
            if (close < 0)
                return std::nullopt;
            // A doubled quote both ends one stretch and begins the next.
            const bool isDoubled = m_text.mid(close + 1).startsWith(u'"');
            text += m_text.mid(m_at + 1, close - m_at - (isDoubled ? 0 : 1));
            m_at = close + 1;
        } while (!isAtEnd() && m_text[m_at] == u'"');
        line += static_cast<int>(text.count(u'\n'));
        const QStringView rest = untilCellEnd();
        return rest.trimmed().isEmpty() ? text : u'"' + text + u'"' + rest.toString();
    }

    QStringView m_text;
    QChar m_separator;
    qsizetype m_at = 0;
};

/// The separator that splits the most rows into the same number of cells. A comma comes last, because it may be a
/// decimal mark.
QChar guessSeparator(QStringView text) {
    QChar best = u'\t';
    std::ptrdiff_t bestScore = 0;
    for (const QChar separator : QStringView(u"\t;|,")) {
        const Result<std::vector<SourceRow>> rows = splitCells(text, separator, 1, 200);
        if (!rows)
            continue;
        std::map<qsizetype, std::ptrdiff_t> widths;
        bool hasWords = false;
        for (const SourceRow& row : *rows) {
            hasWords = hasWords || (row.cells.size() > 1 && !parseNumber(row.cells.back()));
            const std::ptrdiff_t score = row.cells.size() > 1 ? ++widths[row.cells.size()] : 0;
            if (score > bestScore && hasWords) {
                best = separator;
                bestScore = score;
            }
        }
    }
    // With none to be found, the likeliest gives the most useful message about a quote that is never closed.
    const QStringView firstLine = text.left(text.indexOf(u'\n'));
    for (const QChar separator : QStringView(u"\t;,")) {
        if (bestScore == 0 && firstLine.contains(separator))
            return separator;
    }
    return best;
}

} // namespace

Result<std::vector<SourceRow>> splitCells(QStringView text, QChar separator, int firstLine, std::size_t mostRows,
                                          const std::stop_token& stop) {
    std::vector<SourceRow> rows;
    CellScanner scanner(text, separator, firstLine);
    std::size_t cellCount = 0;
    while (!scanner.isAtEnd() && rows.size() < mostRows) {
        throwIfCancelled(stop);
        const int line = scanner.line;
        std::optional<QStringList> cells = scanner.row(rows.empty() ? 0 : rows.back().cells.size());
        if (!cells)
            return Failure{Tr::tr("line %1: the closing quote is missing").arg(line)};
        cellCount += cells->size();
        if (const Status size = checkTableSize(rows.size() + 1, cellCount); !size)
            return size.error();
        rows.push_back({line, std::move(*cells)});
    }
    return rows;
}

void removeGuards(std::vector<SourceRow>& rows) {
    for (SourceRow& row : rows) {
        for (QString& cell : row.cells) {
            if (cell.startsWith(u'\'') && looksLikeFormula(cell))
                cell.remove(0, 1);
        }
    }
}

Result<SourceTable> readCsv(const QString& text, const ReadOptions& options, const std::stop_token& stop) {
    const QString plain = withPlainLineBreaks(text);
    const bool declares = plain.startsWith(u"sep=") && plain.indexOf(u'\n') == 5;
    const QStringView body = QStringView(plain).mid(declares ? 6 : 0);
    const QChar separator = options.separator ? *options.separator : declares ? plain[4] : guessSeparator(body);
    Result<std::vector<SourceRow>> rows = splitCells(body, separator, declares ? 2 : 1, SIZE_MAX, stop);
    if (!rows)
        return rows.error();
    if (options.csvHasGuards)
        removeGuards(*rows);
    // A table copied from a chat or a wiki may still have its code fence, or the rule under its header.
    std::erase_if(*rows, [separator](const SourceRow& row) {
        const auto isRule = [](const QString& cell) { return QString(cell).remove(u'-').remove(u':').isEmpty(); };
        return row.cells.front().startsWith(u"```") || (separator == u'|' && std::ranges::all_of(row.cells, isRule));
    });
    Result<SourceTable> table = tableFromRows(std::move(*rows), options.headerLine);
    if (table)
        table->separator = separator;
    return table;
}

QString toCsv(const std::vector<QStringList>& rows, QChar separator, CsvReader reader) {
    QString text;
    for (QStringList row : rows) {
        for (QString& cell : row) {
            if (reader == CsvReader::Spreadsheet && looksLikeFormula(cell))
                cell.prepend(u'\'');
            const auto needsQuotes = [separator](QChar c) {
                return c == separator || c == u'"' || c == u'\n' || c == u'\r' || c == u'\t';
            };
            if (std::ranges::any_of(std::as_const(cell), needsQuotes) || QStringView(cell).trimmed() != cell)
                cell = u'"' + cell.replace(u'"', "\"\"") + u'"';
        }
        text += row.join(separator) + u'\n';
    }
    return text;
}

} // namespace steelyard
