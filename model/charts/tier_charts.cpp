#include "model/charts/tier_charts.h"

#include "model/charts/chart_kind.h"
#include "model/fights/tiers/tier_list_study.h"

namespace steelyard {
namespace {

enum class TierView { Bars, HeatMap };

struct TierChartFields : FieldSet {
    static inline const TableId& table = tables::charts;

    ReferenceField tierList = add(referenceTo(tables::tierLists, "tier_list", Tr::tr("Tier list")).formOnly());
    ChoiceField<TierView> view = add(Field("tier_view", Tr::tr("Show"))
                                         .exportedOnceSet()
                                         .options({{TierView::Bars, "bars", Tr::tr("each one's win rate")},
                                                   {TierView::HeatMap, "heat_map", Tr::tr("a heat map of the pairs")}})
                                         .formOnly());
};

std::size_t shownOf(const TierList& list) {
    return std::min<std::size_t>(list.pairs.size(), mostInHeatMap);
}

QString remarkOn(const TierList& list) {
    return shownOf(list) < list.records.size()
               ? Tr::tr("The best %1 of %2.").arg(shownOf(list)).arg(list.records.size())
               : QString();
}

ChartData computeTiers(const ChartRequest& request) {
    const auto own = request.chart.as<TierChartFields>();
    const auto list =
        orThrow(request.evaluator.run<TierListStudy>(request.snapshot(), own[&TierChartFields::tierList].id()));
    if (own[&TierChartFields::view] == TierView::HeatMap)
        return tierHeatMap(*list);
    ChartData bars = tierBars(*list);
    bars.xTitle = Tr::tr("Best first");
    bars.headlines = {{Tr::tr("Highest win rate"), list->records.front().winRate, true}};
    return bars;
}

} // namespace

ChartData tierBars(const TierList& list) {
    ChartData chart{.shape = ChartShape::Bars, .yTitle = Tr::tr("Win rate"), .percent = true, .remark = remarkOn(list)};
    ChartSeries& bars = chart.series.emplace_back(chart.yTitle);
    for (const RankedRecord& record : std::span(list.records).first(shownOf(list))) {
        bars.points.push_back(
            {static_cast<double>(chart.categories.size()), record.winRate.value, record.winRate.margin});
        chart.categories << record.name;
    }
    return chart;
}

ChartData tierHeatMap(const TierList& list) {
    ChartData chart{.shape = ChartShape::HeatMap,
                    .title = Tr::tr("Each against each, best first"),
                    .xTitle = Tr::tr("Opponent"),
                    .yTitle = Tr::tr("Best first"),
                    .percent = true,
                    .valueTitle = Tr::tr("Win rate"),
                    .method = list.method(),
                    .remark = remarkOn(list)};
    for (std::size_t row = 0; row < shownOf(list); ++row) {
        chart.categories << list.records[row].name;
        ChartSeries& cells = chart.series.emplace_back(list.records[row].name);
        for (std::size_t column = 0; column < shownOf(list); ++column) {
            const Estimate& rate = list.pairs[row][column];
            cells.points.push_back(
                {static_cast<double>(column), row == column ? std::nullopt : std::optional(rate.value), rate.margin});
        }
    }
    return chart;
}

ChartKind tierListKind() {
    return {[] { return Kind{{"tier_list", Tr::tr("a tier list")}, TierChartFields().defs()}; }, computeTiers};
}

} // namespace steelyard
