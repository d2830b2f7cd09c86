#include "model/formula/list_object.h"

#include "model/base/json.h"

namespace steelyard {

QString ListObject::text() const {
    Data::List values;
    for (const Term& entry : m_entries)
        values.push_back(entry.known() ? toData(*entry.known()) : Data());
    return QString::fromUtf8(toJson(values, JsonLayout::Compact));
}

bool ListObject::standsAlone() const {
    return std::ranges::all_of(m_entries,
                               [](const Term& it) { return it.known() && !it.object() && !it.known()->traced(); });
}

std::optional<Term> ListObject::member(Compiler& /*compiler*/, const QString& name) const {
    const std::size_t position = name.toUInt();
    return position >= 1 && position <= m_entries.size() ? std::optional(m_entries[position - 1]) : std::nullopt;
}

} // namespace steelyard
