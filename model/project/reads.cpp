#include "model/project/reads.h"

#include "model/project/builtin_ids.h"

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
    case Read::Kind::Receipt:
        return true;
    case Read::Kind::Members:
    case Read::Kind::Finished: {
        Data::List ids;
        for (const RecordPtr& member : table->records()) {
            if (read.kind == Read::Kind::Members || !(*member)[fields::draft].isTrue())
                ids.emplace_back(member->id.text());
        }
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
    for (const Read& read : reads)
        m_seen[read.table].reads.emplace_back(read, observe(snapshot, read));
    for (const auto& table : snapshot.tables()) {
        if (const auto seen = m_seen.find(table->id()); seen != m_seen.end())
            seen->table = table;
    }
}

bool Dependencies::holdIn(const Snapshot& snapshot) const {
    return std::ranges::all_of(m_seen, [&](const SeenInTable& seen) {
        const auto table = seen.table.lock();
        return (table && table.get() == snapshot.table(table->id())) ||
               std::ranges::all_of(seen.reads,
                                   [&](const auto& it) { return observe(snapshot, it.first) == it.second; });
    });
}

void Dependencies::addTo(ReadSet& reads) const {
    for (const SeenInTable& seen : m_seen) {
        for (const auto& read : seen.reads)
            reads.insert(read.first);
    }
}

bool Dependencies::include(const Snapshot& snapshot, const Path& place) const {
    const auto seen = m_seen.find(place.table);
    return seen != m_seen.end() && std::ranges::any_of(seen->reads, [&](const auto& it) {
               const Read& read = it.first;
               if (read.kind != Read::Kind::Field || (!place.field.isEmpty() && read.field != place.field))
                   return false;
               const Record* found = snapshot.record(place.table, read.record);
               return found &&
                      std::ranges::count(snapshot.table(place.table)->lineage(*found), place.record, &Record::id) > 0;
           });
}

} // namespace steelyard
