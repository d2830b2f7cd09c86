#include "model/charts/series.h"

namespace steelyard {

namespace {

Kind describeBars() {
    return {{"bars", Tr::tr("bars")},
            {sharedField(&ChartFields::series), sharedField(&ChartFields::over), sharedField(&ChartFields::where),
             sharedField(&ChartFields::variable)}};
}

ChartData barForEachSeries(const ChartRequest& request) {
    ChartData chart{ChartShape::Bars};
    PointEvaluator points(request.evaluator);
    ChartSeries& only = chart.series.emplace_back(Tr::tr("Value"));
    for (const Series& series : seriesOf(request)) {
        only.points.push_back(
            points.point(request.snapshot(), questionOf(request, series), static_cast<double>(only.points.size())));
        chart.categories << labelOf(series);
    }
    return points.finish(std::move(chart));
}

ChartData computeBars(const ChartRequest& request) {
    if (request.chart[&ChartFields::over].isEmpty())
        return barForEachSeries(request);
    ChartData chart{ChartShape::Bars};
    const std::vector<Term> members = membersOf(request);
    for (const Term& member : members) {
        const Result<Path> path = parsePath(member.object() ? member.object()->path() : QString());
        if (path && path->field.isEmpty()) {
            chart.categories << request.environment.title(path->table, path->record);
            chart.xTitle = request.snapshot().table(path->table)->schema().title();
        } else {
            chart.categories << member.known()->displayText();
        }
    }
    PointEvaluator points(request.evaluator);
    for (const Series& series : seriesOf(request)) {
        ChartSeries& bars = chart.series.emplace_back(labelOf(series));
        for (const Term& member : members)
            bars.points.push_back(points.point(request.snapshot(), questionOf(request, series, member),
                                               static_cast<double>(bars.points.size())));
    }
    return points.finish(std::move(chart));
}

} // namespace

ChartKind barsKind() {
    return {describeBars, computeBars};
}

} // namespace steelyard
