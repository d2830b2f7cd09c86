#include "model/formats/csv.h"

#include "model/base/cancel.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/formats/format.h"
#include "model/formats/grid.h"

namespace steelyard {
namespace {

/// Whether text starts as a spreadsheet's formula does, behind any apostrophes.
bool looksLikeFormula(QStringView text) {
    const auto* const first = std::ranges::find_if(text, [](QChar c) { return c != u'\''; });
    return first != text.end() && QStringView(u"=+-@\t\r").contains(*first) &&
           !parseNumber(QStringView(first, text.end()), DecimalMark::PointOrComma);
}

bool needsQuotes(const QString& cell, QChar separator) {
    const auto isSpecial = [separator](QChar c) { return c == separator || c == u'\n' || c == u'\r' || c == u'\t'; };
    return std::ranges::any_of(cell, isSpecial) || cell.startsWith(u'"') || QStringView(cell).trimmed() != cell;
}

QString inQuotes(QString cell) {
    return u'"' + cell.replace(u'"', "\"\"") + u'"';
}

class CsvGrid final : public Grid {
public:
    CsvGrid(const SourceText& source, QChar separator, bool hasGuards)
        : Grid(Kind::Text), m_separator(separator), m_readsGuards(hasGuards) {
        text = source;
        sheets.resize(1);
    }

    /// Throws Failure and Cancelled.
    void read(std::size_t mostRows, const StopToken& stop) {
        GridSheet& sheet = sheets.front();
        for (qsizetype position = 0; position < text.size() && sheet.rows.size() < mostRows;
             position = text.nextLine(position)) {
            throwIfCancelled(stop);
            std::vector<GridCell> cells;
            cells.reserve(sheet.rows.empty() ? 0 : sheet.rows.back().size());
            for (bool goesOn = true; goesOn; position += goesOn ? 1 : 0) {
                if (std::ssize(cells) == maxTableColumns)
                    throw tableTooLarge();
                cells.push_back(readCell(static_cast<int>(cells.size()), position));
                position = cells.back().end;
                goesOn = text.at(position) == m_separator;
            }
            count(sheet.rows.size(), cells.size());
            sheet.width = std::max(sheet.width, static_cast<int>(cells.size()));
            sheet.rows.push_back(std::move(cells));
        }
    }

    int lineOf(std::size_t /*sheet*/, int row) const override {
        return row < std::ssize(rows()) ? text.lineNumber(rows()[row].front().start) : row + 1;
    }

    Result<QByteArray> edited(const GridEdits& edits) const override {
        const SheetEdits& changes = edits.contains(0) ? edits.at(0) : SheetEdits();
        std::map<int, QStringList> touched;
        const auto cellsOf = [&](int row) -> QStringList& {
            return touched.try_emplace(row, rawCells(row)).first->second;
        };
        for (const auto& [place, edit] : changes.cells) {
            QStringList& cells = cellsOf(place.row);
            cells.resize(std::max<qsizetype>(cells.size(), place.column + 1));
            const QString& old = cells[place.column];
            cells[place.column] =
                cellText(edit.value, old.trimmed().isEmpty() ? rawCells(edit.model.row).value(edit.model.column) : old);
        }
        for (auto place = changes.removedCells.rbegin(); place != changes.removedCells.rend(); ++place) {
            if (QStringList& cells = cellsOf(place->row); place->column < cells.size())
                cells.removeAt(place->column);
        }
        Splices splices;
        for (const auto& [row, cells] : touched) {
            if (row >= std::ssize(rows()))
                splices.push_back({text.size(), text.size(), cells.join(m_separator) + text.lineBreak()});
            else if (!changes.removedRows.contains(row))
                splices.push_back({rows()[row].front().start, rows()[row].back().end, cells.join(m_separator)});
        }
        for (const int row : changes.removedRows)
            splices.push_back({rows()[row].front().start, text.nextLine(rows()[row].back().end), {}});
        for (const NewGridRow& row : changes.addedRows) {
            const qsizetype line = row.after < 0 ? 0 : text.nextLine(rows()[row.after].back().end);
            splices.push_back(
                {line, line, (row.ownText.isEmpty() ? rowText(row, changes) : row.ownText) + text.lineBreak()});
        }
        return text.spliced(std::move(splices));
    }

private:
    const std::vector<std::vector<GridCell>>& rows() const { return sheets.front().rows; }

    qsizetype cellEnd(qsizetype position) const {
        while (text.at(position) != m_separator && !text.isLineEnd(position))
            ++position;
        return position;
    }

    GridCell readCell(int column, qsizetype start) {
        qsizetype position = start;
        while (text.at(position) == u' ' && m_separator != u' ')
            ++position;
        const bool isQuoted = text.at(position) == u'"';
        QString unquoted;
        while (text.at(position) == u'"') {
            const qsizetype close = text.all().indexOf(u'"', position + 1);
            if (close < 0)
                throw text.faultAt(start, Tr::tr("the closing quote is missing"));
            // A doubled quote both ends one stretch and begins the next.
            unquoted += text.slice(position + 1, text.at(close + 1) == u'"' ? close + 1 : close);
            position = close + 1;
        }
        const qsizetype end = cellEnd(position);
        const bool isWhole = isQuoted && text.slice(position, end).trimmed().isEmpty();
        unquoted = withPlainLineBreaks(unquoted);
        // A stray quote has met another, and would swallow the rows between them.
        if (!isWhole && unquoted.contains(u'\n'))
            throw text.faultAt(start, Tr::tr("the closing quote is missing"));
        QStringView value = isWhole ? QStringView(unquoted) : text.slice(start, end).trimmed();
        if (m_readsGuards && value.startsWith(u'\'') && looksLikeFormula(value)) {
            value = value.mid(1);
            m_hasGuards = true;
        }
        return {column, store(value, isSpreadsheetError(value) ? ValueType::Unknown : ValueType::Untyped),
                static_cast<int>(start), static_cast<int>(end)};
    }

    QStringList rawCells(int row) const {
        QStringList cells;
        for (std::size_t i = 0; row >= 0 && row < std::ssize(rows()) && i < rows()[row].size(); ++i)
            cells << text.slice(rows()[row][i].start, rows()[row][i].end).toString();
        return cells;
    }

    /// With the quotes and the padding of `model`.
    QString cellText(const Spelling& value, const QString& model) const {
        if (value.isBlank())
            return {};
        // The game reads an apostrophe as it is, so only a file that has such guards gets more.
        const bool isGuarded =
            m_readsGuards && (m_hasGuards || value.text.startsWith(u'\'')) && looksLikeFormula(value.text);
        const QString cell = isGuarded ? u'\'' + value.text : value.text;
        const QStringView bare = QStringView(model).trimmed();
        const bool wasQuoted = bare.size() > 1 && bare.startsWith(u'"') && bare.endsWith(u'"');
        const bool quotesInner = cell.contains(u'"') && m_separator != u'\t' && (wasQuoted || !bare.contains(u'"'));
        const qsizetype lead = bare.isEmpty() ? 0 : bare.begin() - model.begin();
        return model.left(lead) +
               (wasQuoted || quotesInner || needsQuotes(cell, m_separator) ? text.withOwnLineBreaks(inQuotes(cell))
                                                                           : cell) +
               (bare.isEmpty() ? QString() : model.mid(lead + bare.size()));
    }

    QString rowText(const NewGridRow& row, const SheetEdits& changes) const {
        const QStringList model = rawCells(row.model);
        QStringList cells(model.size());
        for (const auto& [column, value] : row.cells) {
            cells.resize(std::max<qsizetype>(cells.size(), column + 1));
            cells[column] = cellText(value, model.value(column));
        }
        for (auto place = changes.removedCells.rbegin(); place != changes.removedCells.rend(); ++place) {
            if (place->row == row.model && place->column < cells.size())
                cells.removeAt(place->column);
        }
        return cells.join(m_separator);
    }

    QChar m_separator;
    bool m_readsGuards;
    bool m_hasGuards = false;
};

/// How many of the first rows this separator splits into the same number of cells.
std::ptrdiff_t evenRows(const SourceText& text, QChar separator) {
    CsvGrid grid(text, separator, false);
    try {
        grid.read(200, {});
    } catch (const Failure&) {
        return 0;
    }
    std::map<std::size_t, std::ptrdiff_t> widths;
    std::ptrdiff_t most = 0;
    bool hasWords = false;
    for (const std::vector<GridCell>& row : grid.sheets.front().rows) {
        // A single column of numbers with decimal commas has digits after each one.
        const bool endsWithDigits = parseNumber(grid.textOf(row.back().value)).has_value();
        hasWords = hasWords || (row.size() > 1 && (separator != u',' || row.size() > 2 || !endsWithDigits ||
                                                   !parseNumber(grid.textOf(row.front().value))));
        most = std::max(most, row.size() > 1 ? ++widths[row.size()] : 0);
    }
    return hasWords ? most : 0;
}

/// A comma comes last, because it may be a decimal mark.
QChar guessSeparator(const SourceText& text) {
    if (text.has(0, u"sep=") && text.lineEnd(0) == 5)
        return text.at(4);
    QChar best;
    std::ptrdiff_t bestScore = 0;
    const QStringView firstLine = text.slice(0, text.lineEnd(0));
    for (const QChar separator : QStringView(u"\t;|,")) {
        // A header with none of it gives a separator away as something inside the cells.
        const std::ptrdiff_t score = 2 * evenRows(text, separator) + int{firstLine.contains(separator)};
        if (score > bestScore) {
            best = separator;
            bestScore = score;
        }
    }
    return bestScore > 0 ? best : u'\t';
}

std::unique_ptr<FileDocument> readCsv(const FileInput& input) {
    const QChar separator = input.options.separator ? *input.options.separator : guessSeparator(input.text);
    auto grid = std::make_unique<CsvGrid>(input.text, separator, input.options.csvHasGuards);
    grid->options = input.options;
    grid->options.separator = separator;
    grid->read(SIZE_MAX, input.stop);
    return grid;
}

} // namespace

Result<std::vector<QStringList>> splitCells(const QString& text, QChar separator) {
    CsvGrid grid(SourceText({text}), separator, true);
    try {
        grid.read(SIZE_MAX, {});
    } catch (const Failure& failure) {
        return failure;
    }
    std::vector<QStringList> rows;
    for (const std::vector<GridCell>& row : grid.sheets.front().rows) {
        rows.emplace_back();
        for (const GridCell& cell : row)
            rows.back() << grid.textOf(cell.value).toString();
    }
    return rows;
}

QString toCsv(const std::vector<QStringList>& rows, QChar separator, CsvReader reader) {
    QString text;
    for (QStringList row : rows) {
        for (QString& cell : row) {
            if (reader == CsvReader::Spreadsheet && looksLikeFormula(cell))
                cell.prepend(u'\'');
            if (cell.contains(u'"') || needsQuotes(cell, separator))
                cell = inQuotes(cell);
        }
        text += row.join(separator) + u'\n';
    }
    return text;
}

Format csvFormat() {
    return {"csv", {"csv", "tsv", "tab", "txt"}, {}, nullptr, readCsv};
}

} // namespace steelyard
