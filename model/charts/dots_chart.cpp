#include "model/charts/series.h"

namespace steelyard {

namespace {

struct DotFields : FieldSet {
    FormulaField across = add(Field("across", Tr::tr("Across"), Tr::tr("Where each dot lies on the horizontal axis."))
                                  .readsResults()
                                  .rolls()
                                  .parametersFrom("variable")
                                  .parameterList("over")
                                  .formOnly());
};

Kind describeDots() {
    const DotFields own;
    return {{"dots", Tr::tr("a dot for each record")},
            {sharedField(&ChartFields::series), sharedField(&ChartFields::over), sharedField(&ChartFields::where),
             own.defOf(own.across), sharedField(&ChartFields::variable)}};
}

ChartData computeDots(const ChartRequest& request) {
    const StoredFormula across = request.chart.as<DotFields>()[&DotFields::across];
    for (const StoredFormula& needed : {request.chart[&ChartFields::over], across}) {
        if (needed.isEmpty())
            needed.fail(Tr::tr("a value is needed here"));
    }
    ChartData chart{.shape = ChartShape::Dots, .xTitle = across.source()};
    const std::vector<Series> series = seriesOf(request);
    for (const Series& each : series)
        chart.series.push_back({labelOf(each)});
    PointEvaluator places(request.evaluator);
    PointEvaluator points(request.evaluator);
    for (const Term& member : membersOf(request)) {
        const std::optional<double> x = places.point(request.snapshot(), questionOf(request, across, member), 0).y;
        for (std::size_t index = 0; x && index < series.size(); ++index) {
            ChartPoint dot = points.point(request.snapshot(), questionOf(request, series[index], member), *x);
            dot.name = member.object() ? member.object()->title() : member.known()->displayText();
            if (dot.y)
                chart.series[index].points.push_back(std::move(dot));
        }
    }
    const QStringList faults = places.finish({}).faults;
    chart = points.finish(std::move(chart));
    chart.faults += faults;
    if (std::ranges::all_of(chart.series, [](const ChartSeries& it) { return it.points.empty(); }))
        throw Failure{ErrorKind::NeverReached, Tr::tr("%1: there is nothing to show.").arg(request.chart.title())};
    return chart;
}

} // namespace

ChartKind dotsKind() {
    return {describeDots, computeDots};
}

} // namespace steelyard
