#include "model/simulation/figure.h"

#include "model/base/number_text.h"
#include "model/base/tr.h"
#include "model/project/field_builder.h"

namespace steelyard {

QString Figure::label() const {
    const QString own = Tr::tr(untranslatedLabel);
    return untranslatedForm ? Tr::tr(untranslatedForm).arg(own) : own;
}

FieldDef Figure::def() const {
    FieldDef field =
        Field(id.text(), FieldType::Number, label()).unit(isShare() ? "%" : "").parts(parameters).readsResults();
    field.rare = untranslatedForm != nullptr;
    return field;
}

std::vector<Option> plainFigures(const std::vector<FieldDef>& figures) {
    std::vector<Option> options;
    for (const FieldDef& figure : figures) {
        if (figure.type == FieldType::Number && figure.parts.empty() && !figure.rare)
            options.emplace_back(figure.id.text(), figure.label);
    }
    return options;
}

QString estimateText(const std::optional<Estimate>& estimate, bool isShare) {
    if (!estimate)
        return QStringLiteral("—");
    const auto& [value, margin, error] = *estimate;
    if (!isShare)
        return marginText(value, margin);
    const int decimals = margin < 0.03 ? 1 : 0;
    return percentText(value, decimals) +
           (margin > 0 ? " ± " + QString::number(std::max(0.1, margin * 100), 'f', decimals) : QString());
}

QString durationText(double seconds, double margin) {
    constexpr double minute = 60;
    constexpr double hour = 60 * minute;
    constexpr double day = 24 * hour;
    const auto in = [&](double unit) { return marginText(seconds / unit, margin / unit, 3); };
    if (seconds < 10 * minute)
        return Tr::tr("%1 s").arg(in(1));
    if (seconds < 2 * hour)
        return Tr::tr("%1 min").arg(in(minute));
    return seconds < 2 * day ? Tr::tr("%1 h").arg(in(hour)) : Tr::tr("%1 days").arg(in(day));
}

QString changeText(const Estimate& change, bool isShare) {
    const Estimate shown = change.times(isShare ? 100 : 1);
    return (shown.value < 0 ? QStringLiteral("−") : QStringLiteral("+")) +
           marginText(std::abs(shown.value), shown.margin, 2);
}

} // namespace steelyard
