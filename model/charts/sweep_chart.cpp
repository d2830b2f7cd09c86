#include "model/charts/matchups.h"
#include "model/charts/series.h"
#include "model/charts/sweep.h"
#include "model/game/record_scope.h"
#include "model/project/binder.h"

namespace steelyard {

namespace {

struct SecondNumberFields : FieldSet {
    FormulaField vary =
        add(Field("vary", Tr::tr("Vary"), Tr::tr("The path of a number that takes each value of the range in turn.")));
    FormulaField from = add(Field("from", Tr::tr("From")).byDefault(1));
    FormulaField to = add(Field("to", Tr::tr("To")).byDefault(10));
    FormulaField step = add(Field("step", Tr::tr("Step")).byDefault(1));
};

struct SweepFields : FieldSet {
    GroupField<SecondNumberFields> second =
        add(Field("second", Tr::tr("Second number"), Tr::tr("It gives the rows.")).formOnly());
};

Kind describeSweep() {
    return {{"sweep", Tr::tr("a heat map over two numbers")},
            {sharedField(&ChartFields::series), sharedField(&ChartFields::vary), sharedField(&ChartFields::from),
             sharedField(&ChartFields::to), sharedField(&ChartFields::step), SweepFields().defs().front()}};
}

template <typename Fields, typename Range>
SweepAxis axisOf(Environment& environment, const Range& range) {
    const Path number = numberNamedBy(environment, range[&Fields::vary]);
    return sweepAxis(environment.snapshot(), number,
                     steppedRange(range[&Fields::from], range[&Fields::to], range[&Fields::step]));
}

ChartData computeSweep(const ChartRequest& request) {
    const auto second = request.chart.as<SweepFields>()[&SweepFields::second];
    Sweep sweep{{axisOf<ChartFields>(request.environment, request.chart)}};
    sweep.axes.push_back(axisOf<SecondNumberFields>(request.environment, second));
    const Series series = seriesOf(request).front();
    sweep.results = {questionOf(request, series)};
    sweep.isShare = isShareFormula(request.snapshot(), sweep.results.front().formula);
    if (sweep.size() > maxMatchups)
        second.fail(Tr::tr("a heat map has at most %1 cells; choose fewer rows or columns").arg(maxMatchups));
    ChartData chart = sweepChart(sweep, runSweep(request.evaluator, request.snapshot(), sweep));
    chart.valueTitle = labelOf(series);
    return chart;
}

} // namespace

ChartKind sweepKind() {
    return {describeSweep, computeSweep};
}

} // namespace steelyard
