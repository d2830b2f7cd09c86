// How a ChartPlot answers the mouse and the keyboard.

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "views/kit/look.h"
#include "views/plots/chart_marks.h"
#include "views/plots/chart_plot.h"
#include "views/plots/tornado.h"

#include <QMouseEvent>
#include <QToolTip>
#include <QValueAxis>

namespace steelyard {

QString ChartPlot::valuesAt(double x) const {
    const auto format = [this](double y) { return m_data.percent ? percentText(y, 2) : roundedText(y); };
    const auto pointAt = [](const ChartSeries& series, double at) -> const ChartPoint* {
        const auto found = std::ranges::find(series.points, at, &ChartPoint::x);
        return found != series.points.end() && found->y ? &*found : nullptr;
    };
    std::optional<double> nearest;
    for (const ChartSeries& series : m_data.series) {
        for (const ChartPoint& point : series.points) {
            if (!nearest || std::abs(point.x - x) < std::abs(*nearest - x))
                nearest = point.x;
        }
    }
    if (!nearest)
        return {};
    QStringList lines{m_data.shape == ChartShape::Bars ? m_data.categories.value(static_cast<int>(*nearest))
                                                       : m_data.xTitle + ": " + roundedText(*nearest)};
    for (std::size_t index = 0; index < m_data.series.size(); ++index) {
        const ChartPoint* point = pointAt(m_data.series[index], *nearest);
        QString line = m_data.series[index].label + ": " + (point ? format(*point->y) : "—");
        if (point && point->margin > 0)
            line += " ± " + (m_data.percent ? format(point->margin) : roundedText(point->margin, 2));
        if (point && point->band)
            line += " (" + format(point->band->first) + " – " + format(point->band->second) + u')';
        if (const ChartPoint* old = m_baseline && index < m_baseline->series.size()
                                        ? pointAt(m_baseline->series[index], *nearest)
                                        : nullptr)
            line += "   " + Tr::tr("Baseline: %1").arg(format(*old->y));
        lines << line;
    }
    if (const auto* axis = qobject_cast<QValueAxis*>(m_xAxis))
        lines << marksNear(m_data.marks, x, (axis->max() - axis->min()) / 60);
    return lines.join(u'\n');
}

QString ChartPlot::dotsNear(const QPointF& position) const {
    constexpr double reach = 10;
    constexpr qsizetype mostListed = 12;
    QStringList lines;
    for (const ChartSeries& series : m_data.series) {
        for (const ChartPoint& point : series.points) {
            const std::optional<double> y = plotted(point.y);
            if (y && QLineF(chart()->mapToPosition({point.x, *y}), position).length() < reach)
                lines << point.name + " — " + m_data.xTitle + ": " + roundedText(point.x) + ", " + series.label + ": " +
                             estimateText(Estimate{*point.y, point.margin}, m_data.percent);
        }
    }
    return lines.mid(0, mostListed).join(u'\n');
}

void ChartPlot::mouseMoveEvent(QMouseEvent* event) {
    QChartView::mouseMoveEvent(event);
    const QPointF position = mapToScene(event->pos());
    const std::optional<HeatMap> map = heatMap();
    const std::optional<QPoint> cell = map ? map->cellAt(position) : std::nullopt;
    viewport()->setCursor(cell && m_data.cellsAreFights ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (cell)
        QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(map->describe(*cell, m_baseline)), this);
    else if (m_message.isEmpty() && m_data.shape == ChartShape::Tornado)
        QToolTip::showText(event->globalPosition().toPoint(),
                           plainToolTip(Tornado(m_data, ownArea(), font()).describeAt(position)), this);
    else if (m_message.isEmpty() && m_data.shape == ChartShape::Dots)
        QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(dotsNear(position)), this);
    else if (m_message.isEmpty() && !chart()->series().isEmpty() && chart()->plotArea().contains(position))
        QToolTip::showText(event->globalPosition().toPoint(), plainToolTip(valuesAt(chart()->mapToValue(position).x())),
                           this);
    else
        QToolTip::hideText();
}

void ChartPlot::mousePressEvent(QMouseEvent* event) {
    m_dragStart = mapToScene(event->pos());
    if (event->button() == Qt::LeftButton && m_data.categories.isEmpty())
        QChartView::mousePressEvent(event);
}

void ChartPlot::mouseReleaseEvent(QMouseEvent* event) {
    // Qt's own zoom is lost when series are replaced, so the range is kept here and applied on each redraw.
    const QRectF dragged = QRectF(m_dragStart, mapToScene(event->pos())).normalized().intersected(chart()->plotArea());
    if (event->button() != Qt::LeftButton)
        return;
    if (const auto cell = heatMap() ? heatMap()->cellAt(mapToScene(event->pos())) : std::nullopt)
        emit cellChosen(cell->y(), cell->x());
    if (!m_data.categories.isEmpty())
        return;
    if (dragged.width() > 8 && dragged.height() > 8 && !chart()->series().isEmpty())
        m_zoom = QRectF(chart()->mapToValue(dragged.bottomLeft()), chart()->mapToValue(dragged.topRight()));
    setRubberBand(NoRubberBand);
    setRubberBand(RectangleRubberBand);
    fitAxes();
}

void ChartPlot::mouseDoubleClickEvent(QMouseEvent* event) {
    m_dragStart = mapToScene(event->pos());
    resetZoom();
}

void ChartPlot::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPoint step(int{key == Qt::Key_Right} - int{key == Qt::Key_Left},
                      int{key == Qt::Key_Down} - int{key == Qt::Key_Up});
    if (heatMap() && (key == Qt::Key_Return || key == Qt::Key_Enter)) {
        emit cellChosen(m_cell.y(), m_cell.x());
    } else if (heatMap() && !step.isNull()) {
        if (QRect(0, 0, static_cast<int>(m_data.categories.size()), static_cast<int>(m_data.series.size()))
                .contains(m_cell + step))
            m_cell += step;
        viewport()->update();
    } else {
        QChartView::keyPressEvent(event);
    }
}

} // namespace steelyard
