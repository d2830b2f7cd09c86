#include "model/content/completed_value.h"

#include "model/base/number_text.h"

namespace steelyard {

Data::Map completedFields(const std::vector<FieldDef>& defs, const Data& stored,
                          const std::function<Data(const FieldDef&)>& valueOf) {
    Data::Map entries;
    for (const FieldDef& def : defs) {
        if (Data value = valueOf(def); !value.isEmpty())
            entries.emplace_back(def.id.text(), std::move(value));
    }
    const std::size_t known = entries.size();
    for (const auto& entry : stored.map()) {
        const bool isThere = std::any_of(entries.begin(), entries.begin() + static_cast<std::ptrdiff_t>(known),
                                         [&](const auto& it) { return it.first == entry.first; });
        if (!isThere && std::ranges::count(defs, FieldId(entry.first), &FieldDef::id) == 0)
            entries.push_back(entry);
    }
    return entries;
}

Data completed(const FieldDef& def, const Data& value) {
    if (def.type == FieldType::Formula && value.isText())
        return parseNumber(value.text()).value_or(value);
    if (def.type == FieldType::Integer && value.isNumber() && !value.isInteger())
        return Data::fromNumber(value.number());
    if (def.type == FieldType::List && (value.isList() || value.isEmpty())) {
        Data::List entries;
        for (const Data& entry : value.list())
            entries.push_back(completed(def.element(), entry));
        return entries;
    }
    if (!value.isMap() || !def.isComposite())
        return value;
    if (def.type == FieldType::SubRecord) {
        return completedFields(def.parts, value, [&value](const FieldDef& part) {
            const Data& own = value[part.id.text()];
            return completed(part, own.isEmpty() ? part.defaultValue : own);
        });
    }
    Data::Map entries = value.map();
    for (auto& entry : entries)
        entry.second = completed(def.element(), entry.second);
    return entries;
}

} // namespace steelyard
