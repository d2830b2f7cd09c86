#pragma once

#include "model/simulation/evaluator.h"

#include <QPointF>

namespace steelyard {

struct ChartPoint {
    double x = 0;            ///< With categories, the category's position.
    std::optional<double> y; ///< Nothing for a gap.
    double margin = 0;
    std::optional<std::pair<double, double>> band; ///< The spread of the runs, from P10 to P90.
    QString note;                                  ///< Why there is a gap.
    bool isBreakpoint = false;                     ///< The value jumps between the point before and this one.
    QString name;                                  ///< Of a dot.
};

struct ChartSeries {
    QString label;
    std::vector<ChartPoint> points;
};

/// One figure shown above a chart.
struct Headline {
    QString label;
    Estimate estimate;
    bool isShare = false;
};

/// Something that happens at one place on the horizontal axis.
struct ChartMark {
    enum class Kind { Wall, Major, Minor };

    double x = 0;
    QString label;
    Kind kind = Kind::Major;
};

/// Something that was seen in the real game, on a line as long as its margin.
struct ObservedMark {
    QPointF at;
    QPointF from;
    QPointF to;
};

enum class ChartShape { Lines, Bars, Dots, Histogram, HeatMap, Tornado };

/// A chart as numbers and words, with no trace of how it is drawn.
struct ChartData {
    ChartShape shape = ChartShape::Lines;
    QString title;
    QString xTitle;
    QString yTitle;
    bool percent = false;
    bool logScale = false;
    bool stacked = false;
    QStringList categories; ///< For bars, and the columns of a heat map, whose rows are the series.
    std::vector<ChartSeries> series;
    std::vector<Headline> headlines;
    std::optional<double> currentX; ///< Where a number that is varied stands now, or the bar to pick out.
    QStringList faults;             ///< Of points that are missing because of an error.
    QString valueTitle;             ///< What the cells of a heat map show.
    std::vector<ChartMark> marks;
    Method method = Method::None;
    bool cellsAreFights = false; ///< A cell of the heat map is a matchup, which can be opened.
    QString remark;              ///< A line below the chart.
    double binWidth = 1;         ///< Of a histogram of lengths.
    std::vector<ObservedMark> observed;
};

constexpr int maxChartPoints = 10'000;

/// The baseline with today's charts, so that both are drawn by one recipe.
Snapshot withChartsOf(const Snapshot& baseline, const Snapshot& now);

/// A row for each x, at full precision, with a header.
std::vector<QStringList> chartTable(const ChartData& chart);

} // namespace steelyard
