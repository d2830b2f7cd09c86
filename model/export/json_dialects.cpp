#include "model/export/json_dialects.h"

#include "model/base/json.h"
#include <QHash>
#include <QStringList>

namespace steelyard {
namespace {

QString schemaType(const Data& value, bool isWhole) {
    if (value.isNumber())
        return isWhole ? "integer" : "number";
    if (value.isList() || value.isMap())
        return value.isList() ? "array" : "object";
    if (value.isBoolean())
        return "boolean";
    return value.isText() ? "string" : "null";
}

Data schemaFor(const Data::List& values, const std::vector<KeyRange>& ranges, const KeyRange* range) {
    QStringList types;
    Data::List elements;
    QStringList keys;
    QHash<QString, Data::List> members;
    std::size_t objects = 0;
    bool isInRange = range != nullptr;
    for (const Data& value : values) {
        if (const QString type = schemaType(value, range && range->isWhole && value.isInteger()); !types.contains(type))
            types << type;
        isInRange = isInRange && value.isNumber() && value.number() >= range->min.value_or(value.number()) &&
                    value.number() <= range->max.value_or(value.number());
        elements.insert(elements.end(), value.list().begin(), value.list().end());
        objects += value.isMap() ? 1 : 0;
        for (const auto& [key, member] : value.map()) {
            if (!members.contains(key))
                keys << key;
            members[key].push_back(member);
        }
    }
    Data::Map schema;
    if (!types.isEmpty())
        schema.emplace_back("type", types.size() == 1 ? Data(types.front()) : Data::List(types.begin(), types.end()));
    if (isInRange && range->min)
        schema.emplace_back("minimum", Data::fromNumber(*range->min));
    if (isInRange && range->max)
        schema.emplace_back("maximum", Data::fromNumber(*range->max));
    if (!elements.empty())
        schema.emplace_back("items", schemaFor(elements, ranges, nullptr));
    Data::Map properties;
    Data::List required;
    for (const QString& key : keys) {
        const auto known = std::ranges::find(ranges, key, &KeyRange::key);
        properties.emplace_back(key, schemaFor(members[key], ranges, known == ranges.end() ? nullptr : &*known));
        if (members[key].size() == objects)
            required.emplace_back(key);
    }
    if (objects > 0)
        schema.insert(schema.end(), {{"properties", std::move(properties)}, {"required", std::move(required)}});
    return schema;
}

} // namespace

Data asKeyValueList(const Data& map) {
    Data::List pairs;
    for (const auto& [key, value] : map.map())
        pairs.emplace_back(Data::Map{{"key", key}, {"value", value}});
    return pairs;
}

Data jsonSchemaOf(const Data& document, const std::vector<KeyRange>& ranges) {
    Data::Map schema = schemaFor({document}, ranges, nullptr).map();
    schema.emplace(schema.begin(), "$schema", "https://json-schema.org/draft/2020-12/schema");
    return schema;
}

Result<QString> jsonText(const std::vector<OutputBlock>& blocks) {
    const Result<Data> tree = toTree(blocks);
    if (!tree)
        return tree.error();
    return QString::fromUtf8(toJson(withoutEmptyEntries(*tree), JsonLayout::Indented));
}

} // namespace steelyard
