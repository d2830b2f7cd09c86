#include "model/exchange/variable_rows.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/content/binder.h"
#include "model/content/editing.h"
#include "model/exchange/cell_reading.h"
#include "model/exchange/csv.h"
#include "model/formula/lexer.h"

namespace steelyard {
namespace {

Result<Term> cellTerm(const QString& raw, DecimalMarks marks) {
    const QString cell = raw.trimmed();
    if (cell.isEmpty())
        return Term();
    if (cell.compare(u"true", Qt::CaseInsensitive) == 0 || cell.compare(u"false", Qt::CaseInsensitive) == 0)
        return Term(cell.size() == 4);
    if (!looksNumeric(cell))
        return Term(cell);
    const std::optional<Data> number = numberBy(cell, marks);
    if (!number)
        return Failure{Tr::tr("\"%1\" is ambiguous; write it with no comma, or with a decimal point").arg(cell)};
    return Term(number->number());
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
    const Result<SourceTable> table = readCsv(decodeText(*bytes).text);
    if (!table)
        return fileFailure(path, table.error().message);
    const auto columns = columnsUsed(table->header, snapshot, formulas.join(u'\n'));
    if (!columns)
        return fileFailure(path, columns.error().message);
    const DecimalMarks marks = marksIn(*table);
    std::vector<VariableRow> rows;
    for (const SourceRow& row : table->rows) {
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
