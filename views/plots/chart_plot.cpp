#include "views/plots/chart_plot.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/number_range.h"
#include "views/kit/look.h"
#include "views/plots/chart_marks.h"
#include "views/plots/tornado.h"

#include <QBarCategoryAxis>
#include <QGraphicsLayout>
#include <QLogValueAxis>
#include <QValueAxis>

namespace steelyard {
namespace {

/// Fixed ticks first, since the old interval could mean millions of them in the new range.
void setRange(QValueAxis& axis, double min, double max) {
    if (axis.min() == min && axis.max() == max)
        return;
    axis.setTickType(QValueAxis::TicksFixed);
    axis.setRange(min, max);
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
    chart()->legend()->setVisible(hasAxes &&
                                  (namesOneSeries || data.series.size() > 1 || m_baseline || !data.observed.empty()));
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
    drawObserved();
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
    paintObservedLines(*painter);
    if (m_data.shape == ChartShape::Dots)
        paintDotNames(*painter);
    if (const std::optional<HeatMap> map = heatMap())
        map->paint(*painter, m_baseline, hasFocus() ? std::optional(m_cell) : std::nullopt);
    if (!m_message.isEmpty()) {
        painter->fillRect(sceneRect(), palette().base());
        painter->setPen(m_messageIsError ? errorColour() : mutedColour());
        painter->drawText(sceneRect().adjusted(16, 8, -16, -8), Qt::AlignCenter | Qt::TextWordWrap, m_message);
    }
    QColor veil = palette().color(QPalette::Base);
    veil.setAlpha(150);
    if (m_stale)
        painter->fillRect(sceneRect(), veil);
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
