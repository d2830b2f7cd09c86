#include "app/commands/commands.h"
#include "app/commands/explanation_output.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"
#include "model/import/variable_rows.h"
#include "model/project/name_advice.h"
#include "model/project/typed_formula.h"
#include "model/project/value_text.h"

namespace steelyard {
namespace {

/// Keeps a text on its line and in its column.
QString cellText(const Value& value) {
    return value.text().replace(u'\t', "\\t").replace(u'\n', "\\n").replace(u'\r', "\\r");
}

} // namespace

void runEval(Invocation& call) {
    Reading reading(call);
    QStringList formulas;
    QString rowsFile;
    QString encoding;
    bool explain = false;
    call.positionals("FORMULA", Tr::tr("One value is printed for each, separated by tabs"), formulas);
    call.option("--rows", "FILE.csv", Tr::tr("Print a line for each row, whose columns are variables"), rowsFile);
    call.option("--encoding", "NAME",
                Tr::tr("The file's encoding, such as windows-1250, if it is not UTF-8 and has no BOM"), encoding);
    call.flag("--explain", Tr::tr("Show the steps and sources behind each value"), explain);
    call.parse();

    const Snapshot snapshot = reading.snapshot();
    Evaluator evaluator = reading.evaluator();
    FieldDef rights{.type = FieldType::Formula, .mayRoll = true, .readsResults = true};
    const FormulaSite site{{}, &rights};
    const auto failAt = [&reading](const QString& where, const QString& formula, const Failure& error) {
        reading.fail(where + (error.origin.isEmpty() ? u'"' + formula.simplified().left(80) + "\", " : QString()) +
                     error.text());
    };
    const auto readEach = [&](const auto& read) {
        QStringList sources;
        for (const QString& formula : formulas) {
            const Result<QString> source = read(snapshot, site, formula);
            if (!source)
                failAt({}, formula, Failure{source.error().cause});
            sources << *source;
        }
        return sources;
    };
    const std::vector<VariableRow> rows =
        rowsFile.isEmpty() ? std::vector<VariableRow>(1)
                           : require(readVariableRows(rowsFile, snapshot, readEach(inOwnLanguage), encoding));
    for (const NamedTerm& variable : rows.empty() ? Compiler::Bindings() : rows.front().variables)
        rights.parameters << variable.name;
    formulas = readEach(typedFormula);
    QStringList lines;
    Data::List values;
    Data::List margins;
    Data::List explanations;
    std::int64_t run = 0;
    for (const VariableRow& row : rows) {
        QStringList cells;
        QStringList account;
        Data::List rowValues;
        Data::List rowMargins;
        for (const QString& formula : formulas) {
            Explanation explanation{formula};
            const auto answer =
                evaluator.evaluate(snapshot, {formula, row.variables, {}, run++}, explain ? &explanation : nullptr);
            if (!answer) {
                const QString where = rowsFile.isEmpty()
                                          ? QString()
                                          : Tr::tr("%1, line %2").arg(rowsFile, QString::number(row.line)) + ": ";
                Failure error = answer.error();
                for (const Failure& advised : formulaErrors(snapshot, site, formula)) {
                    if (error.source == formula && advised.cause.startsWith(error.cause))
                        error.cause = advised.cause;
                }
                failAt(where, formula, error);
            }
            cells << cellText(answer->value);
            rowValues.push_back(toData(answer->value));
            rowMargins.push_back(Data::fromNumber(answer->margin));
            if (explain) {
                appendExplanation(explanation, 0, account);
                explanations.push_back(explanationJson(explanation));
            }
        }
        lines << cells.join(u'\t') << account;
        values.emplace_back(std::move(rowValues));
        margins.emplace_back(std::move(rowMargins));
    }
    if (reading.wantsJson())
        printJson(Data(Data::Map{{"rows", values}, {"margins", margins}})
                      .with("explanations", explain ? explanations : Data()));
    else
        std::ranges::for_each(lines, printLine);
}

} // namespace steelyard
