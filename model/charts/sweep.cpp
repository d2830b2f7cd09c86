#include "model/charts/sweep.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/labels.h"
#include "model/game/number_range.h"
#include "model/project/editing.h"

namespace steelyard {
namespace {

SweepCell sweptCell(Evaluator& evaluator, const Snapshot& snapshot, const Sweep& sweep, std::size_t index) {
    SweepCell cell{index, std::vector<std::optional<Estimate>>(sweep.results.size())};
    std::vector<std::pair<Path, Data>> values;
    for (const double value : sweep.valuesAt(index))
        values.emplace_back(sweep.axes[values.size()].number, Data::fromNumber(value));
    const Result<Snapshot> variant = setValues(snapshot, values);
    if (!variant)
        cell.fault = variant.error().text();
    for (std::size_t i = 0; variant && i < sweep.results.size(); ++i) {
        const Result<Answer> answer = evaluator.evaluate(*variant, sweep.results[i]);
        if (answer && answer->value.isNumeric())
            cell.results[i] = Estimate{answer->value.number(), answer->margin};
        else if (answer ? !answer->value.isEmpty() : answer.error().kind != ErrorKind::NeverReached)
            cell.fault = answer ? Tr::tr("a number is needed here") : answer.error().text();
    }
    return cell;
}

ChartPoint pointOf(double x, const SweepCell& cell, std::size_t result) {
    const std::optional<Estimate>& estimate = cell.results[result];
    return estimate ? ChartPoint{x, estimate->value, estimate->margin} : ChartPoint{.x = x, .note = cell.fault};
}

/// The size of the step up to a point; nothing at the ends and beside a gap.
std::optional<double> stepTo(const std::vector<ChartPoint>& points, std::size_t index) {
    if (index == 0 || index >= points.size() || !points[index].y || !points[index - 1].y)
        return std::nullopt;
    return std::abs(*points[index].y - *points[index - 1].y);
}

bool isBreakpoint(const std::vector<ChartPoint>& points, std::size_t index) {
    const std::optional<double> step = stepTo(points, index);
    if (!step || *step <= 2 * (points[index].margin + points[index - 1].margin) + 1e-9 * std::abs(*points[index].y))
        return false;
    const std::optional<double> before = stepTo(points, index - 1);
    const std::optional<double> after = stepTo(points, index + 1);
    const double noise = 1e-9 * *step;
    const bool isBesideFlat = before.value_or(1) <= noise || after.value_or(1) <= noise;
    return (isBesideFlat && points[index].margin == 0) || (before && after && *step > 3 * std::max(*before, *after));
}

} // namespace

std::size_t Sweep::size() const {
    std::size_t cells = 1;
    for (const SweepAxis& axis : axes)
        cells *= axis.values.size();
    return cells;
}

std::vector<double> Sweep::valuesAt(std::size_t cell) const {
    std::vector<double> values;
    for (const SweepAxis& axis : axes) {
        values.push_back(axis.values[cell % axis.values.size()]);
        cell /= axis.values.size();
    }
    return values;
}

Result<std::vector<double>> steppedValues(double from, double to, double step, std::size_t most) {
    if (step <= 0)
        return Failure{Tr::tr("the step must be above 0")};
    if (to < from)
        return Failure{Tr::tr("the lower limit is above the upper one")};
    const double steps = std::floor((to - from) / step + 1e-9);
    if (steps >= static_cast<double>(most))
        return Failure{Tr::tr("a chart has at most %1 points; take a larger step").arg(most)};
    std::vector<double> values;
    for (int i = 0; i <= static_cast<int>(steps); ++i)
        values.push_back(std::abs(from + i * step) < step * 1e-9 ? 0 : withoutNoise(from + i * step));
    return values;
}

SweepAxis sweepAxis(const Snapshot& snapshot, const Path& number, std::vector<double> values) {
    const Data now = valueInEffect(snapshot, number);
    return {number, describePath(snapshot, number), std::move(values),
            now.isNumber() ? std::optional(now.number()) : std::nullopt};
}

std::vector<SweepCell> runSweep(Evaluator& evaluator, const Snapshot& snapshot, const Sweep& sweep, Shard shard) {
    std::vector<SweepCell> cells;
    for (std::size_t index = shard.number - 1; index < sweep.size(); index += shard.count)
        cells.push_back({index});
    evaluator.forEach(cells.size(), [&](Evaluator& own, std::size_t i) {
        cells[i] = sweptCell(own, snapshot, sweep, cells[i].index);
    });
    return cells;
}

ChartData sweepChart(const Sweep& sweep, const std::vector<SweepCell>& cells) {
    const SweepAxis& across = sweep.axes.front();
    const QString& first = sweep.results.front().formula;
    ChartData chart{.title = first, .xTitle = across.title, .percent = sweep.isShare};
    for (const SweepCell& cell : cells) {
        if (!cell.fault.isEmpty() && chart.faults.size() < 20 && !chart.faults.contains(cell.fault))
            chart.faults << cell.fault;
    }
    if (sweep.axes.size() == 1) {
        chart.yTitle = sweep.results.size() == 1 ? first : Tr::tr("Value");
        chart.currentX = across.now;
        for (std::size_t result = 0; result < sweep.results.size(); ++result) {
            ChartSeries& line = chart.series.emplace_back(sweep.results[result].formula);
            for (const SweepCell& cell : cells)
                line.points.push_back(pointOf(across.values[cell.index], cell, result));
        }
        markBreakpoints(chart);
        return chart;
    }
    chart.shape = ChartShape::HeatMap;
    chart.yTitle = sweep.axes.back().title;
    chart.valueTitle = first;
    for (const double value : across.values)
        chart.categories << roundedText(value);
    for (const SweepCell& cell : cells) {
        const std::size_t column = cell.index % across.values.size();
        if (column == 0)
            chart.series.push_back({roundedText(sweep.valuesAt(cell.index).back())});
        chart.series.back().points.push_back(pointOf(static_cast<double>(column), cell, 0));
    }
    // A row's breakpoints show as the borders between its cells.
    for (ChartSeries& row : chart.series) {
        for (std::size_t i = 1; i < row.points.size(); ++i)
            row.points[i].isBreakpoint = isBreakpoint(row.points, i);
    }
    return chart;
}

void markBreakpoints(ChartData& chart) {
    const auto shown = [&chart](double y) { return chart.percent ? percentText(y) : roundedText(y, 4); };
    for (ChartSeries& series : chart.series) {
        for (std::size_t i = 1; i < series.points.size(); ++i) {
            ChartPoint& point = series.points[i];
            point.isBreakpoint = isBreakpoint(series.points, i);
            if (point.isBreakpoint)
                chart.marks.push_back(
                    {point.x, roundedText(point.x) + ": " + shown(*series.points[i - 1].y) + " → " + shown(*point.y)});
        }
    }
}

} // namespace steelyard
