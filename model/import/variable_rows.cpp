#include "model/import/variable_rows.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/formula/lexer.h"
#include "model/import/cell_reading.h"
#include "model/import/source_table.h"
#include "model/project/binder.h"
#include "model/project/editing.h"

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
        if (std::ranges::count_if(header, matches) > 1 || (isExact && header.contains(token.text + " 2")))
            return Failure{Tr::tr("two columns are named \"%1\"").arg(token.text)};
        if (const auto found = std::ranges::find_if(header, matches); found != header.end())
            columns[token.text] = found - header.begin();
    }
    return columns;
}

} // namespace

Result<std::vector<VariableRow>> readVariableRows(const QString& path, const Snapshot& snapshot,
                                                  const QStringList& formulas, const QString& encoding) {
    const Result<std::vector<SourceTable>> blocks = readBlocks(path, {.format = "csv", .encoding = encoding});
    if (!blocks)
        return blocks.error();
    const SourceTable* table = &largestOf(*blocks);
    if (const std::vector<BadCell> split = table->splitNumbers(); !split.empty())
        return fileFailure(path, table->describe(split.front()));
    const auto columns = columnsUsed(table->header, snapshot, formulas.join(u'\n'));
    if (!columns)
        return fileFailure(path, columns.error().text());
    DecimalMarks marks;
    for (const SourceRow& row : table->rows) {
        for (const SourceCell& cell : row.cells)
            marks.add(table->value(row, cell));
    }
    std::vector<VariableRow> rows;
    for (const SourceRow& row : table->rows) {
        VariableRow& values = rows.emplace_back(row.line);
        for (const auto& [name, column] : *columns) {
            const Result<Term> term = cellTerm(table->valueAt(row, column).text(), marks);
            if (!term)
                return fileFailure(
                    path, Tr::tr("line %1, column %2: %3").arg(QString::number(row.line), name, term.error().text()));
            values.variables.push_back({name, *term});
        }
    }
    return rows;
}

} // namespace steelyard
