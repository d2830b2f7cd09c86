#include "views/plots/chart_plot.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/number_range.h"
#include "views/kit/look.h"
#include "views/plots/chart_marks.h"
#include "views/plots/tornado.h"

#include <QAreaSeries>
#include <QBarCategoryAxis>
#include <QBarSeries>
#include <QBarSet>
#include <QGraphicsLayout>
#include <QLegendMarker>
#include <QLineSeries>
#include <QLogValueAxis>
#include <QScatterSeries>
#include <QStackedBarSeries>
#include <QValueAxis>

#include <set>

namespace steelyard {
namespace {

constexpr double barGroupWidth = 0.7;
constexpr int widestCategory = 110;
constexpr double dotSize = 10;

QColor withAlpha(QColor colour, int alpha) {
    colour.setAlpha(alpha);
    return colour;
}

void setPoints(QXYSeries& series, const QList<QPointF>& points) {
    if (series.points() != points)
        series.replace(points);
}

/// Fixed ticks first, since the old interval could mean millions of them in the new range.
void setRange(QValueAxis& axis, double min, double max) {
    if (axis.min() == min && axis.max() == max)
        return;
    axis.setTickType(QValueAxis::TicksFixed);
    axis.setRange(min, max);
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

bool sameValues(const ChartData& a, const ChartData& b) {
    const auto samePoint = [](const ChartPoint& p, const ChartPoint& q) { return p.x == q.x && p.y == q.y; };
    return std::ranges::equal(a.series, b.series, [&](const ChartSeries& s, const ChartSeries& t) {
        return std::ranges::equal(s.points, t.points, samePoint);
    });
}

} // namespace

ChartPlot::ChartPlot(QWidget* parent) : QChartView(new QChart, parent) {
    setRenderHint(QPainter::Antialiasing);
    // The scene does not know of what is painted over it, so repainting only its changes would leave scraps.
    setViewportUpdateMode(FullViewportUpdate);
    setFrameShape(QFrame::NoFrame);
    setRubberBand(RectangleRubberBand);
    setMouseTracking(true);
    setMinimumSize(200, 140);
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->setMargins({2, 2, 8, 0});
    chart()->setBackgroundRoundness(0);
    chart()->setBackgroundBrush(palette().base());
    chart()->setTitleBrush(palette().text());
    chart()->legend()->setAlignment(Qt::AlignTop);
    chart()->legend()->setContentsMargins(0, 0, 0, 0);
    chart()->legend()->layout()->setContentsMargins(0, 0, 0, 0);
    chart()->legend()->setLabelColor(palette().color(QPalette::Text));
    chart()->legend()->setShowToolTips(true);
}

void ChartPlot::draw(const ChartData& data, const std::optional<ChartData>& baseline) {
    const bool needsNewAxes = !m_xAxis || data.shape != m_data.shape || data.logScale != m_data.logScale;
    m_data = data;
    m_baseline = baseline && baseline->shape == data.shape && !sameValues(*baseline, data) ? baseline : std::nullopt;
    m_message.clear();
    m_extent.clear();
    m_ghostNamed = false;
    if (needsNewAxes) {
        chart()->removeAllSeries();
        createAxes();
    }
    m_kept.emplace(*chart());
    // Qt Charts reads all of its texts as HTML.
    m_xAxis->setTitleText(data.xTitle.toHtmlEscaped());
    m_yAxis->setTitleText((data.yTitle + (data.percent ? " (%)" : "")).toHtmlEscaped());

    const bool hasAxes = data.shape != ChartShape::HeatMap && data.shape != ChartShape::Tornado;
    m_xAxis->setVisible(hasAxes);
    m_yAxis->setVisible(hasAxes);
    const bool namesOneSeries = data.shape != ChartShape::Bars && data.shape != ChartShape::Dots;
    chart()->legend()->setVisible(hasAxes && (namesOneSeries || data.series.size() > 1 || m_baseline));
    setFocusPolicy(data.shape == ChartShape::HeatMap ? Qt::TabFocus : Qt::NoFocus);
    if (data.shape == ChartShape::HeatMap) {
        m_cell = {std::min(m_cell.x(), static_cast<int>(data.categories.size()) - 1),
                  std::min(m_cell.y(), static_cast<int>(data.series.size()) - 1)};
    } else if (data.shape == ChartShape::Bars) {
        drawBars();
    } else if (data.shape == ChartShape::Dots) {
        if (m_baseline)
            drawDots(*m_baseline, true);
        drawDots(data, false);
    } else if (hasAxes) {
        const auto drawShape = data.shape == ChartShape::Lines ? &ChartPlot::drawLines : &ChartPlot::drawHistogram;
        (this->*drawShape)(data, false);
        if (m_baseline)
            (this->*drawShape)(*m_baseline, true);
    }
    m_kept->removeRest();
    m_kept.reset();
    fitAxes();
    viewport()->update();
}

void ChartPlot::createAxes() {
    for (QAbstractAxis* axis : chart()->axes()) {
        chart()->removeAxis(axis);
        delete axis;
    }
    m_zoom.reset();
    m_xAxis = m_data.shape == ChartShape::Bars ? static_cast<QAbstractAxis*>(new QBarCategoryAxis) : new QValueAxis;
    m_yAxis = m_data.logScale && m_data.shape != ChartShape::Histogram ? static_cast<QAbstractAxis*>(new QLogValueAxis)
                                                                       : new QValueAxis;
    styleAxis(*m_xAxis, font());
    styleAxis(*m_yAxis, font());
    m_xAxis->setGridLineVisible(m_data.shape == ChartShape::Lines);
    chart()->addAxis(m_xAxis, Qt::AlignBottom);
    chart()->addAxis(m_yAxis, Qt::AlignLeft);
}

std::optional<double> ChartPlot::plotted(const std::optional<double>& y) const {
    if (!y || std::abs(*y) > 1e300 || (m_yAxis->type() == QAbstractAxis::AxisTypeLogValue && *y <= 0))
        return std::nullopt;
    return *y * (m_data.percent ? 100 : 1);
}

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

std::optional<HeatMap> ChartPlot::heatMap() const {
    if (m_data.shape != ChartShape::HeatMap || !m_message.isEmpty())
        return std::nullopt;
    return HeatMap(m_data, ownArea(), font());
}

QRectF ChartPlot::ownArea() const {
    // A saved picture has its title inside the chart.
    return chart()->title().isEmpty() ? sceneRect().adjusted(2, 2, -4, -2)
                                      : sceneRect().adjusted(12, chart()->plotArea().top(), -12, -8);
}

void ChartPlot::fitAxes() {
    if (m_extent.isEmpty())
        return;
    const auto [left, right] = std::ranges::minmax(m_extent, {}, &QPointF::x);
    const auto [low, high] = std::ranges::minmax(m_extent, {}, &QPointF::y);
    auto* x = qobject_cast<QValueAxis*>(m_xAxis);
    auto* y = qobject_cast<QValueAxis*>(m_yAxis);

    // A dot on the edge would be cut in half.
    const double room = m_data.shape == ChartShape::Dots ? 0.04 : 0;
    if (x) {
        const double pad = left.x() == right.x() ? 0.5 : room * (right.x() - left.x());
        const bool spansRange = m_data.shape == ChartShape::Lines && !m_data.series.front().points.empty();
        setRange(*x,
                 m_zoom ? m_zoom->left()
                        : std::min(left.x() - pad, spansRange ? m_data.series.front().points.front().x : HUGE_VAL),
                 m_zoom ? m_zoom->right()
                        : std::max(right.x() + pad, spansRange ? m_data.series.front().points.back().x : -HUGE_VAL));
    }
    if (m_zoom && y) {
        setRange(*y, m_zoom->top(), m_zoom->bottom());
    } else if (m_zoom) {
        m_yAxis->setRange(m_zoom->top(), m_zoom->bottom());
    } else if (y) {
        const bool fromZero = m_data.shape != ChartShape::Lines || low.y() < high.y() / 2 || low.y() == high.y();
        const double bottom = fromZero ? std::min(0.0, low.y()) : low.y();
        const double span = high.y() > bottom ? high.y() - bottom : 1;
        const double step = roundStep(span / 10);
        setRange(*y, std::min(std::floor(bottom / step) * step, low.y() - room * span),
                 (std::floor((high.y() + room * span) / step) + 1) * step);
    } else {
        const double pad = room * (std::log10(high.y()) - std::log10(low.y()) + 1);
        m_yAxis->setRange(std::pow(10, std::ceil(std::log10(low.y()) - pad) - 1),
                          std::pow(10, std::floor(std::log10(high.y()) + pad) + 1));
        static_cast<QLogValueAxis*>(m_yAxis)->setLabelFormat("%g");
    }
    updateTicks();
}

void ChartPlot::updateTicks() {
    const auto isWhole = [](const ChartPoint& point) { return point.x == std::floor(point.x); };
    if (auto* x = qobject_cast<QValueAxis*>(m_xAxis); x && !m_data.series.empty())
        setRoundTicks(*x, width() / 70.0, std::ranges::all_of(m_data.series.front().points, isWhole) ? 1 : 0);
    if (m_xAxis && m_data.shape == ChartShape::Bars && !m_data.categories.isEmpty()) {
        const int room = (width() - 90) / static_cast<int>(m_data.categories.size()) - 6;
        const auto overflows = [&](const QString& name) { return !wrappedLabel(name, fontMetrics(), room); };
        // At a slant Qt drops the first and the last label, and the rest seem to belong to other bars.
        const bool isUpright = std::ranges::any_of(m_data.categories, overflows);
        labelBars(isUpright ? std::nullopt : std::optional(room));
        m_xAxis->setLabelsAngle(isUpright ? -90 : 0);
        // Names that would run into one another are left to the tool tip.
        const bool isCrowded = room + 6 < fontMetrics().ascent() - 2;
        m_xAxis->setLabelsVisible(!isCrowded);
        m_xAxis->setLineVisible(!isCrowded);
        // Qt gives an axis at most two fifths of the height, and then draws the labels over the title.
        m_xAxis->setTitleVisible(!isUpright ||
                                 (!isCrowded && height() * 2 / 5 > widestCategory + 2 * fontMetrics().height()));
    }
    if (auto* y = qobject_cast<QValueAxis*>(m_yAxis))
        setRoundTicks(*y, (height() - 80) / 28.0, 0);
}

void ChartPlot::showMessage(const QString& message, bool isError) {
    m_message = message;
    setAccessibleDescription(message);
    m_messageIsError = isError;
    viewport()->update();
}

void ChartPlot::setStale(bool stale) {
    if (std::exchange(m_stale, stale) != stale)
        viewport()->update();
}

void ChartPlot::resetZoom() {
    m_zoom.reset();
    fitAxes();
}

void ChartPlot::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    const QRectF area = chart()->plotArea();
    if (m_data.shape == ChartShape::Tornado) {
        Tornado(m_data, ownArea(), font()).paint(*painter);
    } else if (const auto* x = qobject_cast<QValueAxis*>(m_xAxis);
               x && m_data.currentX && *m_data.currentX >= x->min() && *m_data.currentX <= x->max()) {
        const double position = area.left() + area.width() * (*m_data.currentX - x->min()) / (x->max() - x->min());
        painter->setPen(QPen(mutedColour(), 1, Qt::DotLine));
        painter->drawLine(QPointF(position, area.top()), QPointF(position, area.bottom()));
        const QString name = Tr::tr("now");
        const double room = fontMetrics().horizontalAdvance(name) + 4;
        const double left = position + room > area.right() ? position - room : position + 4;
        painter->drawText(QPointF(left, area.top() + fontMetrics().ascent()), name);
    }
    if (const auto* x = qobject_cast<QValueAxis*>(m_xAxis))
        paintMarks(*painter, m_data.marks, area, x->min(), x->max());
    if (m_data.shape == ChartShape::Dots)
        paintDotNames(*painter);
    if (const std::optional<HeatMap> map = heatMap())
        map->paint(*painter, m_baseline, hasFocus() ? std::optional(m_cell) : std::nullopt);
    if (!m_message.isEmpty()) {
        painter->fillRect(sceneRect(), palette().base());
        painter->setPen(m_messageIsError ? errorColour() : mutedColour());
        painter->drawText(sceneRect().adjusted(16, 8, -16, -8), Qt::AlignCenter | Qt::TextWordWrap, m_message);
    }
    if (m_stale)
        painter->fillRect(sceneRect(), withAlpha(palette().color(QPalette::Base), 150));
}

void ChartPlot::resizeEvent(QResizeEvent* event) {
    // Laying out is slow, so it waits for the painting: a grid may resize a chart twice, or while it is out of sight.
    m_isResized = true;
    QGraphicsView::resizeEvent(event); // NOLINT(bugprone-parent-virtual-call)
}

void ChartPlot::paintEvent(QPaintEvent* event) {
    if (m_isResized)
        layOut();
    QChartView::paintEvent(event);
}

void ChartPlot::layOut() {
    m_isResized = false;
    // The ticks first, or the axes are laid out twice.
    updateTicks();
    chart()->resize(size());
    setSceneRect(chart()->geometry());
    chart()->layout()->activate();
}

} // namespace steelyard
