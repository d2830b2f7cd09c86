#include "model/project/value_check.h"

#include "model/base/tr.h"
#include "model/project/cell_formula.h"
#include "model/project/value_text.h"

namespace steelyard {
namespace {

QString shownValue(const Data& value) {
    constexpr int longest = 40;
    const QString text = valueText(value);
    return text.size() > longest ? text.left(longest) + u'…' : text;
}

std::optional<QString> numberFault(const FieldDef& def, const Data& value) {
    if (!value.isNumber()) {
        if (hasAmbiguousComma(value.text()))
            return Tr::tr("\"%1\" is ambiguous; write it with no comma, or with a decimal point").arg(value.text());
        if (parseNumber(value.text(), DecimalMark::PointOrComma) && value.text().contains(u','))
            return Tr::tr("write decimals with a point, as in 1.5");
        return Tr::tr("\"%1\" is not a number").arg(shownValue(value));
    }
    if (def.type == FieldType::Integer && !value.isInteger() && !Data::fromNumber(value.number()).isInteger())
        return Tr::tr("%1 is not a whole number").arg(shownValue(value));
    if (def.min && value.number() < *def.min)
        return Tr::tr("%1 is below the lowest value allowed, %2").arg(shownValue(value), numberText(*def.min));
    if (def.max && value.number() > *def.max)
        return Tr::tr("%1 is above the highest value allowed, %2").arg(shownValue(value), numberText(*def.max));
    return std::nullopt;
}

std::optional<QString> choiceFault(const FieldDef& def, const Data& value) {
    QStringList ids;
    for (const Option& option : def.options) {
        if (value.isText() && option.id == value.text())
            return std::nullopt;
        ids << option.id;
    }
    return Tr::tr("\"%1\" is not one of: %2").arg(shownValue(value), ids.join(", "));
}

} // namespace

std::optional<QString> valueFault(const FieldDef& def, const Data& value) {
    if (value.isEmpty() || holdsCellFormula(def, value))
        return std::nullopt;
    const auto unless = [&value](bool fits, const std::function<QString()>& message) {
        return fits ? std::nullopt : std::optional(message().arg(shownValue(value)));
    };
    switch (def.type) {
    case FieldType::Integer:
    case FieldType::Number:
        return numberFault(def, value);
    case FieldType::Choice:
        return choiceFault(def, value);
    case FieldType::Boolean:
        return unless(value.isBoolean(), [] { return Tr::tr("\"%1\" is not true or false"); });
    case FieldType::Text:
    case FieldType::Reference:
        return unless(value.isText(), [] { return Tr::tr("%1 is not text"); });
    case FieldType::Formula:
        if (value.isNumber())
            return numberFault(def, value);
        return unless(value.isText() || value.isBoolean(), [] { return Tr::tr("%1 is not a formula"); });
    case FieldType::List:
        return unless(value.isList(), [] { return Tr::tr("\"%1\" is not a list"); });
    case FieldType::Map:
    case FieldType::SubRecord:
        return unless(value.isMap(), [] { return Tr::tr("\"%1\" is not a set of named values"); });
    case FieldType::Any:
    case FieldType::Computed:
    case FieldType::Variant:
        break;
    }
    return std::nullopt;
}

void visitValue(const Path& path, const FieldDef& def, const Data& value, const ValueVisitor& visit) {
    visit(path, def, value);
    if (def.type == FieldType::List) {
        for (std::size_t i = 0; i < value.list().size(); ++i)
            visitValue(path.entry(i), def.element(), value.list()[i], visit);
        return;
    }
    for (const auto& [key, entry] : value.map()) {
        if (const FieldDef* inner = def.inside(key))
            visitValue(path / key, *inner, entry, visit);
    }
}

void visitRecord(const Table& table, const Record& record, const ValueVisitor& visit) {
    for (const auto& [key, value] : record.fields.map()) {
        const FieldDef* def = table.schema().field(FieldId(key));
        if (!def)
            continue;
        const Path path{table.id(), record.id, def->id};
        if (def->type == FieldType::Variant)
            visitValue(path, table.specialise(record, *def), value, visit);
        else
            visitValue(path, *def, value, visit);
    }
}

} // namespace steelyard
