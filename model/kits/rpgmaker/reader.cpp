#include "model/kits/rpgmaker/reader.h"

#include "model/base/number_text.h"

namespace steelyard::rpgmaker {

Data Reader::link(Sort sort, int number) {
    const Entry entry{sort, number};
    if (!game.has(entry))
        return {};
    if (m_linked.insert(entry).second)
        m_unread.push_back(entry);
    return entry.id();
}

std::optional<Entry> Reader::nextLinked() {
    if (m_unread.empty())
        return std::nullopt;
    const Entry next = m_unread.back();
    m_unread.pop_back();
    return next;
}

void Reader::addCaveat(const QString& id, const QString& text, const std::optional<Path>& touched) {
    if (!m_caveatPlaces.contains(RecordId(id))) {
        m_caveatPlaces.insert(RecordId(id), m_caveats.size());
        m_caveats.emplace_back(RecordId(id), compact({{"name", text}, {"everything", !touched}}));
    }
    Data& fields = m_caveats[m_caveatPlaces[RecordId(id)]].second;
    if (touched && !touched->record.isEmpty())
        fields = withEntry(fields, touched->table.text(), touched->record.text());
}

void Reader::addCaveat(const Entry& entry, const QString& topic, const QString& text) {
    addCaveat(entry.id() + u'_' + topic, titleOf(entry) + ": " + text, entry.path());
}

QString Reader::titleOf(const Entry& entry) const {
    const QString name = game.nameOf(entry).trimmed();
    return name.isEmpty() ? entry.id() : name;
}

Snapshot Reader::finished(const Snapshot& rules) const {
    ChangeSet changes;
    // The game's own come first in each table.
    qint64 order = -std::ssize(m_entries);
    for (const auto& [entry, fields] : m_entries)
        changes.push_back({entry.path().table, nullptr, makeRecord(entry.path().record, order++, fields)});
    for (const auto& [table, records] : m_records) {
        order = rules.table(table)->nextOrder();
        for (const auto& [id, fields] : records) {
            const RecordPtr given = rules.table(table)->share(id);
            Data all = given ? given->fields : Data(Data::Map());
            for (const auto& [key, value] : fields.map())
                all = all.with(key, value);
            changes.push_back({table, given, makeRecord(id, given ? given->order : order++, all)});
        }
    }
    order = 0;
    for (const auto& [id, fields] : m_caveats)
        changes.push_back({tables::caveats, nullptr, makeRecord(id, order++, fields)});
    return rules.with(changes);
}

Data compact(Data::Map fields) {
    std::erase_if(fields, [](const auto& field) {
        const Data& value = field.second;
        return value.isEmpty() || value == Data(false) || (value.isText() && value.text().isEmpty()) ||
               (value.isList() && value.list().empty()) || (value.isMap() && value.map().empty());
    });
    return fields;
}

Data withEntry(const Data& fields, const QString& field, const Data& entry) {
    Data::List entries = fields[field].list();
    if (entry.isEmpty() || (entry.isText() && std::ranges::count(entries, entry) > 0))
        return fields;
    entries.push_back(entry);
    return fields.with(field, entries);
}

Data tidyNumber(double value) {
    constexpr double parts = 1e12;
    return Data::fromNumber(std::abs(value) < 1000 ? std::round(value * parts) / parts : value);
}

Data chanceOf(double value) {
    if (value > 1)
        return QString(numberText(withoutNoise(value * 100)) + u'%');
    return value == 1 ? Data() : Data::fromNumber(std::max(0.0, value));
}

Data::Map namesOf(const Data& record) {
    return {{"name", record[u"name"]}, {"notes", record[u"note"]}};
}

} // namespace steelyard::rpgmaker
