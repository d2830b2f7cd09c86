#pragma once

#include <QChart>

namespace steelyard {

/// Hands a chart's series out again, in their order, for one redrawing. Giving a series new points costs Qt Charts far
/// less than replacing it, which lays out the legend and the whole chart anew.
class KeptSeries {
public:
    explicit KeptSeries(QChart& chart) : m_chart(chart), m_left(chart.series()) {}

    /// The next one, if it is of that class. Otherwise null, and the rest are removed, since later ones lie on top.
    template <typename Series>
    Series* take() {
        auto* series = m_left.isEmpty() ? nullptr : qobject_cast<Series*>(m_left.front());
        if (series)
            m_left.removeFirst();
        else
            removeRest();
        return series;
    }

    void removeRest() {
        for (QAbstractSeries* series : std::exchange(m_left, {})) {
            m_chart.removeSeries(series);
            delete series;
        }
    }

private:
    QChart& m_chart;
    QList<QAbstractSeries*> m_left;
};

} // namespace steelyard
