#pragma once

#include "views/plots/chart_style.h"
#include "views/plots/heat_map.h"
#include "views/plots/kept_series.h"

#include <QChartView>

class QAbstractAxis;
class QBarSet;
class QLineSeries;

namespace steelyard {

/// Draws chart data with Qt Charts, over its baseline as a dashed ghost. Drag to zoom, double-click to go back.
class ChartPlot : public QChartView {
    Q_OBJECT

public:
    explicit ChartPlot(QWidget* parent = nullptr);

    void draw(const ChartData& data, const std::optional<ChartData>& baseline);
    /// Replaces the chart with a message.
    void showMessage(const QString& message, bool isError);
    /// Dims a chart that no longer matches the project.
    void setStale(bool stale);
    /// Fits the chart to the widget now, and not when it is next painted.
    void layOut();
    void resetZoom();
    bool isZoomed() const { return m_zoom.has_value(); }

signals:
    /// Of a heat map.
    void cellChosen(int row, int column);

protected:
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    static constexpr int widestCategory = 110;

    void createAxes();
    void fitAxes();
    void updateTicks();
    /// One from the last drawing, or else a new one.
    template <typename Series>
    Series* nextSeries();
    void attach(QAbstractSeries* series, const QString& legend);
    QLineSeries* addLine(const QList<QPointF>& points, const QPen& pen, const QString& legend);
    void addArea(const QList<QPointF>& upper, const QList<QPointF>& lower, const QColor& fill, const QString& legend);
    void drawLines(const ChartData& data, bool isGhost);
    void drawHistogram(const ChartData& data, bool isGhost);
    void drawDots(const ChartData& data, bool isGhost);
    void drawObserved();
    void paintObservedLines(QPainter& painter) const;
    /// Wrapped to the room under each bar or, with none, on one line.
    void labelBars(std::optional<int> room);
    void fillBars(QBarSet& set, int index);
    void drawBars();
    /// Nothing unless one is on show.
    std::optional<HeatMap> heatMap() const;
    /// For the shapes that Qt Charts lacks.
    QRectF ownArea() const;
    QPen ghostPen(const QColor& colour) const;
    QString ghostLegend();
    /// As the vertical axis shows it; nothing if that axis cannot.
    std::optional<double> plotted(const std::optional<double>& y) const;
    QString valuesAt(double x) const;
    QString dotsNear(const QPointF& position) const;
    /// Beside each dot, where there is room.
    void paintDotNames(QPainter& painter) const;

    ChartData m_data;
    std::optional<ChartData> m_baseline;
    QAbstractAxis* m_xAxis = nullptr;
    QAbstractAxis* m_yAxis = nullptr;
    std::optional<KeptSeries> m_kept; ///< While it draws.
    QList<QPointF> m_extent;          ///< All that has been drawn, to fit the axes to.
    QList<QLineF> m_observedLines;
    std::optional<QRectF> m_zoom;
    QPointF m_dragStart;
    QPoint m_cell; ///< Where the keyboard is in a heat map.
    bool m_ghostNamed = false;
    QString m_message;
    bool m_messageIsError = false;
    bool m_stale = false;
    bool m_isResized = false;
};

} // namespace steelyard
