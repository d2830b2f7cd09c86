#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/balance/knob.h"
#include "model/balance/sweep_file.h"
#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/export/export.h"
#include "model/formats/csv.h"
#include "model/project/binder.h"
#include "views/plots/chart_file.h"

#include <QFileInfo>

namespace steelyard {
namespace {

QString suffixOf(const QString& path) {
    return QFileInfo(path).suffix().toLower();
}

void addSweepOutput(Invocation& call, QString& out) {
    call.option("--out", "FILE", Tr::tr("A .json, .csv, .png or .svg file, in place of the printed table"), out);
}

void checkSweepOutput(const QString& out) {
    if (!out.isEmpty() && !QStringList{"json", "csv", "png", "svg"}.contains(suffixOf(out)))
        refuseChoice("--out", suffixOf(out), {"json", "csv", "png", "svg"});
}

Shard parseShard(const QString& text) {
    if (text.count(u'/') != 1)
        refuse(Tr::tr("--shard takes K/N, as in 2/8"));
    const qint64 count = wholeNumber("--shard", text.section(u'/', 1), 1, maxSweepCells);
    return {static_cast<std::size_t>(wholeNumber("--shard", text.section(u'/', 0, 0), 1, count)),
            static_cast<std::size_t>(count)};
}

SweepAxis parseAxis(const Snapshot& snapshot, const QString& text) {
    const Knob knob = require(parseKnob(snapshot, text));
    // A tuning's own step is too fine to sweep.
    const double step =
        knob.hasOwnStep || knob.step >= 1 || knob.max == knob.min ? knob.step : (knob.max - knob.min) / 20;
    return sweepAxis(snapshot, knob.number, require(steppedValues(knob.min, knob.max, step, maxSweepCells)));
}

void deliverSweep(const SweepFile& file, const QString& out, bool asJson) {
    const auto faulty = std::ranges::find_if(file.cells, [](const SweepCell& cell) { return !cell.fault.isEmpty(); });
    if (faulty != file.cells.end())
        printError(Tr::tr("warning: %1").arg(faulty->fault));
    if (suffixOf(out) == u"json")
        require(writeOutput({{out, toJson(toData(file), JsonLayout::Indented)}}));
    else if (suffixOf(out) == u"csv")
        require(writeOutput({{out, toCsv(sweepTable(file)).toUtf8()}}));
    else if (!out.isEmpty())
        require(writeOutput({require(chartFile(out, sweepChart(file.sweep, file.cells), {}))}));
    if (asJson)
        printJson(toData(file));
    if (asJson || !out.isEmpty())
        return;
    for (const QStringList& row : sweepTable(file))
        printLine(row.join(u'\t'));
    for (const ChartMark& mark :
         file.shard.count == 1 ? sweepChart(file.sweep, file.cells).marks : std::vector<ChartMark>())
        printError(Tr::tr("Breakpoint at %1").arg(mark.label));
}

} // namespace

void runSweep(Invocation& call) {
    Reading reading(call);
    QStringList results;
    QStringList axes;
    QString shard = "1/1";
    QString out;
    call.positionals("FORMULA", Tr::tr("The results to work out"), results);
    call.options("--vary", "PATH=LOW..HIGH[:STEP]", Tr::tr("A number and its range; give one or two"), axes);
    call.option("--shard", "K/N", Tr::tr("Do only part K of N, for the command combine to join"), shard);
    addSweepOutput(call, out);
    call.parse();
    checkSweepOutput(out);
    if (axes.isEmpty() || axes.size() > 2)
        refuse(Tr::tr("give --vary once or twice"));

    const Snapshot snapshot = reading.snapshot();
    Evaluator evaluator = reading.evaluator();
    SweepFile file{sweepSource(snapshot, evaluator.sampling()), {}, parseShard(shard)};
    if (file.shard.count > 1 && !out.isEmpty() && suffixOf(out) != u"json")
        refuse(Tr::tr("a shard is saved as .json"));
    for (const QString& axis : axes)
        file.sweep.axes.push_back(parseAxis(snapshot, axis));
    if (axes.size() == 2 && file.sweep.axes.front().number == file.sweep.axes.back().number)
        refuse(Tr::tr("%1 is listed twice").arg(file.sweep.axes.front().number.text()));
    if (file.sweep.size() > maxSweepCells)
        refuse(Tr::tr("a sweep has at most %1 cells; take a larger step").arg(maxSweepCells));
    for (const QString& formula : results) {
        const Question& result = file.sweep.results.emplace_back(Question{.formula = formula, .mayRoll = false});
        const Result<Answer> now = evaluator.variant({evaluator.sampling().seed, 1}).evaluate(snapshot, result);
        if (!now && now.error().kind == ErrorKind::Mistake)
            reading.fail(now.error().text());
    }
    file.sweep.isShare = std::ranges::all_of(results, [&](const QString& it) { return isShareFormula(snapshot, it); });
    file.cells = runSweep(evaluator, snapshot, file.sweep, file.shard);
    deliverSweep(file, out, reading.wantsJson());
}

void runCombine(Invocation& call) {
    QStringList paths;
    QString out;
    bool asJson = false;
    call.positionals("SHARD", Tr::tr("The .json files of all the shards, in any order"), paths);
    addSweepOutput(call, out);
    call.flag("--json", Tr::tr("Print one JSON object"), asJson);
    call.parse();
    checkSweepOutput(out);
    deliverSweep(require(combineSweepFiles(paths)), out, asJson);
}

} // namespace steelyard
