#include "model/exchange/variable_rows.h"

#include "model/base/files.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/content/binder.h"
#include "model/content/editing.h"
#include "model/exchange/csv.h"
#include "model/formula/lexer.h"

#include <QRegularExpression>

namespace steelyard {
namespace {

/// What a file's own numbers say about its decimal mark.
struct Marks {
    bool comma = false;
    bool point = false;
};

/// `cell` without the separators between groups of three digits, if it has that form with this decimal mark.
std::optional<QString> ungrouped(const QString& cell, QChar decimal) {
    static const QRegularExpression grouped(
        R"(^[-+−]?[1-9]\d{0,2}([,. '’\x{a0}\x{202f}])\d{3}(?:\1\d{3})*([.,]\d+)?%?$)");
    const QRegularExpressionMatch match = grouped.match(cell);
    const QString fraction = match.captured(2);
    if (!match.hasMatch() || match.captured(1) == decimal || (!fraction.isEmpty() && fraction.front() != decimal))
        return std::nullopt;
    return QString(cell).remove(match.captured(1));
}

std::optional<Data> numberWith(const QString& cell, QChar decimal) {
    QString text = ungrouped(cell, decimal).value_or(cell);
    if (decimal == u',' && text.contains(u'.'))
        return std::nullopt;
    return parseNumber(text, decimal == u',' ? DecimalMark::PointOrComma : DecimalMark::Point);
}

Marks marksIn(const CsvTable& table) {
    Marks marks;
    for (const CsvRow& row : table.rows) {
        for (const QString& cell : row.cells) {
            const bool asComma = numberWith(cell.trimmed(), u',').has_value();
            const bool asPoint = numberWith(cell.trimmed(), u'.').has_value();
            marks.comma = marks.comma || (asComma && !asPoint);
            marks.point = marks.point || (asPoint && !asComma);
        }
    }
    return marks;
}

Result<Term> cellTerm(const QString& raw, Marks marks) {
    const QString cell = raw.trimmed();
    if (cell.isEmpty())
        return Term();
    if (cell.compare(u"true", Qt::CaseInsensitive) == 0 || cell.compare(u"false", Qt::CaseInsensitive) == 0)
        return Term(cell.size() == 4);
    // `005` is an id, not five.
    if (cell.size() > 1 && cell[0] == u'0' && cell[1].isDigit())
        return Term(cell);
    const std::optional<Data> asComma = numberWith(cell, u',');
    const std::optional<Data> asPoint = numberWith(cell, u'.');
    if (asComma && asPoint && cell.contains(u',') && marks.comma == marks.point)
        return Failure{Tr::tr("\"%1\" is ambiguous; write it with no comma, or with a decimal point").arg(cell)};
    const std::optional<Data> number = asComma && (!asPoint || (marks.comma && !marks.point)) ? asComma : asPoint;
    return number ? Term(number->number()) : Term(cell);
}

/// The column for each name in the formulas.
Result<std::map<QString, qsizetype>> columnsUsed(const QStringList& header, const Snapshot& snapshot,
                                                 const QString& text) {
    const QStringList taken = namesAfter(snapshot, {}, {});
    std::map<QString, qsizetype> columns;
    for (const Token& token : tokenize(text)) {
        if (token.kind != TokenKind::Name)
            continue;
        const bool isExact = header.contains(token.text);
        const auto matches = [&](const QString& name) {
            return isExact ? name == token.text
                           : idFromName(name) == idFromName(token.text) && !taken.contains(token.text);
        };
        if (std::ranges::count_if(header, matches) > 1)
            return Failure{Tr::tr("two columns are named \"%1\"").arg(token.text)};
        if (const auto found = std::ranges::find_if(header, matches); found != header.end())
            columns[token.text] = found - header.begin();
    }
    return columns;
}

} // namespace

Result<std::vector<VariableRow>> readVariableRows(const QString& path, const Snapshot& snapshot,
                                                  const QStringList& formulas) {
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    const Result<CsvTable> table = readCsv(*bytes);
    if (!table)
        return fileFailure(path, table.error().message);
    const auto columns = columnsUsed(table->header, snapshot, formulas.join(u'\n'));
    if (!columns)
        return fileFailure(path, columns.error().message);
    const Marks marks = marksIn(*table);
    std::vector<VariableRow> rows;
    for (const CsvRow& row : table->rows) {
        VariableRow& values = rows.emplace_back(row.line);
        for (const auto& [name, column] : *columns) {
            const Result<Term> term = cellTerm(row.cells[column], marks);
            if (!term)
                return fileFailure(
                    path, Tr::tr("line %1, column %2: %3").arg(QString::number(row.line), name, term.error().message));
            values.variables.push_back({name, *term});
        }
    }
    return rows;
}

} // namespace steelyard
