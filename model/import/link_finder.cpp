#include "model/import/link_finder.h"

#include "model/import/import_columns.h"
#include "model/project/builtin_ids.h"
#include "model/project/editing.h"

namespace steelyard {

bool holdsLinks(const FieldDef& def) {
    return def.type == FieldType::Reference || !def.keyTable.isEmpty() || std::ranges::any_of(def.parts, holdsLinks);
}

QString LinkFinder::linkedId(const TableId& tableId, const QString& written) {
    const Table* table = m_snapshot.table(tableId);
    if (!table || table->find(RecordId(written)))
        return written;
    if (!m_byName.contains(tableId)) {
        QHash<QString, RecordId>& names = m_byName[tableId];
        // A name that two records share leads to neither.
        for (const RecordPtr& record : table->records()) {
            const QString name = table->titleOf(*record).toCaseFolded();
            names.insert(name, names.contains(name) ? RecordId() : record->id);
        }
        for (const RecordPtr& record : table->records())
            names.insert(record->id.text().toCaseFolded(), record->id);
    }
    QHash<QString, RecordId>& names = m_byName[tableId];
    QString id = idFromName(written).isEmpty() ? written : idFromName(written);
    for (const QString& name : {written.toCaseFolded(), id}) {
        if (names.contains(name))
            return names[name].isEmpty() ? written : names[name].text();
    }
    if (!makesMissing || !isMadeOnDemand(tableId) || id.isEmpty())
        return written;
    names.insert(id, RecordId(id));
    m_made.push_back({tableId, nullptr,
                      makeRecord(RecordId(id), table->nextOrder() + std::ssize(m_made),
                                 Data().with(fields::name.text(), id == written ? Data() : written))});
    return id;
}

Data LinkFinder::linked(const FieldDef& def, const Data& value) {
    if (def.type == FieldType::Reference && value.isText())
        return value.text().isEmpty() ? Data() : linkedId(def.table, value.text());
    if (def.type == FieldType::List && value.isList()) {
        Data::List entries;
        for (const Data& entry : value.list())
            entries.push_back(linked(def.element(), entry));
        return entries;
    }
    if (!def.isComposite() || !value.isMap())
        return value;
    Data::Map entries;
    for (const auto& [key, entry] : value.map()) {
        const FieldDef* inner = def.inside(key);
        entries.emplace_back(def.type == FieldType::Map ? linkedId(def.keyTable, key) : key,
                             inner ? linked(*inner, entry) : entry);
    }
    return entries;
}

} // namespace steelyard
