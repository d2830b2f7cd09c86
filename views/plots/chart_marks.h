#pragma once

#include "model/charts/chart_data.h"

class QPainter;
class QRectF;

namespace steelyard {

/// Paints marks over a plot whose horizontal axis runs from `left` to `right`. Names are written where there is room.
void paintMarks(QPainter& painter, const std::vector<ChartMark>& marks, const QRectF& area, double left, double right);

/// The names of the marks within `reach` of `x`.
QStringList marksNear(const std::vector<ChartMark>& marks, double x, double reach);

} // namespace steelyard
