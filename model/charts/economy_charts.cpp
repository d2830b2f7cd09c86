#include "model/charts/economy_charts.h"

namespace steelyard {
namespace {

struct TimeAxis {
    QString title;
    double seconds = 1;
};

TimeAxis timeAxisFor(double longest) {
    if (longest <= 1800)
        return {Tr::tr("Seconds"), 1};
    if (longest <= 3 * 3600)
        return {Tr::tr("Minutes"), 60};
    return longest <= 3 * 24 * 3600 ? TimeAxis{Tr::tr("Hours"), 3600} : TimeAxis{Tr::tr("Days"), 24 * 3600};
}

double lengthOf(const JourneyResult& result) {
    return result.median([](const PlayerHistory& it) { return toSeconds(it.end.calendar); });
}

/// The median, in a band from P10 to P90. A player who has finished keeps what it had.
ChartSeries balanceLine(const JourneyResult& result, ResourceId resource, double unit) {
    const std::span players =
        std::span(result.players).first(std::min<std::size_t>(result.players.size(), loggedPlayers));
    Ticks step{1};
    for (const PlayerHistory& player : players)
        step = std::max(step, player.balances.step());
    ChartSeries line;
    for (Ticks time{}; toSeconds(time) <= lengthOf(result); time += step) {
        std::vector<double> balances;
        for (const PlayerHistory& player : players)
            balances.push_back(player.balances.at(time, resource).value_or(player.holdings[placeOf(resource)].left));
        std::ranges::sort(balances);
        const auto at = [&balances](double share) {
            return balances[static_cast<std::size_t>(share * static_cast<double>(balances.size() - 1))];
        };
        line.points.push_back({toSeconds(time) / unit, at(0.5)});
        if (players.size() > 1)
            line.points.back().band = {at(0.1), at(0.9)};
    }
    return line;
}

ChartData balanceChart(const Journeys& journeys, const Path& resource) {
    double longest = 0;
    for (const auto& result : journeys)
        longest = std::max(longest, lengthOf(*result));
    const TimeAxis axis = timeAxisFor(longest);
    ChartData chart{.xTitle = axis.title};
    for (const auto& result : journeys) {
        const std::optional<ResourceId> id = result->plan->economy.findResource(resource);
        if (!id)
            continue;
        chart.yTitle = result->plan->economy[*id].source.name;
        chart.series.push_back(balanceLine(*result, *id, axis.seconds));
        chart.series.back().label = journeys.size() == 1 ? chart.yTitle : result->name;
    }
    chart.title = Tr::tr("%1: the balance").arg(chart.yTitle);
    return chart;
}

void addBar(ChartData& chart, const QString& category, const Estimate& amount, double factor) {
    if (!chart.categories.contains(category))
        chart.categories << category;
    chart.series.back().points.push_back({static_cast<double>(chart.categories.indexOf(category)),
                                          amount.value * factor, amount.margin * std::abs(factor)});
}

ChartData flowsChart(const Journeys& journeys, const Path& resource) {
    ChartData chart{.shape = ChartShape::Bars, .xTitle = Tr::tr("Sources and sinks")};
    for (const auto& result : journeys) {
        const std::optional<ResourceId> id = result->plan->economy.findResource(resource);
        if (!id)
            continue;
        chart.yTitle = result->plan->economy[*id].source.name;
        chart.series.emplace_back(journeys.size() == 1 ? chart.yTitle : result->name);
        const std::vector<ResourceFlow> flows = flowsOf(*result, *id);
        for (const ResourceFlow& flow : flows) {
            const bool isBoth =
                std::ranges::count(flows, flow.source.name, [](const ResourceFlow& it) { return it.source.name; }) > 1;
            addBar(chart, isBoth && !flow.isIn ? Tr::tr("%1, spent").arg(flow.source.name) : flow.source.name,
                   flow.amount, flow.isIn ? 1 : -1);
        }
    }
    chart.title = Tr::tr("%1: where it comes from and goes").arg(chart.yTitle);
    return chart;
}

ChartData milestonesChart(const Journeys& journeys) {
    std::vector<std::vector<std::pair<QString, Estimate>>> reached;
    double longest = 0;
    for (const auto& result : journeys) {
        reached.emplace_back();
        for (const Milestone& milestone : milestonesOf(*result)) {
            if (const std::optional<Estimate> seconds = result->estimate(calendarSeconds(milestone.moment))) {
                reached.back().emplace_back(milestone.name, *seconds);
                longest = std::max(longest, seconds->value);
            }
        }
    }
    const TimeAxis axis = timeAxisFor(longest);
    ChartData chart{ChartShape::Bars, Tr::tr("Time to each milestone"), Tr::tr("Milestone"), axis.title};
    for (std::size_t index = 0; index < journeys.size(); ++index) {
        chart.series.emplace_back(journeys[index]->name);
        for (const auto& [name, seconds] : reached[index])
            addBar(chart, name, seconds, 1 / axis.seconds);
    }
    return chart;
}

/// Bars are drawn by their place in a series, so each needs all the categories, in order.
void fillGaps(ChartData& chart) {
    for (ChartSeries& series : chart.series) {
        std::vector<ChartPoint> all(chart.categories.size());
        for (std::size_t index = 0; index < all.size(); ++index)
            all[index].x = static_cast<double>(index);
        for (const ChartPoint& point : series.points)
            all[static_cast<std::size_t>(point.x)] = point;
        series.points = std::move(all);
    }
}

} // namespace

Result<ChartData> economyChart(const Journeys& journeys, JourneyChart kind, const Path& resource) {
    ChartData chart;
    if (kind == JourneyChart::Balance)
        chart = balanceChart(journeys, resource);
    else
        chart = kind == JourneyChart::Flows ? flowsChart(journeys, resource) : milestonesChart(journeys);
    if (std::ranges::all_of(chart.series, [](const ChartSeries& it) { return it.points.empty(); }))
        return Failure{ErrorKind::NeverReached, Tr::tr("%1: there is nothing to show.").arg(chart.title)};
    if (chart.shape == ChartShape::Bars)
        fillGaps(chart);
    return chart;
}

} // namespace steelyard
