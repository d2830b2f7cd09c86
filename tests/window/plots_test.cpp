// A plot keeps its series from one drawing to the next, and must still look like a new one.

#include "views/plots/chart_plot.h"

#include <gtest/gtest.h>

#include <QLegendMarker>

namespace steelyard::test {
namespace {

ChartData chartOf(ChartShape shape, const std::vector<double>& values) {
    ChartData data{.shape = shape, .series = {{.label = "Damage"}}};
    for (const double value : values) {
        data.series[0].points.push_back({.x = static_cast<double>(data.categories.size()), .y = value});
        data.categories << "item " + QString::number(data.categories.size());
    }
    return data;
}

TEST(Plot, NamesTheBaselineLastWhenItsBarsChangeInNumber) {
    ChartPlot plot;
    plot.draw(chartOf(ChartShape::Bars, {1, 2}), chartOf(ChartShape::Bars, {2, 2}));
    plot.draw(chartOf(ChartShape::Bars, {1, 2, 3}), chartOf(ChartShape::Bars, {2, 2, 3}));
    QStringList names;
    for (const QLegendMarker* marker : plot.chart()->legend()->markers()) {
        if (!marker->label().isEmpty())
            names << marker->label();
    }
    EXPECT_EQ(names.join(", ").toStdString(), "Damage, Baseline");
}

TEST(Plot, LeavesRoomAroundEveryDot) {
    for (const bool isLog : {false, true}) {
        ChartData data = chartOf(ChartShape::Dots, {1.0001, 50, 99.999});
        data.logScale = isLog;
        ChartPlot plot;
        plot.resize(400, 300);
        plot.draw(data, {});
        plot.show();
        QCoreApplication::processEvents();
        const QRectF inside = plot.chart()->plotArea().adjusted(5, 5, -5, -5);
        for (const ChartPoint& point : data.series[0].points)
            EXPECT_TRUE(inside.contains(plot.chart()->mapToPosition({point.x, *point.y}))) << *point.y;
    }
}

TEST(Plot, LooksLikeANewOneOnceItIsResized) {
    for (const ChartShape shape : {ChartShape::Lines, ChartShape::Bars, ChartShape::HeatMap}) {
        const ChartData data = chartOf(shape, {1, 50, 20, 99});
        const auto pictureAfter = [&data](const std::vector<QSize>& sizes) {
            ChartPlot plot;
            plot.resize(sizes.front());
            plot.draw(data, {});
            plot.show();
            for (const QSize size : sizes) {
                QCoreApplication::processEvents();
                plot.resize(size);
            }
            const QImage picture = plot.grab().toImage();
            EXPECT_EQ(plot.chart()->size(), QSizeF(sizes.back()));
            return picture;
        };
        EXPECT_TRUE(pictureAfter({{220, 160}, {640, 420}}) == pictureAfter({{640, 420}})) << static_cast<int>(shape);
    }
}

TEST(Plot, WritesAllOfAHeatMapsFiguresOrNone) {
    ChartData data = chartOf(ChartShape::HeatMap, {0.05, 0.5, 1});
    data.percent = true;
    QStringList seen;
    for (int width = 400; width > 90; --width) {
        const HeatMap map(data, QRectF(0, 0, width, 200), QFont());
        QStringList cells;
        for (int column = 0; column < 3; ++column)
            cells << map.cellText({column, 0}, {}, map.figuresThatFit());
        seen << cells.join(u',');
    }
    seen.removeDuplicates();
    EXPECT_EQ(seen.join(u' ').toStdString(), "5%,50%,100% 5,50,100 ,,");
}

} // namespace
} // namespace steelyard::test
