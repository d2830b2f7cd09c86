#include "model/content/reads.h"

namespace steelyard {
namespace {

Data definitionSeen(const Snapshot& snapshot, const Read& read) {
    const Data definition = snapshot.definition(read.table);
    for (const Data& field : definition[u"fields"].list()) {
        if (field[u"id"].text() == read.field.text())
            return field;
    }
    return {};
}

Data observe(const Snapshot& snapshot, const Read& read) {
    const Table* table = snapshot.table(read.table);
    if (!table)
        return {};
    const Record* record = table->find(read.record);
    switch (read.kind) {
    case Read::Kind::Table:
        return true;
    case Read::Kind::Members: {
        Data::List ids;
        for (const RecordPtr& member : table->records())
            ids.emplace_back(member->id.text());
        return ids;
    }
    case Read::Kind::Record:
        return record ? Data(table->lineageFault(*record)) : Data();
    case Read::Kind::Field:
        break;
    }
    const FieldDef* def = table->schema().field(read.field);
    if (!def)
        return {};
    const Data value = record ? table->value(*record, *def) : Data();
    return def->builtIn ? value : Data::List{definitionSeen(snapshot, read), value};
}

} // namespace

Dependencies::Dependencies(const Snapshot& snapshot, const ReadSet& reads) {
    m_seen.reserve(reads.size());
    for (const Read& read : reads)
        m_seen.emplace_back(read, observe(snapshot, read));
}

bool Dependencies::holdIn(const Snapshot& snapshot) const {
    return std::ranges::all_of(m_seen, [&](const auto& seen) { return observe(snapshot, seen.first) == seen.second; });
}

void Dependencies::addTo(ReadSet& reads) const {
    for (const auto& seen : m_seen)
        reads.insert(seen.first);
}

bool Dependencies::include(const Snapshot& snapshot, const TableId& table, const RecordId& record) const {
    return std::ranges::any_of(m_seen, [&](const auto& seen) {
        const Read& read = seen.first;
        const Record* found = read.table == table ? snapshot.record(table, read.record) : nullptr;
        return found && read.kind == Read::Kind::Field &&
               std::ranges::count(snapshot.table(table)->lineage(*found), record, &Record::id) > 0;
    });
}

} // namespace steelyard
