#include "model/project/value_text.h"

#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/project/cell_formula.h"

namespace steelyard {
namespace {

std::optional<Data> parseBoolean(const QString& text) {
    const QString word = text.trimmed().toLower();
    if (word == u"true" || word == u"yes" || word == u"1" || word == Tr::tr("yes"))
        return true;
    if (word == u"false" || word == u"no" || word == u"0" || word == Tr::tr("no"))
        return false;
    return std::nullopt;
}

Data parseComposite(const FieldDef& def, const QString& text, DecimalMark mark) {
    const QString trimmed = text.trimmed();
    if (trimmed.startsWith(u'[') || trimmed.startsWith(u'{')) {
        const Result<Data> json = parseJson(trimmed.toUtf8());
        return json ? *json : text;
    }
    if (def.type != FieldType::List || def.element().isComposite())
        return text;
    Data::List entries;
    const bool commaIsDecimal = mark == DecimalMark::PointOrComma && def.element().isNumeric() && text.contains(u';');
    for (const QString& entry : trimmed.split(commaIsDecimal ? u';' : u',')) {
        if (!entry.trimmed().isEmpty())
            entries.push_back(parseValue(def.element(), entry.trimmed(), mark));
    }
    return entries;
}

} // namespace

Data parseValue(const FieldDef& def, const QString& text, DecimalMark mark) {
    const bool keepsSpaces = def.type == FieldType::Text || def.type == FieldType::Reference;
    if (keepsSpaces ? text.isEmpty() : text.trimmed().isEmpty())
        return {};
    if (def.type != FieldType::Text && mayHoldCellFormula(def) && text.startsWith(u'{')) {
        if (const Result<Data> json = parseJson(text.toUtf8()); json && isCellFormula(*json))
            return *json;
    }
    switch (def.type) {
    case FieldType::Integer: {
        const Data number = parseNumber(text, mark).value_or(text);
        return number.isNumber() && !number.isInteger() ? Data::fromNumber(number.number()) : number;
    }
    case FieldType::Number:
    case FieldType::Formula:
        return parseNumber(text, mark).value_or(text);
    case FieldType::Boolean:
        return parseBoolean(text).value_or(text);
    case FieldType::List:
    case FieldType::Map:
    case FieldType::SubRecord:
        return parseComposite(def, text, mark);
    case FieldType::Any: {
        const Result<Data> json = parseJson(text.toUtf8());
        return json && !json->isText() ? *json : text;
    }
    default:
        return text;
    }
}

QString valueText(const Data& value) {
    if (value.isEmpty() || value.isText())
        return value.text();
    if (value.isNumber() && !value.isInteger())
        return numberText(value.number());
    return QString::fromUtf8(toJson(value, JsonLayout::Compact));
}

} // namespace steelyard
