#pragma once

#include "model/charts/chart_data.h"

#include <QFontMetrics>

class QAbstractAxis;
class QFont;
class QValueAxis;

namespace steelyard {

void styleAxis(QAbstractAxis& axis, const QFont& font);
/// About that many ticks at round numbers, no closer than `finest`.
void setRoundTicks(QValueAxis& axis, double ticks, double finest);

/// "exact", "sampled" or nothing.
/// As HTML, on up to three lines of that width. Nothing if it does not fit.
std::optional<QString> wrappedLabel(const QString& text, const QFontMetrics& metrics, int width);

QString methodText(Method method);
/// "Win rate 71.5% ± 0.5 (+3.1)", the bracket being the change from the baseline.
QString headlineText(const ChartData& data, const std::optional<ChartData>& baseline);

} // namespace steelyard
