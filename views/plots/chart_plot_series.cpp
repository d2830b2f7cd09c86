// Each shape of chart as Qt's series.

#include "views/plots/chart_plot.h"

#include "model/base/tr.h"
#include "views/kit/look.h"

#include <QAreaSeries>
#include <QBarCategoryAxis>
#include <QBarSeries>
#include <QBarSet>
#include <QLegendMarker>
#include <QLineSeries>
#include <QScatterSeries>
#include <QStackedBarSeries>

#include <set>

namespace steelyard {
namespace {

constexpr double barGroupWidth = 0.7;
constexpr double dotSize = 10;

QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

void setPoints(QXYSeries& series, const QList<QPointF>& points) {
    if (series.points() != points)
        series.replace(points);
}

/// The narrowest gap between a histogram's values.
double binWidth(const ChartData& data) {
    std::set<double> values;
    for (const ChartSeries& series : data.series) {
        for (const ChartPoint& point : series.points)
            values.insert(point.x);
    }
    std::optional<double> width;
    for (auto value = values.begin(); value != values.end() && std::next(value) != values.end(); ++value)
        width = std::min(width.value_or(HUGE_VAL), *std::next(value) - *value);
    return width.value_or(1);
}

std::optional<double> barTop(const ChartData& data, int series, int bar) {
    std::optional<double> top = data.series[series].points[bar].y;
    for (int below = 0; data.stacked && below < series; ++below)
        top = top.value_or(0) + data.series[below].points[bar].y.value_or(0);
    return top;
}

} // namespace

template <typename Series>
Series* ChartPlot::nextSeries() {
    auto* kept = m_kept->take<Series>();
    return kept ? kept : new Series;
}

void ChartPlot::attach(QAbstractSeries* series, const QString& legend) {
    series->setName(legend.toHtmlEscaped());
    if (!series->chart()) {
        chart()->addSeries(series);
        series->attachAxis(m_xAxis);
        series->attachAxis(m_yAxis);
    }
    for (QLegendMarker* marker : chart()->legend()->markers(series)) {
        marker->setVisible(!legend.isEmpty());
        if (qobject_cast<QXYSeries*>(series))
            marker->setShape(QLegend::MarkerShapeFromSeries);
    }
}

QLineSeries* ChartPlot::addLine(const QList<QPointF>& points, const QPen& pen, const QString& legend) {
    auto* line = nextSeries<QLineSeries>();
    setPoints(*line, points);
    line->setPen(pen);
    line->setPointsVisible(points.size() == 1);
    m_extent << points;
    attach(line, legend);
    return line;
}

void ChartPlot::addArea(const QList<QPointF>& upper, const QList<QPointF>& lower, const QColor& fill,
                        const QString& legend) {
    auto* area = nextSeries<QAreaSeries>();
    if (!area->upperSeries()) {
        area->setUpperSeries(new QLineSeries(area));
        area->setLowerSeries(new QLineSeries(area));
    }
    setPoints(*area->upperSeries(), upper);
    setPoints(*area->lowerSeries(), lower);
    area->setPen(QPen(Qt::transparent));
    area->setBrush(fill);
    m_extent << upper << lower;
    attach(area, legend);
}

QPen ChartPlot::ghostPen(const QColor& colour) const {
    return {withAlpha(colour, 150), 1.5, Qt::DashLine};
}

QString ChartPlot::ghostLegend() {
    return std::exchange(m_ghostNamed, true) ? QString() : Tr::tr("Baseline");
}

void ChartPlot::drawLines(const ChartData& data, bool isGhost) {
    for (int index = 0; index < std::ssize(data.series); ++index) {
        const std::vector<ChartPoint>& points = data.series[index].points;
        const QColor colour = seriesColour(index);
        QString legend = isGhost ? ghostLegend() : data.series[index].label;
        // A gap ends one stretch of the line and starts the next.
        for (auto point = points.begin(); point != points.end();) {
            QList<QPointF> line;
            QList<QPointF> upper;
            QList<QPointF> lower;
            for (; point != points.end() && plotted(point->y); ++point) {
                line.emplace_back(point->x, *plotted(point->y));
                auto [low, high] =
                    point->band.value_or(std::pair(*point->y - point->margin, *point->y + point->margin));
                if (data.percent && *point->y >= 0 && *point->y <= 1 && !point->band)
                    std::tie(low, high) = std::pair(std::max(0.0, low), std::min(1.0, high));
                upper.emplace_back(point->x, plotted(high).value_or(line.back().y()));
                lower.emplace_back(point->x, plotted(low).value_or(line.back().y()));
            }
            if (line.isEmpty()) {
                ++point;
                continue;
            }
            if (!isGhost && upper != lower)
                addArea(upper, lower, withAlpha(colour, 60), {});
            addLine(line, isGhost ? ghostPen(colour) : QPen(colour, 2), std::exchange(legend, {}));
        }
    }
}

void ChartPlot::drawHistogram(const ChartData& data, bool isGhost) {
    const double half = binWidth(data) * (isGhost ? 0.5 : 0.45);
    std::map<double, double> reached;
    for (int index = 0; index < std::ssize(data.series); ++index) {
        const ChartSeries& series = data.series[index];
        if (!data.stacked)
            reached.clear();
        QList<QPointF> upper;
        QList<QPointF> lower;
        for (const ChartPoint& point : series.points) {
            const double bottom = reached[point.x];
            const double top = reached[point.x] += plotted(point.y).value_or(0);
            const double left = point.x - half;
            const double right = point.x + half;
            const double foot = isGhost ? 0 : bottom;
            if (isGhost && !upper.isEmpty() && upper.back().x() > left - half / 100)
                upper.removeLast();
            else
                upper.emplace_back(left, foot);
            upper << QPointF(left, top) << QPointF(right, top) << QPointF(right, foot);
            lower << QPointF(left, bottom) << QPointF(right, bottom);
        }
        const bool overlaps = !data.stacked && data.series.size() > 1;
        if (!isGhost)
            addArea(upper, lower, withAlpha(seriesColour(index), overlaps ? 150 : 230), series.label);
        else if (!data.stacked || index + 1 == std::ssize(data.series))
            addLine(upper, ghostPen(overlaps ? seriesColour(index) : palette().color(QPalette::Text)), ghostLegend());
    }
}

void ChartPlot::drawDots(const ChartData& data, bool isGhost) {
    for (int index = 0; index < std::ssize(data.series); ++index) {
        QList<QPointF> points;
        for (const ChartPoint& point : data.series[index].points) {
            if (const std::optional<double> y = plotted(point.y))
                points.emplace_back(point.x, *y);
        }
        auto* dots = nextSeries<QScatterSeries>();
        setPoints(*dots, points);
        dots->setMarkerSize(dotSize);
        dots->setColor(withAlpha(seriesColour(index), isGhost ? 50 : 220));
        dots->setBorderColor(isGhost ? withAlpha(seriesColour(index), 120) : palette().color(QPalette::Base));
        m_extent << points;
        attach(dots, isGhost ? ghostLegend() : data.series[index].label);
    }
}

void ChartPlot::drawObserved() {
    m_observedLines.clear();
    QList<QPointF> points;
    for (const ObservedMark& mark : m_data.observed) {
        const std::optional<double> y = plotted(mark.at.y());
        if (!y)
            continue;
        const auto end = [&](const QPointF& it) { return QPointF(it.x(), plotted(it.y()).value_or(*y)); };
        points.emplace_back(mark.at.x(), *y);
        m_observedLines.emplace_back(end(mark.from), end(mark.to));
        m_extent << points.back();
        // The margin of a few hours seen could squeeze the whole chart into a corner.
        constexpr double mostBeyond = 1.2;
        for (const QPointF& reach : {end(mark.from), end(mark.to)})
            m_extent << (m_data.percent ? reach
                                        : QPointF(std::min(reach.x(), mostBeyond * points.back().x()),
                                                  std::clamp(reach.y(), std::min(*y, *y / mostBeyond),
                                                             std::max(*y, *y * mostBeyond))));
    }
    if (points.isEmpty())
        return;
    auto* dots = nextSeries<QScatterSeries>();
    setPoints(*dots, points);
    dots->setMarkerSize(dotSize);
    dots->setColor(palette().color(QPalette::Text));
    dots->setBorderColor(palette().color(QPalette::Base));
    attach(dots, Tr::tr("Observed"));
}

void ChartPlot::paintObservedLines(QPainter& painter) const {
    constexpr double capLength = 8;
    painter.save();
    painter.setClipRect(chart()->plotArea().adjusted(-1, -1, 1, 1));
    painter.setPen(QPen(palette().color(QPalette::Text), 1.2));
    for (const QLineF& each : m_observedLines) {
        QAbstractSeries* dots = chart()->series().back();
        const QLineF line(chart()->mapToPosition(each.p1(), dots), chart()->mapToPosition(each.p2(), dots));
        if (line.length() < 1)
            continue;
        const QPointF across = (line.normalVector().p2() - line.p1()) * capLength / 2 / line.length();
        painter.drawLines(QList{line, QLineF(line.p1() - across, line.p1() + across),
                                QLineF(line.p2() - across, line.p2() + across)});
    }
    painter.restore();
}

void ChartPlot::paintDotNames(QPainter& painter) const {
    constexpr std::size_t mostNamed = 60;
    std::vector<QRectF> taken;
    std::vector<std::pair<QPointF, QString>> dots;
    for (const ChartSeries& series : m_data.series) {
        for (const ChartPoint& point : series.points) {
            if (const std::optional<double> y = plotted(point.y)) {
                dots.emplace_back(chart()->mapToPosition({point.x, *y}), point.name);
                taken.emplace_back(dots.back().first - QPointF(dotSize, dotSize) / 2, QSizeF(dotSize, dotSize));
            }
        }
    }
    // The highest first, since those stand out.
    std::ranges::sort(dots, {}, [](const auto& dot) { return dot.first.y(); });
    dots.resize(std::min(dots.size(), mostNamed));
    painter.setPen(palette().color(QPalette::Text));
    for (const auto& [centre, name] : dots) {
        const QString text = fontMetrics().elidedText(name, Qt::ElideRight, widestCategory);
        const QSizeF size = fontMetrics().size(Qt::TextSingleLine, text);
        for (const double left : {dotSize * 0.75, -dotSize * 0.75 - size.width()}) {
            const QRectF box(centre + QPointF(left, -size.height() / 2), size);
            if (!chart()->plotArea().adjusted(0, -8, 0, 4).contains(box) ||
                std::ranges::any_of(taken, [&box](const QRectF& other) { return other.intersects(box); }))
                continue;
            painter.drawText(box, Qt::TextSingleLine, text);
            taken.push_back(box);
            break;
        }
    }
}

void ChartPlot::labelBars(std::optional<int> room) {
    // The axis drops a category that it already has, so repeats get an invisible difference.
    QStringList categories;
    for (const QString& category : m_data.categories) {
        QString label =
            room ? *wrappedLabel(category, fontMetrics(), *room)
                 : fontMetrics()
                       .elidedText(category, Qt::ElideRight, std::clamp(height() * 2 / 5 - 16, 40, widestCategory))
                       .toHtmlEscaped();
        while (label.isEmpty() || categories.contains(label))
            label += QChar(0x200b);
        categories << label;
    }
    if (auto* axis = static_cast<QBarCategoryAxis*>(m_xAxis); axis->categories() != categories)
        axis->setCategories(categories);
}

void ChartPlot::fillBars(QBarSet& set, int index) {
    const ChartSeries& series = m_data.series[index];
    if (set.label() != series.label.toHtmlEscaped())
        set.setLabel(series.label.toHtmlEscaped());
    set.setColor(seriesColour(index));
    set.setBorderColor(Qt::transparent);
    for (int bar = 0; bar < set.count(); ++bar) {
        if (const double value = plotted(series.points[bar].y).value_or(0); set.at(bar) != value)
            set.replace(bar, value);
        if (const std::optional<double> top = plotted(barTop(m_data, index, bar)))
            m_extent.emplace_back(series.points[bar].x, *top);
    }
    set.setSelectedColor(seriesColour(1));
    set.deselectAllBars();
    if (m_data.currentX && m_data.series.size() == 1)
        set.selectBar(static_cast<int>(*m_data.currentX));
}

void ChartPlot::drawBars() {
    labelBars(std::nullopt);
    QAbstractBarSeries* bars =
        m_data.stacked ? static_cast<QAbstractBarSeries*>(nextSeries<QStackedBarSeries>()) : nextSeries<QBarSeries>();
    bars->setBarWidth(barGroupWidth);
    const auto hasSameBars = [](const QBarSet* set, const ChartSeries& series) {
        return set->count() == std::ssize(series.points);
    };
    if (!std::ranges::equal(bars->barSets(), m_data.series, hasSameBars)) {
        // New bars would follow the baseline's marks in the legend.
        m_kept->removeRest();
        bars->clear();
        for (const ChartSeries& series : m_data.series) {
            auto* set = new QBarSet({});
            set->append(QList<qreal>(std::ssize(series.points)));
            bars->append(set);
        }
    }
    for (int index = 0; index < bars->count(); ++index)
        fillBars(*bars->barSets()[index], index);
    attach(bars, Tr::tr("Value"));
    const int ghosts = m_baseline ? std::min<int>(bars->count(), std::ssize(m_baseline->series)) : 0;
    const double width = barGroupWidth / (m_data.stacked ? 1 : bars->count());
    for (int index = m_data.stacked ? std::max(0, ghosts - 1) : 0; index < ghosts; ++index) {
        // Each mark is a series of its own, so among many bars only those that have changed get one.
        constexpr int mostMarks = 200;
        for (int bar = 0, marks = 0; bar < m_baseline->categories.size() && marks < mostMarks; ++bar) {
            const qsizetype position = m_data.categories.indexOf(m_baseline->categories[bar]);
            const double left =
                static_cast<double>(position) - barGroupWidth / 2 + (m_data.stacked ? 0 : index * width);
            const std::optional<double> y = plotted(barTop(*m_baseline, index, bar));
            if (!y || position < 0 ||
                (m_data.categories.size() > 40 && y == plotted(barTop(m_data, index, static_cast<int>(position)))))
                continue;
            addLine({{left, *y}, {left + width, *y}}, ghostPen(palette().color(QPalette::Text)), ghostLegend());
            ++marks;
        }
    }
}

} // namespace steelyard
