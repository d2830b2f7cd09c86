#include "model/exchange/csv.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/exchange/text_decoding.h"

#include <map>

namespace steelyard {
namespace {

bool isBlankCell(const QString& cell) {
    return cell.trimmed().isEmpty();
}

qsizetype filledCells(const CsvRow& row) {
    return row.cells.size() - std::ranges::count_if(row.cells, isBlankCell);
}

Result<std::vector<CsvRow>> splitRows(QStringView text, QChar separator, int firstLine, std::size_t mostRows) {
    std::vector<CsvRow> rows;
    int line = firstLine;
    CsvRow row{line, {QString()}};
    bool quoted = false;
    for (qsizetype i = 0; i <= text.size() && rows.size() < mostRows; ++i) {
        if (i == text.size() && quoted)
            return Failure{Tr::tr("line %1: the closing quote is missing").arg(row.line)};
        const QChar c = i < text.size() ? text[i] : QChar(u'\n');
        QString& cell = row.cells.back();
        line += c == u'\n' ? 1 : 0;
        if (quoted && text.mid(i).startsWith(u"\"\"")) {
            cell += text[++i];
        } else if (c == u'"' && (quoted || isBlankCell(cell))) {
            quoted = !quoted;
            cell = quoted ? QString() : cell;
        } else if (quoted || (c != separator && c != u'\n')) {
            cell += c;
        } else if (c == separator) {
            row.cells.emplace_back();
        } else {
            // A table copied from a chat or a wiki may still have its code fence.
            if (filledCells(row) > 0 && !row.cells.front().startsWith(u"```"))
                rows.push_back(std::move(row));
            row = {line, {QString()}};
        }
    }
    return rows;
}

/// The separator that splits the most rows into the same number of cells. A comma comes last, because it may be a
/// decimal mark.
QChar guessSeparator(QStringView text) {
    QChar best = u'\t';
    std::ptrdiff_t bestScore = 0;
    for (const QChar separator : QStringView(u"\t;|,")) {
        const Result<std::vector<CsvRow>> rows = splitRows(text, separator, 1, 200);
        if (!rows)
            continue;
        std::map<qsizetype, std::ptrdiff_t> widths;
        bool hasWords = false;
        for (const CsvRow& row : *rows) {
            hasWords = hasWords || (row.cells.size() > 1 && !parseNumber(row.cells.back()));
            const std::ptrdiff_t score = row.cells.size() > 1 ? ++widths[row.cells.size()] : 0;
            if (score > bestScore && hasWords) {
                best = separator;
                bestScore = score;
            }
        }
    }
    return best;
}

} // namespace

Result<CsvTable> readCsv(const QByteArray& bytes) {
    const QString decoded =
        decodeText(bytes).replace("\r\n", "\n").replace(u'\r', u'\n').remove(u'\x1a').remove(QChar());
    const bool declares = decoded.startsWith(u"sep=") && decoded.indexOf(u'\n') == 5;
    const QStringView text = QStringView(decoded).mid(declares ? 6 : 0);
    Result<std::vector<CsvRow>> rows =
        splitRows(text, declares ? decoded[4] : guessSeparator(text), declares ? 2 : 1, SIZE_MAX);
    if (!rows)
        return rows.error();
    if (rows->empty())
        return Failure{Tr::tr("the file is empty")};

    // A title is much narrower than the table below it.
    const qsizetype width = filledCells(*std::ranges::max_element(*rows, {}, filledCells));
    auto header = std::ranges::find_if(*rows, [width](const CsvRow& row) { return 2 * filledCells(row) > width; });
    const auto isNumber = [](const QString& cell) { return parseNumber(cell, DecimalMark::PointOrComma).has_value(); };
    if (header != rows->begin() && std::ranges::any_of(header->cells, isNumber))
        header = rows->begin();
    CsvTable table;
    for (const QString& name : header->cells)
        table.header << name.trimmed();
    for (auto row = header + 1; row != rows->end(); ++row) {
        for (qsizetype column = 0; column < row->cells.size(); ++column) {
            if (table.header.value(column).isEmpty() && column > 0 && !isBlankCell(row->cells[column]))
                return Failure{
                    Tr::tr("line %1: column %2 has a value but no name in the header").arg(row->line).arg(column + 1)};
        }
        row->cells.resize(table.header.size());
        table.rows.push_back(std::move(*row));
    }
    return table;
}

QString toCsv(const std::vector<QStringList>& rows, QChar separator) {
    QString text;
    for (QStringList row : rows) {
        for (QString& cell : row) {
            if (!cell.isEmpty() && QStringView(u"=+-@\t\r").contains(cell.front()) && !parseNumber(cell))
                cell.prepend(u'\'');
            if (cell.contains(separator) || cell.contains(u'"') || cell.contains(u'\n') || cell.contains(u'\r'))
                cell = u'"' + cell.replace(u'"', "\"\"") + u'"';
        }
        text += row.join(separator) + u'\n';
    }
    return text;
}

} // namespace steelyard
