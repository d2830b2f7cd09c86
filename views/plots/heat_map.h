#pragma once

#include "model/charts/chart_data.h"

#include <QFontMetricsF>
#include <QRectF>

class QPainter;

namespace steelyard {

/// Lays out and paints a heat map, which Qt Charts lacks. A cell is a point of column and row.
class HeatMap {
public:
    HeatMap(const ChartData& data, const QRectF& area, const QFont& font);

    void paint(QPainter& painter, const std::optional<ChartData>& baseline, const std::optional<QPoint>& marked) const;
    std::optional<QPoint> cellAt(const QPointF& position) const;
    QString describe(const QPoint& cell, const std::optional<ChartData>& baseline) const;
    /// A bare figure has no per cent sign.
    enum class Figures { Full, Bare, None };
    Figures figuresThatFit() const;
    QString cellText(const QPoint& cell, const std::optional<ChartData>& baseline, Figures figures) const;

private:
    bool fitsCell(const QString& text) const;
    QRectF rectOf(const QPoint& cell) const;
    QColor colourOf(double value) const;
    QString valueText(double value) const;
    QString valueText(double value, Figures figures) const;
    /// The same matchup in the baseline, if it came out clearly otherwise there.
    std::optional<double> before(const QPoint& cell, const std::optional<ChartData>& baseline) const;
    void paintLabels(QPainter& painter) const;
    void paintKey(QPainter& painter) const;

    const ChartData& m_data;
    QRectF m_area;
    QFontMetricsF m_metrics;
    QRectF m_grid;
    QSizeF m_cell;
    bool m_slantsColumns = false;
    double m_low = 0;
    double m_high = 1;
};

} // namespace steelyard
