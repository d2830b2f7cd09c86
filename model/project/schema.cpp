#include "model/project/schema.h"

#include <algorithm>

namespace steelyard {
namespace {

const FieldDef* findField(const std::vector<FieldDef>& fields, const FieldId& id) {
    const auto found = std::ranges::find(fields, id, &FieldDef::id);
    return found == fields.end() ? nullptr : &*found;
}

} // namespace

const FieldDef* FieldDef::part(const QString& key) const {
    return findField(parts, FieldId(key));
}

const FieldDef* FieldDef::inside(const QString& key) const {
    if (type == FieldType::SubRecord)
        return part(key);
    return isComposite() ? &element() : nullptr;
}

const FieldDef* TableSchema::field(const FieldId& fieldId) const {
    if (positions.size() != std::ssize(fields))
        return findField(fields, fieldId);
    const auto found = positions.constFind(fieldId);
    return found == positions.constEnd() ? nullptr : &fields[*found];
}

const FieldDef* TableSchema::derivedField(const FieldId& fieldId) const {
    return findField(derived, fieldId);
}

} // namespace steelyard
