#include "views/plots/heat_map.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/simulation/figure.h"
#include "views/kit/look.h"

#include <QPainter>

#include <ranges>

namespace steelyard {
namespace {

constexpr double columnSlant = 30;

QColor blend(const QColor& from, const QColor& to, double share) {
    const auto mix = [share](float a, float b) { return a + (b - a) * static_cast<float>(share); };
    return QColor::fromRgbF(mix(from.redF(), to.redF()), mix(from.greenF(), to.greenF()),
                            mix(from.blueF(), to.blueF()));
}

} // namespace

HeatMap::HeatMap(const ChartData& data, const QRectF& area, const QFont& font)
    : m_data(data), m_area(area), m_metrics(font) {
    const double line = m_metrics.height();
    double rowLabels = 0;
    for (const ChartSeries& row : data.series)
        rowLabels = std::max(rowLabels, m_metrics.horizontalAdvance(row.label));
    double columnLabels = 0;
    for (const QString& column : data.categories)
        columnLabels = std::max(columnLabels, m_metrics.horizontalAdvance(column));
    m_grid = area.adjusted(line + std::min(rowLabels + 1, area.width() / 3) + 8, line + 6, -4, 0);
    const auto columns = static_cast<double>(data.categories.size());
    m_slantsColumns = columnLabels + 4 > m_grid.width() / columns;
    m_grid.setBottom(area.bottom() - 2 * line - 2 - (m_slantsColumns ? std::min(columnLabels, 100.0) / 2 : 0));
    m_cell = {m_grid.width() / columns, m_grid.height() / static_cast<double>(data.series.size())};
    if (data.percent)
        return;
    m_low = HUGE_VAL;
    m_high = -HUGE_VAL;
    for (const ChartSeries& row : data.series) {
        for (const ChartPoint& point : row.points) {
            m_low = std::min(m_low, point.y.value_or(m_low));
            m_high = std::max(m_high, point.y.value_or(m_high));
        }
    }
    if (m_low > m_high)
        m_low = m_high = 0;
}

QRectF HeatMap::rectOf(const QPoint& cell) const {
    return {m_grid.topLeft() + QPointF(cell.x() * m_cell.width(), cell.y() * m_cell.height()), m_cell};
}

std::optional<QPoint> HeatMap::cellAt(const QPointF& position) const {
    const QPoint cell(static_cast<int>((position.x() - m_grid.left()) / m_cell.width()),
                      static_cast<int>((position.y() - m_grid.top()) / m_cell.height()));
    const bool isInside =
        m_grid.contains(position) && cell.x() < m_data.categories.size() && cell.y() < std::ssize(m_data.series);
    return isInside ? std::optional(cell) : std::nullopt;
}

/// A share goes from orange through pale to blue, so that an even match stands apart. Anything else only deepens.
QColor HeatMap::colourOf(double value) const {
    const double share = m_high > m_low ? std::clamp((value - m_low) / (m_high - m_low), 0.0, 1.0) : 0.5;
    const QColor pale(0xf4, 0xf4, 0xf0);
    const QColor blue(0x00, 0x66, 0xa6);
    if (!m_data.percent)
        return blend(pale, blue, share);
    return share < 0.5 ? blend(pale, QColor(0xd5, 0x5e, 0x00), 1 - 2 * share) : blend(pale, blue, 2 * share - 1);
}

QString HeatMap::valueText(double value) const {
    return m_data.percent ? percentText(value, 0) : roundedText(std::abs(value) >= 100 ? std::round(value) : value, 3);
}

std::optional<double> HeatMap::before(const QPoint& cell, const std::optional<ChartData>& baseline) const {
    if (!baseline)
        return std::nullopt;
    const ChartPoint& now = m_data.series[cell.y()].points[cell.x()];
    const auto row = std::ranges::find(baseline->series, m_data.series[cell.y()].label, &ChartSeries::label);
    const qsizetype column = baseline->categories.indexOf(m_data.categories[cell.x()]);
    if (row == baseline->series.end() || column < 0 || !now.y)
        return std::nullopt;
    const std::optional<double>& old = row->points[column].y;
    return old && std::abs(*old - *now.y) > now.margin + 1e-9 ? old : std::nullopt;
}

QString HeatMap::describe(const QPoint& cell, const std::optional<ChartData>& baseline) const {
    const ChartPoint& point = m_data.series[cell.y()].points[cell.x()];
    const QString& row = m_data.series[cell.y()].label;
    const QString& column = m_data.categories[cell.x()];
    QStringList lines{m_data.cellsAreFights ? Tr::tr("%1 against %2").arg(row, column)
                                            : m_data.xTitle + ": " + column + u'\n' + m_data.yTitle + ": " + row,
                      point.y
                          ? m_data.valueTitle + ": " + estimateText(Estimate{*point.y, point.margin}, m_data.percent)
                          : point.note};
    if (const std::optional<double> old = before(cell, baseline))
        lines << Tr::tr("Baseline: %1").arg(valueText(*old));
    if (m_data.cellsAreFights)
        lines << Tr::tr("Click to open this fight.");
    return lines.join(u'\n');
}

bool HeatMap::fitsCell(const QString& text) const {
    return m_metrics.horizontalAdvance(text) < m_cell.width() && m_metrics.capHeight() + 3 < m_cell.height();
}

QString HeatMap::valueText(double value, Figures figures) const {
    if (figures == Figures::None)
        return {};
    return figures == Figures::Bare ? valueText(value).remove(u'%') : valueText(value);
}

/// One way for all cells, since otherwise only the lowest values would be written.
HeatMap::Figures HeatMap::figuresThatFit() const {
    for (const Figures figures : {Figures::Full, Figures::Bare}) {
        const auto fits = [&](const ChartPoint& point) { return !point.y || fitsCell(valueText(*point.y, figures)); };
        if (std::ranges::all_of(m_data.series | std::views::transform(&ChartSeries::points) | std::views::join, fits))
            return figures;
    }
    return Figures::None;
}

QString HeatMap::cellText(const QPoint& cell, const std::optional<ChartData>& baseline, Figures figures) const {
    const std::optional<double>& value = m_data.series[cell.y()].points[cell.x()].y;
    QString text = value ? valueText(*value, figures) : QStringLiteral("—");
    if (const std::optional<double> old = before(cell, baseline)) {
        const QString arrow = *old < *value ? QStringLiteral("▲") : QStringLiteral("▼");
        if (!fitsCell(text + arrow) && !text.isEmpty() && 2 * m_metrics.height() < m_cell.height())
            return text + u'\n' + arrow;
        text = fitsCell(text + arrow) ? text + arrow : arrow;
    }
    return fitsCell(text) ? text : QString();
}

void HeatMap::paint(QPainter& painter, const std::optional<ChartData>& baseline,
                    const std::optional<QPoint>& marked) const {
    const Figures figures = figuresThatFit();
    painter.save();
    for (int row = 0; row < std::ssize(m_data.series); ++row) {
        for (int column = 0; column < m_data.categories.size(); ++column) {
            const std::optional<double>& value = m_data.series[row].points[column].y;
            const QRectF rect = rectOf({column, row}).adjusted(0.5, 0.5, -0.5, -0.5);
            const QColor fill = value ? colourOf(*value) : tinted(mutedColour(), 0.12);
            painter.fillRect(rect, fill);
            if (m_data.series[row].points[column].isBreakpoint)
                painter.fillRect(QRectF(rect.left() - 1.5, rect.top() - 0.5, 2, rect.height() + 1), Qt::black);
            painter.setPen(!value ? mutedColour() : QColor(qGray(fill.rgb()) < 135 ? Qt::white : Qt::black));
            painter.drawText(rect, Qt::AlignCenter | Qt::TextDontClip, cellText({column, row}, baseline, figures));
        }
    }
    if (marked) {
        painter.setPen(QPen(Qt::black, 2));
        painter.drawRect(rectOf(*marked).adjusted(1, 1, -1, -1));
    }
    painter.setPen(mutedColour());
    paintLabels(painter);
    paintKey(painter);
    painter.restore();
}

void HeatMap::paintLabels(QPainter& painter) const {
    const double line = m_metrics.height();
    const double room = m_grid.left() - m_area.left() - line - 8;
    // Where not all labels fit, every so many are shown.
    const int rowStep = static_cast<int>(std::ceil((m_metrics.capHeight() + 3) / std::max(1.0, m_cell.height())));
    for (int row = 0; row < std::ssize(m_data.series); row += rowStep) {
        painter.drawText(QRectF(m_grid.left() - 4 - room, rectOf({0, row}).top(), room, m_cell.height()),
                         Qt::AlignRight | Qt::AlignVCenter | Qt::TextDontClip,
                         m_metrics.elidedText(m_data.series[row].label, Qt::ElideRight, room));
    }
    const int columnStep =
        m_slantsColumns ? static_cast<int>(std::ceil(1.5 * line / std::max(1.0, m_cell.width()))) : 1;
    for (int column = 0; column < m_data.categories.size(); column += columnStep) {
        painter.save();
        painter.translate(rectOf({column, 0}).center().x(), m_grid.bottom() + 1);
        if (m_slantsColumns) {
            painter.rotate(-columnSlant);
            painter.drawText(QRectF(-101, 0, 101, line), Qt::AlignRight,
                             m_metrics.elidedText(m_data.categories[column], Qt::ElideRight, 100));
        } else {
            painter.drawText(QRectF(-m_cell.width() / 2, 0, m_cell.width(), line), Qt::AlignHCenter,
                             m_data.categories[column]);
        }
        painter.restore();
    }
    painter.drawText(QRectF(m_grid.left(), m_area.bottom() - line, m_grid.width(), line), Qt::AlignHCenter,
                     m_metrics.elidedText(m_data.xTitle, Qt::ElideRight, m_grid.width()));
    painter.save();
    painter.translate(m_area.left(), m_grid.bottom());
    painter.rotate(-90);
    painter.drawText(QRectF(0, 0, m_grid.height(), line), Qt::AlignHCenter,
                     m_metrics.elidedText(m_data.yTitle, Qt::ElideRight, m_grid.height()));
    painter.restore();
}

void HeatMap::paintKey(QPainter& painter) const {
    constexpr double barWidth = 90;
    const double line = m_metrics.height();
    const QString high = valueText(m_high);
    const QRectF bar(m_grid.right() - m_metrics.horizontalAdvance(high) - 4 - barWidth, m_area.top() + line / 4,
                     barWidth, line * 0.6);
    QLinearGradient gradient(bar.topLeft(), bar.topRight());
    for (const double stop : {0.0, 0.5, 1.0})
        gradient.setColorAt(stop, colourOf(m_low + stop * (m_high - m_low)));
    painter.fillRect(bar, gradient);
    painter.drawText(QRectF(m_area.left(), m_area.top(), bar.left() - m_area.left() - 4, line), Qt::AlignRight,
                     m_data.valueTitle + "   " + valueText(m_low));
    painter.drawText(QRectF(bar.right(), m_area.top(), m_grid.right() - bar.right(), line),
                     Qt::AlignRight | Qt::TextDontClip, high);
}

} // namespace steelyard
