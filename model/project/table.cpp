#include "model/project/table.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"

#include <algorithm>

namespace steelyard {
namespace {

constexpr std::size_t maxLineage = 100;

} // namespace

void Table::setSchema(TableSchema schema) {
    schema.positions.clear();
    for (std::size_t i = 0; i < schema.fields.size(); ++i)
        schema.positions.insert(schema.fields[i].id, i);
    m_schema = std::make_shared<const TableSchema>(std::move(schema));
}

const Record* Table::find(const RecordId& id) const {
    const int position = positionOf(id);
    return position < 0 ? nullptr : m_records[position].get();
}

RecordPtr Table::share(const RecordId& id) const {
    const int position = positionOf(id);
    return position < 0 ? nullptr : m_records[position];
}

std::vector<const Record*> Table::lineage(const Record& record) const {
    std::vector<const Record*> chain;
    for (const Record* next = &record; next && chain.size() < maxLineage && std::ranges::count(chain, next) == 0;
         next = find(RecordId((*next)[fields::basedOn].text())))
        chain.push_back(next);
    return chain;
}

QString Table::lineageFault(const Record& record) const {
    if (record[fields::basedOn].isEmpty())
        return {};
    const std::vector<const Record*> chain = lineage(record);
    const Data& link = (*chain.back())[fields::basedOn];
    if (link.isEmpty())
        return {};
    if (!find(RecordId(link.text())))
        return Tr::tr("there is no \"%1\" in %2").arg(link.text(), id().text());
    return chain.size() == maxLineage ? Tr::tr("records are based on one another more than %1 deep").arg(maxLineage)
                                      : Tr::tr("these records are based on one another in a circle");
}

Data Table::inheritedValue(const Record& record, const FieldDef& def) const {
    const Data& own = record[def.id];
    const bool merges = def.type == FieldType::Map;
    if (!def.inherited || (!own.isEmpty() && !merges) || record[fields::basedOn].isEmpty())
        return own;
    Data value;
    const std::vector<const Record*> chain = lineage(record);
    for (auto source = chain.rbegin(); source != chain.rend(); ++source) {
        const Data& nearer = (**source)[def.id];
        if (merges && value.isMap() && nearer.isMap()) {
            for (const auto& [key, entry] : nearer.map())
                value = value.with(key, entry);
        } else if (!nearer.isEmpty()) {
            value = nearer;
        }
    }
    return value;
}

Data Table::value(const Record& record, const FieldDef& def) const {
    Data value = inheritedValue(record, def);
    return value.isEmpty() ? def.defaultValue : value;
}

Data Table::value(const Record& record, const FieldId& field) const {
    const FieldDef* def = schema().field(field);
    return def ? value(record, *def) : record[field];
}

FieldDef Table::specialise(const Record& record, const FieldDef& def) const {
    if (def.type != FieldType::Variant)
        return def;
    const FieldDef* chosen = def.part(value(record, def.selector).text());
    FieldDef special = chosen ? *chosen : def.parts.front();
    special.id = def.id;
    special.label = def.label;
    special.help = def.help;
    if (special.isNumeric()) {
        special.unit = value(record, fields::unit).text();
        if (const Data min = value(record, fields::min); min.isNumber())
            special.min = min.number();
        if (const Data max = value(record, fields::max); max.isNumber())
            special.max = max.number();
    }
    return special;
}

QString Table::titleOf(const Record& record) const {
    const QString name = record[fields::name].text();
    return name.isEmpty() ? record.id.text() : name;
}

void Table::apply(const std::vector<const RecordChange*>& changes) {
    bool moved = false;
    for (const RecordChange* change : changes) {
        const int position = positionOf(change->id());
        if (position >= 0) {
            moved = moved || !change->after || change->after->order != m_records[position]->order;
            m_records[position] = change->after;
        } else if (change->after) {
            moved = moved || change->after->order < nextOrder();
            m_positions.insert(change->id(), static_cast<int>(m_records.size()));
            m_records.push_back(change->after);
        }
    }
    if (!moved)
        return;
    std::erase(m_records, nullptr);
    std::ranges::stable_sort(m_records, {}, [](const RecordPtr& record) { return record->order; });
    m_positions.clear();
    for (const RecordPtr& record : m_records)
        m_positions.insert(record->id, static_cast<int>(m_positions.size()));
}

} // namespace steelyard
