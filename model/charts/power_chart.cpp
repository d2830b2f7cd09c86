#include "model/charts/power_chart.h"

#include "model/charts/chart_kind.h"
#include "model/game/number_range.h"

namespace steelyard {
namespace {

struct PowerChartFields : FieldSet {
    ReferenceField gear = add(referenceTo(tables::randomGear, "gear", Tr::tr("Random gear")).formOnly());
};

Kind describePower() {
    return {{"gear_power", Tr::tr("the power of random gear")}, PowerChartFields().defs()};
}

ChartData computePower(const ChartRequest& request) {
    const RecordId id = request.chart.as<PowerChartFields>()[&PowerChartFields::gear].id();
    const auto result = orThrow(request.evaluator.run<RandomGearStudy>(request.snapshot(), id));
    ChartData chart = powerChart(*result);
    chart.headlines.push_back({Tr::tr("Mean power"), *sampledMean(result->powers)});
    return chart;
}

} // namespace

ChartData powerChart(const RandomGearResult& result) {
    constexpr double bars = 30;
    ChartData chart{ChartShape::Histogram, {}, result.powerTitle, Tr::tr("Share of items"), true};
    const auto [lowest, highest] = std::ranges::minmax(result.powers, {}, &Observation::value);
    const bool areWhole =
        std::ranges::all_of(result.powers, [](const Observation& it) { return it.value == std::floor(it.value); });
    const double width = highest.value > lowest.value
                             ? std::max(roundStep((highest.value - lowest.value) / bars), areWhole ? 1.0 : 0.0)
                             : 1;
    const double first = std::round(lowest.value / width);
    std::vector<ChartPoint>& points = chart.series.emplace_back(result.powerTitle).points;
    while (first + static_cast<double>(points.size()) <= std::round(highest.value / width))
        points.push_back({withoutNoise((first + static_cast<double>(points.size())) * width), 0.0});
    for (const Observation& power : result.powers)
        *points[static_cast<std::size_t>(std::round(power.value / width) - first)].y +=
            1 / static_cast<double>(result.powers.size());
    chart.method = Method::Sampled;
    return chart;
}

ChartKind gearPowerKind() {
    return {describePower, computePower};
}

} // namespace steelyard
