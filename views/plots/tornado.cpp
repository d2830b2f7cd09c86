#include "views/plots/tornado.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "views/kit/look.h"

#include <QApplication>
#include <QPainter>

namespace steelyard {

Tornado::Tornado(const ChartData& data, const QRectF& area, const QFont& font)
    : m_data(data), m_area(area), m_metrics(font), m_now(data.currentX.value_or(0)), m_low(m_now), m_high(m_now) {
    const double line = m_metrics.height();
    const double room = std::max(0.0, area.height() - 2 * line - 6);
    m_rows = std::min(static_cast<int>(data.categories.size()), static_cast<int>(room / (line + 1)));
    m_rowHeight = std::min(2.2 * line, room / std::max(1, m_rows));
    double labels = 0;
    double values = 0;
    for (int row = 0; row < m_rows; ++row) {
        labels = std::max(labels, m_metrics.horizontalAdvance(data.categories[row]));
        for (const ChartSeries& way : data.series) {
            const double result = way.points[row].y.value_or(m_now);
            m_low = std::min(m_low, result);
            m_high = std::max(m_high, result);
            values = std::max(values, m_metrics.horizontalAdvance(resultText(result)) + 6);
        }
    }
    m_bars = area.adjusted(std::min(labels + 8, area.width() * 0.45) + values, line + 4, -values, 0);
    m_bars.setHeight(m_rows * m_rowHeight);
}

double Tornado::positionOf(double result) const {
    return m_bars.left() + m_bars.width() * (m_high > m_low ? (result - m_low) / (m_high - m_low) : 0.5);
}

QString Tornado::resultText(double result) const {
    return m_data.percent ? percentText(result) : roundedText(result, 4);
}

QString Tornado::describeAt(const QPointF& position) const {
    if (position.y() < m_bars.top() || position.y() >= m_bars.bottom())
        return {};
    const int row = std::min(m_rows - 1, static_cast<int>((position.y() - m_bars.top()) / m_rowHeight));
    QStringList lines{m_data.categories[row]};
    for (const ChartSeries& way : m_data.series) {
        if (const ChartPoint& point = way.points[row]; point.y)
            lines << way.label + ": " + point.note + " → " + resultText(*point.y);
    }
    return lines.join(u'\n');
}

void Tornado::paint(QPainter& painter) const {
    painter.save();
    painter.setPen(mutedColour());
    if (m_data.categories.isEmpty()) {
        painter.drawText(m_area, Qt::AlignCenter | Qt::TextWordWrap,
                         Tr::tr("No number was found to move this result."));
    } else {
        paintKey(painter);
        for (int row = 0; row < m_rows; ++row)
            paintRow(painter, row);
        painter.setPen(QApplication::palette().color(QPalette::Text));
        painter.drawLine(QPointF(positionOf(m_now), m_bars.top()), QPointF(positionOf(m_now), m_bars.bottom()));
    }
    painter.restore();
}

void Tornado::paintRow(QPainter& painter, int row) const {
    const double top = m_bars.top() + row * m_rowHeight;
    const std::array results{m_data.series[0].points[row].y.value_or(m_now),
                             m_data.series[1].points[row].y.value_or(m_now)};
    // Where both go the same way they share the row, so that neither hides the other.
    const bool isShared = (results[0] - m_now) * (results[1] - m_now) > 0;
    const double height = m_rowHeight * (isShared ? 0.35 : 0.7);
    for (const int way : {0, 1}) {
        const QPointF start(positionOf(m_now), top + m_rowHeight * 0.15 + (isShared ? way * height : 0));
        painter.fillRect(QRectF(start, QSizeF(positionOf(results[way]) - start.x(), height)).normalized(),
                         seriesColour(1 - way));
    }
    const auto [low, high] = std::ranges::minmax(results);
    painter.setPen(mutedColour());
    if (low < m_now)
        painter.drawText(QRectF(positionOf(low) - 203, top, 200, m_rowHeight), Qt::AlignRight | Qt::AlignVCenter,
                         resultText(low));
    if (high > m_now)
        painter.drawText(QRectF(positionOf(high) + 3, top, 200, m_rowHeight), Qt::AlignLeft | Qt::AlignVCenter,
                         resultText(high));
    const double room = m_area.width() * 0.45 - 6;
    painter.setPen(QApplication::palette().color(QPalette::Text));
    painter.drawText(QRectF(m_area.left(), top, room, m_rowHeight), Qt::AlignLeft | Qt::AlignVCenter,
                     m_metrics.elidedText(m_data.categories[row], Qt::ElideMiddle, room));
}

void Tornado::paintKey(QPainter& painter) const {
    const double line = m_metrics.height();
    double right = m_area.right();
    for (const int way : {1, 0}) {
        const QString& label = m_data.series[way].label;
        right -= m_metrics.horizontalAdvance(label) + line + 10;
        painter.fillRect(QRectF(right, m_area.top() + line * 0.2, line * 0.6, line * 0.6), seriesColour(1 - way));
        painter.drawText(QPointF(right + line * 0.8, m_area.top() + m_metrics.ascent()), label);
    }
    const QRectF foot(m_area.left(), m_bars.bottom() + 2, m_area.width(), line);
    const qsizetype hidden = m_data.categories.size() - m_rows;
    if (hidden > 0)
        painter.drawText(foot, Qt::AlignLeft, Tr::tr("Weaker ones: %1").arg(hidden));
    painter.drawText(foot.adjusted(m_area.width() * 0.45, 0, 0, 0), Qt::AlignHCenter,
                     m_metrics.elidedText(m_data.yTitle, Qt::ElideRight, m_area.width() * 0.55));
}

} // namespace steelyard
