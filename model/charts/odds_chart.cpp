#include "model/charts/series.h"

namespace steelyard {

namespace {

Kind describeOdds() {
    return {{"odds", Tr::tr("the odds of a roll")}, {sharedField(&ChartFields::series)}};
}

ChartData computeOdds(const ChartRequest& request) {
    ChartData chart{ChartShape::Histogram, {}, Tr::tr("Result"), Tr::tr("Chance"), true};
    for (const Series& series : seriesOf(request)) {
        Question question = questionOf(request, series);
        question.mayRoll = true;
        ChartSeries& bars = chart.series.emplace_back(labelOf(series));
        double mean = 0;
        for (const Outcome& outcome : orThrow(request.evaluator.outcomes(request.snapshot(), question))) {
            bars.points.push_back({outcome.value, outcome.probability});
            mean += outcome.value * outcome.probability;
        }
        chart.headlines.push_back({Tr::tr("%1, mean").arg(bars.label), {mean}});
    }
    return chart;
}

} // namespace

ChartKind oddsKind() {
    return {describeOdds, computeOdds};
}

} // namespace steelyard
