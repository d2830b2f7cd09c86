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
    if (isShare)
        return percentText(value) + (margin > 0 ? " ± " + QString::number(margin * 100, 'f', 1) : QString());
    return roundedText(value, 4) + (margin > 0 ? " ± " + roundedText(margin, 2) : QString());
}

QString changeText(const Estimate& change, bool isShare) {
    const Estimate shown = change.times(isShare ? 100 : 1);
    return (shown.value < 0 ? QStringLiteral("−") : QStringLiteral("+")) + roundedText(std::abs(shown.value), 2) +
           (shown.margin > 0 ? " ± " + roundedText(shown.margin, 1) : QString());
}

} // namespace steelyard
