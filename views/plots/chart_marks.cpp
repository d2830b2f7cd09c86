#include "views/plots/chart_marks.h"

#include "model/base/tr.h"
#include "views/kit/look.h"

#include <QPainter>

namespace steelyard {

void paintMarks(QPainter& painter, const std::vector<ChartMark>& marks, const QRectF& area, double left, double right) {
    const QFontMetricsF metrics(painter.font());
    std::vector<double> written;
    const bool isCrowded =
        static_cast<double>(std::ranges::count(marks, ChartMark::Kind::Major, &ChartMark::kind)) * 70 > area.width();
    painter.save();
    // Walls come first, so that theirs are the names that find room.
    for (const ChartMark::Kind kind : {ChartMark::Kind::Wall, ChartMark::Kind::Major, ChartMark::Kind::Minor}) {
        for (const ChartMark& mark : marks) {
            if (mark.kind != kind || mark.x < left || mark.x > right)
                continue;
            const double x = area.left() + area.width() * (mark.x - left) / (right - left);
            const bool isWall = kind == ChartMark::Kind::Wall;
            const QColor colour = isWall ? errorColour() : mutedColour();
            const double size = kind == ChartMark::Kind::Minor ? 3 : 5;
            painter.setPen(Qt::NoPen);
            painter.setBrush(colour);
            painter.drawPolygon(
                QPolygonF{{x - size, area.bottom()}, {x + size, area.bottom()}, {x, area.bottom() - 1.6 * size}});
            const auto isNear = [&](double other) { return std::abs(other - x) < metrics.height(); };
            if (kind == ChartMark::Kind::Minor || (isCrowded && !isWall) || std::ranges::any_of(written, isNear))
                continue;
            written.push_back(x);
            painter.setPen(QPen(colour, 1, isWall ? Qt::DashLine : Qt::DotLine));
            painter.drawLine(QPointF(x, area.top()), QPointF(x, area.bottom()));
            // Curves rise to the right, so a name stands at the top on the left, and at the bottom on the right.
            const QString name =
                isWall ? Tr::tr("wall") : metrics.elidedText(mark.label, Qt::ElideRight, area.height() * 0.6);
            const double belowNow = area.top() + metrics.height();
            const double start =
                x < area.center().x() ? belowNow + metrics.horizontalAdvance(name) : area.bottom() - 10;
            painter.save();
            painter.translate(std::min(x, area.right() - metrics.height()), start);
            painter.rotate(-90);
            painter.drawText(QPointF(0, metrics.ascent()), name);
            painter.restore();
        }
    }
    painter.restore();
}

QStringList marksNear(const std::vector<ChartMark>& marks, double x, double reach) {
    constexpr qsizetype mostNamed = 8;
    QStringList names;
    for (const ChartMark& mark : marks) {
        if (std::abs(mark.x - x) <= reach && names.size() < mostNamed)
            names << "▲ " + mark.label;
    }
    return names;
}

} // namespace steelyard
