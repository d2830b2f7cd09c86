#include "model/charts/chart_data.h"

#include "model/base/number_text.h"
#include "model/project/builtin_ids.h"

#include <map>

namespace steelyard {

namespace {

std::vector<QStringList> dotsTable(const ChartData& chart) {
    std::vector<QStringList> table{{Tr::tr("Name"), Tr::tr("Series"), chart.xTitle, chart.yTitle}};
    for (const ChartSeries& series : chart.series) {
        for (const ChartPoint& dot : series.points)
            table.push_back({dot.name, series.label, numberText(dot.x), numberText(dot.y.value_or(0))});
    }
    return table;
}

} // namespace

Snapshot withChartsOf(const Snapshot& baseline, const Snapshot& now) {
    ChangeSet charts;
    for (const RecordPtr& chart : now.table(tables::charts)->records())
        charts.push_back({tables::charts, nullptr, chart});
    return baseline.with(charts);
}

std::vector<QStringList> chartTable(const ChartData& chart) {
    if (chart.shape == ChartShape::Dots)
        return dotsTable(chart);
    std::map<double, QStringList> rows;
    QStringList header{chart.xTitle};
    for (const ChartSeries& series : chart.series) {
        bool hasBand = false;
        for (const ChartPoint& point : series.points) {
            QStringList& row = rows[point.x];
            row.resize(header.size());
            row << (point.y ? numberText(*point.y) : QString());
            if (point.band)
                row << numberText(point.band->first) << numberText(point.band->second);
            hasBand = hasBand || point.band;
        }
        header << series.label;
        if (hasBand)
            header << series.label + ", P10" << series.label + ", P90";
    }
    std::vector<QStringList> table{header};
    for (auto& [x, row] : rows) {
        row.resize(header.size());
        row.front() = chart.categories.isEmpty() ? numberText(x) : chart.categories[static_cast<int>(x)];
        table.push_back(row);
    }
    if (chart.shape != ChartShape::HeatMap)
        return table;
    // As it is drawn: a row for each series.
    std::vector<QStringList> turned(header.size());
    for (const QStringList& row : table) {
        for (qsizetype column = 0; column < row.size(); ++column)
            turned[column] << row[column];
    }
    turned.front().front() = chart.yTitle;
    return turned;
}

} // namespace steelyard
