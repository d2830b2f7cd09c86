#include "model/charts/sensitivity.h"

#include "app/commands/balance_output.h"
#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/export/export.h"
#include "model/project/binder.h"
#include "model/project/value_text.h"
#include "model/simulation/figure.h"
#include "views/plots/chart_file.h"

namespace steelyard {
namespace {

Data sensitivityJson(const Sensitivity& found) {
    Data::List numbers;
    for (const Influence& influence : found.influences) {
        const auto way = [&](std::size_t i) {
            return Data::Map{{"value", influence.tried[i]},
                             {"result", numberOrNull(influence.results[i])},
                             {"margin", Data::fromNumber(influence.margins[i])},
                             {"fault", influence.faults[i].isEmpty() ? Data() : influence.faults[i]}};
        };
        numbers.emplace_back(Data::Map{{"path", influence.number.text()},
                                       {"lowered", way(0)},
                                       {"raised", way(1)},
                                       {"swing", Data::fromNumber(influence.swing)},
                                       {"clear", influence.isClear}});
    }
    return Data::Map{{"now", estimateJson(found.now)},
                     {"numbers", numbers},
                     {"untried", qint64{found.untried.size()}},
                     {"untried_formulas", Data::List(found.rules.begin(), found.rules.end())}};
}

void printSensitivity(const Sensitivity& found, const ChartData& chart) {
    printLine(Tr::tr("Now") + ": " + estimateText(found.now, chart.percent));
    std::vector<QStringList> table{{Tr::tr("Number"), Tr::tr("Lowered"), Tr::tr("Raised")}};
    for (const Influence& influence : found.influences) {
        const auto way = [&](std::size_t i) {
            return influence.results[i]
                       ? valueText(influence.tried[i]) + " → " +
                             estimateText(Estimate{*influence.results[i], influence.margins[i]}, chart.percent)
                       : QStringLiteral("—");
        };
        if (influence.isClear)
            table.push_back({influence.number.text(), way(0), way(1)});
    }
    printTable(table);
    if (!chart.remark.isEmpty())
        printLine(chart.remark);
}

} // namespace

void runSensitivity(Invocation& call) {
    Reading reading(call);
    QString formula;
    QStringList paths;
    QString by = "10%";
    QString out;
    call.positional("FORMULA", Tr::tr("The result"), formula);
    call.options("--vary", "PATH", Tr::tr("A number to try (default: all that the result reads)"), paths);
    call.option("--by", "SHARE", Tr::tr("How far each number goes down and up (default 10%)"), by);
    call.option("--out", "FILE", Tr::tr("A .png, .svg or .csv file"), out);
    call.parse();
    const double share = parseNumber(by).value_or(Data()).number();
    if (share <= 0 || share > 1)
        refuse(Tr::tr("--by takes a share above 0% and up to 100%, not \"%1\"").arg(by));

    const Snapshot snapshot = reading.snapshot();
    std::vector<Path> numbers;
    for (const QString& text : paths) {
        numbers.push_back(require(parsePath(text)));
        if (const Cell cell = require(snapshot.cell(numbers.back()));
            !cell.value.isNumber() && (cell.def.type != FieldType::Formula || !cell.value.isText()))
            reading.fail(text + ": " + Tr::tr("a number is needed here"));
    }
    Evaluator evaluator = reading.evaluator();
    const Sensitivity found =
        reading.require(findSensitivity(evaluator, snapshot, {.formula = formula, .mayRoll = false}, numbers, share));
    const ChartData chart = tornadoChart(found, formula, isShareFormula(snapshot, formula));
    if (!out.isEmpty())
        require(writeOutput({require(chartFile(out, chart, {}))}));
    if (reading.wantsJson())
        printJson(sensitivityJson(found));
    else
        printSensitivity(found, chart);
}

} // namespace steelyard
