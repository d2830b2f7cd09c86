#pragma once

#include "model/charts/chart_data.h"

#include <QFontMetricsF>
#include <QRectF>

class QPainter;

namespace steelyard {

/// Lays out and paints a tornado chart: a row for each number, with bars from the present result. As many rows as fit
/// are shown, the strongest first.
class Tornado {
public:
    Tornado(const ChartData& data, const QRectF& area, const QFont& font);

    void paint(QPainter& painter) const;
    /// Empty off the rows.
    QString describeAt(const QPointF& position) const;

private:
    double positionOf(double result) const;
    QString resultText(double result) const;
    void paintRow(QPainter& painter, int row) const;
    void paintKey(QPainter& painter) const;

    const ChartData& m_data;
    QRectF m_area;
    QFontMetricsF m_metrics;
    QRectF m_bars;
    int m_rows = 0;
    double m_rowHeight = 0;
    double m_now = 0;
    double m_low = 0;
    double m_high = 0;
};

} // namespace steelyard
