#include "views/plots/chart_style.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/game/number_range.h"
#include "views/kit/look.h"

#include "model/simulation/figure.h"
#include <QValueAxis>

namespace steelyard {

void styleAxis(QAbstractAxis& axis, const QFont& font) {
    axis.setLabelsColor(mutedColour());
    axis.setTitleBrush(mutedColour());
    axis.setTitleFont(font);
    axis.setGridLineColor(tinted(mutedColour(), 0.2));
    axis.setLinePenColor(tinted(mutedColour(), 0.5));
    axis.setTruncateLabels(false);
}

void setRoundTicks(QValueAxis& axis, double ticks, double finest) {
    if (axis.max() <= axis.min())
        return;
    const double interval = std::max(finest, roundStep((axis.max() - axis.min()) / std::max(2.0, ticks)));
    const bool isExtreme = std::max(std::abs(axis.min()), std::abs(axis.max())) >= 1e9 || interval < 1e-6;
    axis.setTickInterval(interval);
    axis.setTickAnchor(std::floor(axis.min() / interval) * interval);
    axis.setTickType(QValueAxis::TicksDynamic);
    axis.setLabelFormat(isExtreme ? "%.3g"
                                  : "%." + QString::number(std::max(0.0, -std::floor(std::log10(interval)))) + u'f');
}

std::optional<QString> wrappedLabel(const QString& text, const QFontMetrics& metrics, int width) {
    constexpr qsizetype mostLines = 3;
    QStringList lines;
    for (const QString& word : text.split(u' ', Qt::SkipEmptyParts)) {
        if (!lines.isEmpty() && metrics.horizontalAdvance(lines.back() + u' ' + word) <= width)
            lines.back() += u' ' + word;
        else if (metrics.horizontalAdvance(word) <= width && lines.size() < mostLines)
            lines << word;
        else
            return std::nullopt;
    }
    return lines.join(u'\n').toHtmlEscaped().replace(u'\n', "<br>");
}

QString methodText(Method method) {
    switch (method) {
    case Method::Exact:
        return Tr::tr("exact");
    case Method::Sampled:
        return Tr::tr("sampled");
    case Method::None:
        break;
    }
    return {};
}

QString headlineText(const ChartData& data, const std::optional<ChartData>& baseline) {
    QStringList parts;
    for (const Headline& headline : data.headlines) {
        QString text = headline.label + u' ' +
                       (headline.isShare ? estimateText(headline.estimate, true)
                                         : marginText(headline.estimate.value, headline.estimate.margin, 3));
        if (baseline && parts.size() < std::ssize(baseline->headlines)) {
            const Estimate change = difference(baseline->headlines[parts.size()].estimate, headline.estimate);
            if (std::abs(change.value) > 1e-12)
                text += " (" + changeText(change, headline.isShare) + u')';
        }
        parts << text;
    }
    return parts.join("  ·  ");
}

} // namespace steelyard
