#include "model/charts/observed_marks.h"

#include "model/journeys/journey_study.h"

namespace steelyard {
namespace {

using Compared = ComparedFigure::Kind;

ObservedMark upright(double x, const ComparedFigure& figure) {
    const Interval reach = figure.plausible.value_or(Interval{figure.observed, figure.observed});
    return {{x, figure.observed}, {x, reach.low}, {x, reach.high}};
}

void addMarks(ChartData& chart, const Result<Comparison>& comparison,
              const std::function<void(const Comparison&)>& add) {
    const std::size_t before = chart.observed.size();
    if (comparison)
        add(*comparison);
    else
        chart.faults << comparison.error().text();
    if (chart.observed.size() > before)
        chart.remark = (chart.remark + u' ' + comparison->verdict()).trimmed();
}

void addLengths(ChartData& chart, const Comparison& comparison) {
    const double total = SampleShape::of(comparison.lengths).count;
    std::map<double, double> bins;
    for (const auto& [length, count] : comparison.lengths)
        bins[std::round(length / chart.binWidth) * chart.binWidth] += count / total;
    for (const auto& [length, share] : bins)
        chart.observed.push_back({{length, share}, {length, share}, {length, share}});
}

} // namespace

void addObserved(ChartData& chart, FightChart kind, const Result<Comparison>& comparison) {
    addMarks(chart, comparison, [&](const Comparison& seen) {
        if (kind == FightChart::Length)
            addLengths(chart, seen);
        for (const ComparedFigure& figure : seen.figures) {
            if (figure.kind == Compared::WinRate && kind == (figure.level ? FightChart::Levels : FightChart::Wins))
                chart.observed.push_back(upright(figure.level.value_or(0), figure));
        }
    });
}

void addObserved(ChartData& chart, JourneyChart kind, const Result<Comparison>& comparison) {
    addMarks(chart, comparison, [&](const Comparison& seen) {
        if (kind != (seen.timing == LevelTiming::Reached ? JourneyChart::Levels : JourneyChart::Hours))
            return;
        for (const ComparedFigure& figure : seen.figures) {
            ObservedMark& mark = chart.observed.emplace_back(upright(*figure.level, figure));
            if (kind == JourneyChart::Levels)
                mark = {mark.at.transposed(), mark.from.transposed(), mark.to.transposed()};
        }
    });
}

std::vector<Result<ChartData>> observedCharts(Evaluator& evaluator, const Snapshot& snapshot,
                                              const Comparison& comparison) {
    const Path study = studyOfObservation(snapshot, comparison.record.record);
    std::vector<Result<ChartData>> charts;
    if (study.table == tables::journeys) {
        const JourneyChart kind =
            comparison.timing == LevelTiming::Reached ? JourneyChart::Levels : JourneyChart::Hours;
        const auto played = evaluator.run<JourneyStudy>(snapshot, study.record);
        if (Result<ChartData>& chart =
                charts.emplace_back(played ? journeyChart({*played}, {comparison.track}, kind) : played.error()))
            addObserved(*chart, kind, comparison);
        return charts;
    }
    for (const FightChart kind : {FightChart::Wins, FightChart::Levels, FightChart::Length}) {
        ChartData probe;
        if (addObserved(probe, kind, comparison); probe.observed.empty())
            continue;
        if (Result<ChartData>& chart =
                charts.emplace_back(fightChart(evaluator, snapshot, study.record, kind, Observed::Hidden)))
            addObserved(*chart, kind, comparison);
    }
    return charts;
}

} // namespace steelyard
