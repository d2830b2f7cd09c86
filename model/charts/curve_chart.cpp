#include "model/charts/series.h"
#include "model/charts/sweep.h"
#include "model/game/labels.h"
#include "model/game/number_range.h"
#include "model/game/record_scope.h"
#include "model/project/editing.h"

namespace steelyard {

namespace {

Kind describeCurve() {
    return {{"curve", Tr::tr("values over a range")},
            {sharedField(&ChartFields::series), sharedField(&ChartFields::variable), sharedField(&ChartFields::vary),
             sharedField(&ChartFields::from), sharedField(&ChartFields::to), sharedField(&ChartFields::step)}};
}

ChartData computeCurve(const ChartRequest& request) {
    const StoredRecord<ChartFields>& record = request.chart;
    const Snapshot& project = request.snapshot();
    ChartData chart{.xTitle = record[&ChartFields::variable], .percent = record[&ChartFields::percent]};
    const StoredFormula vary = record[&ChartFields::vary];
    std::optional<Path> varied;
    if (!vary.isEmpty()) {
        varied = numberNamedBy(request.environment, vary);
        chart.xTitle = describePath(project, *varied);
        if (const Data now = valueInEffect(project, *varied); now.isNumber())
            chart.currentX = now.number();
    }
    const std::vector<Series> series = seriesOf(request);
    for (const Series& each : series)
        chart.series.push_back({labelOf(each)});
    PointEvaluator points(request.evaluator);
    const std::vector<double> values =
        steppedRange(record[&ChartFields::from], record[&ChartFields::to], record[&ChartFields::step]);
    for (const double x : values) {
        const Result<Snapshot> variant = varied ? setValue(project, *varied, Data::fromNumber(x)) : project;
        if (!variant)
            vary.fail(variant.error().text());
        for (std::size_t i = 0; i < series.size(); ++i)
            chart.series[i].points.push_back(points.point(*variant, questionOf(request, series[i], x), x));
        request.evaluator.reportProgress(static_cast<double>(chart.series.front().points.size()) /
                                         static_cast<double>(values.size()));
    }
    if (varied)
        markBreakpoints(chart);
    return points.finish(std::move(chart));
}

} // namespace

ChartKind curveKind() {
    return {describeCurve, computeCurve};
}

} // namespace steelyard
