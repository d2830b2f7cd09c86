#include "model/charts/fight_charts.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/charts/chart_kind.h"
#include "model/charts/observed_marks.h"
#include "model/fights/study/difficulty.h"
#include "model/fights/study/fight_study.h"
#include "model/fights/study/fight_summary.h"
#include "model/game/number_range.h"

namespace steelyard {
namespace {

constexpr double mostLengthBins = 50;
constexpr std::size_t mostSources = 12;
/// Exact odds have tails far too thin to see.
constexpr double rarestShown = 5e-6;

ChartData winsChart(const FightResult& result) {
    ChartData chart{ChartShape::Bars, Tr::tr("Who wins"), Tr::tr("Winner"), Tr::tr("Share of fights"), true};
    ChartSeries& bars = chart.series.emplace_back(chart.yTitle);
    const auto add = [&](const QString& name, const Estimate& share) {
        bars.points.push_back({static_cast<double>(chart.categories.size()), share.value, share.margin});
        chart.categories << name;
    };
    for (int side = 0; side < result.sideNames.size(); ++side)
        add(result.sideNames[side], result.winRate(side));
    if (result.drawRate().value > rarestShown)
        add(Tr::tr("Draw"), result.drawRate());
    chart.headlines = {{Tr::tr("Win rate"), result.winRate(), true}};
    return chart;
}

ChartData lengthChart(const FightResult& result) {
    ChartData chart{ChartShape::Histogram, Tr::tr("How long it takes"),
                    Tr::tr("Length (%1)").arg(durationUnit(result.clock)), Tr::tr("Share of fights"), true};
    chart.stacked = true;
    const Ticks shortest = result.atQuantile(rarestShown).duration;
    const Ticks longest = result.atQuantile(1 - rarestShown).duration;
    const double spread = toSeconds(longest - shortest);
    const double finest = result.clock == Clock::Turns ? 1 : 0.01;
    const double width = spread > 0 ? std::max(finest, roundStep(spread / mostLengthBins)) : finest;
    chart.binWidth = width;
    std::map<double, std::array<double, 3>> bins;
    for (const auto& [duration, endings] : result.byDuration) {
        if (endings.duration < shortest || endings.duration > longest)
            continue;
        auto& [wins, losses, draws] = bins[withoutNoise(std::round(toSeconds(endings.duration) / width) * width)];
        wins += endings.wins;
        losses += endings.losses;
        draws += endings.draws;
    }
    chart.series = {{Tr::tr("Wins: %1").arg(result.sideNames.front())}, {Tr::tr("Losses")}, {Tr::tr("Draw")}};
    for (const auto& [length, counts] : bins) {
        for (std::size_t i = 0; i < counts.size(); ++i) {
            const Estimate share = result.rateOf(counts[i]);
            chart.series[i].points.push_back({length, share.value, share.margin});
        }
    }
    if (result.drawRate().value <= rarestShown)
        chart.series.pop_back();
    chart.headlines = {{Tr::tr("Win rate"), result.winRate(), true}, {Tr::tr("Mean length"), result.meanDuration()}};
    return chart;
}

ChartData healthChart(const FightResult& result, const HealthCurve& curve) {
    ChartData chart{ChartShape::Lines, Tr::tr("Health: the median, and P10 to P90"),
                    Tr::tr("Time (%1)").arg(durationUnit(result.clock)), Tr::tr("Health"), true};
    for (int side = 0; side < result.sideNames.size(); ++side) {
        ChartSeries& line = chart.series.emplace_back(result.sideNames[side]);
        for (std::size_t i = 0; i < curve.times.size(); ++i) {
            const HealthSpread& spread = curve.bySide[side][i];
            line.points.push_back({curve.times[i], spread.median, 0, std::pair(spread.low, spread.high)});
        }
    }
    return chart;
}

ChartData damageChart(const FightResult& result) {
    ChartData chart{ChartShape::Bars, Tr::tr("Damage by source"), Tr::tr("Source"), Tr::tr("Damage a fight")};
    chart.stacked = true;
    std::vector<std::pair<double, Subject>> sources;
    for (std::size_t index = 0; index < result.subjects.size(); ++index) {
        const auto subject = static_cast<Subject>(index);
        if (const double total = result.measure(GroupMeasure::DamageBy, result.allGroups(), subject)->value; total > 0)
            sources.emplace_back(total, subject);
    }
    if (sources.empty())
        throw Failure{ErrorKind::NeverReached, Tr::tr("nobody deals any damage")};
    std::ranges::stable_sort(sources, std::greater(), &std::pair<double, Subject>::first);
    const std::size_t bars = std::min(sources.size(), mostSources);
    for (std::size_t bar = 0; bar < bars; ++bar)
        chart.categories << (bar + 1 == bars && sources.size() > bars ? Tr::tr("The rest")
                                                                      : result[sources[bar].second].name);
    for (int side = 0; side < result.sideNames.size(); ++side) {
        ChartSeries& series = chart.series.emplace_back(result.sideNames[side]);
        for (std::size_t i = 0; i < sources.size(); ++i) {
            const Estimate damage =
                *result.measure(GroupMeasure::DamageBy, result.groupsOnSide(side), sources[i].second);
            if (i < bars)
                series.points.push_back({static_cast<double>(i), damage.value, damage.margin});
            else
                series.points.back() = {series.points.back().x, *series.points.back().y + damage.value,
                                        series.points.back().margin + damage.margin};
        }
    }
    return chart;
}

std::int64_t runsToWatch(const FightResult& result) {
    constexpr std::int64_t mostRuns = 1000;
    const std::int64_t affordable = result.isFinal ? mostRuns : mostRuns / 5;
    return result.isSolved ? affordable : std::min(result.runs, affordable);
}

ChartData levelsChart(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& fight) {
    constexpr int mostLevels = 16;
    ChartData chart{ChartShape::Lines, Tr::tr("Win rate by level"), Tr::tr("Level"), Tr::tr("Win rate"), true};
    Environment environment(snapshot, evaluator.reads);
    const LevelRange range = orThrow(levelRangeOf(snapshot));
    const std::optional<Estimate> fair = fairLevelOf(evaluator, environment, fight);
    std::set<int> levels;
    std::ranges::copy(range.roundLevels(mostLevels), std::inserter(levels, levels.end()));
    // It is steepest there.
    for (const int offset : fair ? std::vector{-4, -2, -1, 0, 1, 2, 4} : std::vector<int>())
        levels.insert(std::clamp(static_cast<int>(fair->value) + offset, range.first, range.last));
    ChartSeries& line = chart.series.emplace_back(chart.yTitle);
    for (const int level : levels) {
        const Estimate rate = roughWinRate(evaluator, snapshot, fight, level);
        line.points.push_back({static_cast<double>(level), rate.value, rate.margin});
    }
    if (fair)
        chart.headlines = {{Tr::tr("Fair from level"), *fair}};
    return chart;
}

ChartData simulatedChart(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& fight, FightChart kind) {
    if (kind == FightChart::Levels)
        return levelsChart(evaluator, snapshot, fight);
    const auto result = orThrow(evaluator.run<FightStudy>(snapshot, fight));
    switch (kind) {
    case FightChart::Wins:
        return winsChart(*result);
    case FightChart::Length:
        return lengthChart(*result);
    case FightChart::Damage:
        return damageChart(*result);
    case FightChart::Health:
    case FightChart::Levels:
        break;
    }
    return healthChart(*result, orThrow(watchHealth(evaluator, snapshot, fight, runsToWatch(*result))));
}

Kind ofOneFight(const Option& option) {
    return {option, {sharedField(&ChartFields::fight)}};
}

template <FightChart Shown>
ChartData computeForFight(const ChartRequest& request) {
    return orThrow(fightChart(request.evaluator, request.snapshot(), request.chart[&ChartFields::fight].id(), Shown));
}

} // namespace

Result<ChartData> fightChart(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& fight, FightChart kind,
                             Observed observed) {
    Result<ChartData> chart = catching([&] { return simulatedChart(evaluator, snapshot, fight, kind); });
    if (!chart || observed == Observed::Hidden || kind == FightChart::Health || kind == FightChart::Damage)
        return chart;
    for (const RecordId& id : observationsOf(snapshot, {tables::fights, fight}, evaluator.reads))
        addObserved(*chart, kind, compareObserved(evaluator, snapshot, id));
    return chart;
}

ChartKind fightWinsKind() {
    return {[] { return ofOneFight({"fight_wins", Tr::tr("who wins a fight")}); }, computeForFight<FightChart::Wins>};
}

ChartKind fightLengthKind() {
    return {[] { return ofOneFight({"fight_length", Tr::tr("the length of a fight")}); },
            computeForFight<FightChart::Length>};
}

ChartKind fightHealthKind() {
    return {[] { return ofOneFight({"fight_health", Tr::tr("health over a fight")}); },
            computeForFight<FightChart::Health>};
}

ChartKind fightLevelsKind() {
    return {[] { return ofOneFight({"fight_levels", Tr::tr("a fight's win rate by level")}); },
            computeForFight<FightChart::Levels>};
}

ChartKind fightDamageKind() {
    return {[] { return ofOneFight({"fight_damage", Tr::tr("a fight's damage by source")}); },
            computeForFight<FightChart::Damage>};
}

} // namespace steelyard
