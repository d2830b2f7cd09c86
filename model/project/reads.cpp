#include "model/project/reads.h"

#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

/// Empty for a built-in field.
Data fieldDefinition(const Data& tableDefinition, const FieldId& id) {
    for (const Data& field : tableDefinition[u"fields"].list()) {
        if (field[u"id"].text() == id.text())
            return field;
    }
    return {};
}

/// `record` is the one that the read names, or null if there is none.
Data valueSeen(const Table& table, const Record* record, const Read& read) {
    switch (read.kind) {
    case Read::Kind::Table:
        return {};
    case Read::Kind::Members:
    case Read::Kind::Finished: {
        Data::List ids;
        for (const RecordPtr& member : table.records()) {
            if (read.kind == Read::Kind::Members || !(*member)[fields::draft].isTrue())
                ids.emplace_back(member->id.text());
        }
        return ids;
    }
    case Read::Kind::Record:
        return record ? Data(table.lineageFault(*record)) : Data();
    case Read::Kind::Field:
        break;
    }
    const FieldDef* def = record ? table.schema().field(read.field) : nullptr;
    return def ? table.value(*record, *def) : Data();
}

} // namespace

void ReadSet::add(Read::Kind kind, const TableId& table, const RecordId& record, const FieldId& field) {
    const std::size_t hash = Read::hashOf(kind, table, record, field);
    for (auto [known, end] = m_own.equal_range(hash); known != end; ++known) {
        const Read& read = known->second;
        if (read.kind == kind && read.field == field && read.record == record && read.table == table)
            return;
    }
    m_own.emplace(hash, Read{kind, table, record, field});
}

void ReadSet::add(const ReadSet& other) {
    for (const auto& [hash, read] : other.m_own)
        add(read.kind, read.table, read.record, read.field);
    m_kept.insert(other.m_kept.begin(), other.m_kept.end());
}

void ReadSet::removeRecord(const TableId& table, const RecordId& record) {
    std::vector<FieldId> definitions;
    std::erase_if(m_own, [&](const auto& entry) {
        const Read& read = entry.second;
        const bool goes = read.record == record && read.table == table;
        if (goes && read.kind == Read::Kind::Field)
            definitions.push_back(read.field);
        return goes;
    });
    for (const FieldId& field : definitions)
        add(Read::Kind::Field, table, {}, field);
}

bool ReadSet::contains(const Read& read) const {
    const auto [first, end] = m_own.equal_range(Read::hashOf(read.kind, read.table, read.record, read.field));
    return std::any_of(first, end, [&read](const auto& entry) { return entry.second == read; }) ||
           std::ranges::any_of(m_kept, [&read](const DependenciesPtr& kept) { return kept->contains(read); });
}

std::vector<Read> ReadSet::all() const {
    ReadSet flat;
    flat.m_own = m_own;
    for (const DependenciesPtr& kept : m_kept)
        kept->copyReadsTo(flat);
    std::vector<Read> reads;
    for (auto& [hash, read] : flat.m_own)
        reads.push_back(std::move(read));
    return reads;
}

Dependencies::Dependencies(const Snapshot& snapshot, const ReadSet& reads) {
    // A kept result may come from a variant of the project. Its reads are then looked at afresh.
    ReadSet ofVariants;
    for (const DependenciesPtr& kept : reads.m_kept) {
        if (kept->holdIn(snapshot))
            m_kept.push_back(kept);
        else
            kept->copyReadsTo(ofVariants);
    }
    for (const ReadSet* set : {&reads, &std::as_const(ofVariants)}) {
        for (const auto& [hash, read] : set->m_own)
            observe(snapshot, read);
    }
}

void Dependencies::observe(const Snapshot& snapshot, const Read& read) {
    const Table* table = snapshot.table(read.table);
    auto seen = std::ranges::find(m_seen, read.table, &SeenInTable::id);
    if (seen == m_seen.end())
        seen = m_seen.insert(
            seen, {read.table, table != nullptr, snapshot.share(read.table), snapshot.definition(read.table)});
    RecordPtr record = table ? table->share(read.record) : nullptr;
    if (record && (*record)[fields::basedOn].isEmpty())
        seen->reads.push_back({read, std::move(record)});
    else
        seen->reads.push_back({read, nullptr, table ? valueSeen(*table, record.get(), read) : Data()});
}

bool Dependencies::holdsIn(const Snapshot& snapshot, const SeenInTable& seen, const Tolerance& tolerates) {
    const Table* table = snapshot.table(seen.id);
    if (!table || !seen.exists)
        return !table && !seen.exists;
    if (seen.table.lock().get() == table)
        return true;
    const Data definition = snapshot.definition(seen.id);
    const bool isRedefined = definition != seen.definition;
    if (isRedefined && isOwnTableDefinition(definition) != isOwnTableDefinition(seen.definition))
        return false;
    return std::ranges::all_of(seen.reads, [&](const Seen& one) {
        const Read& read = one.read;
        if (isRedefined && fieldDefinition(definition, read.field) != fieldDefinition(seen.definition, read.field))
            return false;
        const Record* record = table->find(read.record);
        if (record && record == one.record.get())
            return true;
        const Data before = one.record ? valueSeen(*table, one.record.get(), read) : one.value;
        const Data now = valueSeen(*table, record, read);
        return before.isIdenticalTo(now) ||
               (tolerates && read.kind == Read::Kind::Field && tolerates(read, before, now));
    });
}

bool Dependencies::holdIn(const Snapshot& snapshot, const Tolerance& tolerates) const {
    return std::ranges::all_of(m_seen, [&](const SeenInTable& seen) { return holdsIn(snapshot, seen, tolerates); }) &&
           std::ranges::all_of(m_kept, [&](const DependenciesPtr& kept) { return kept->holdIn(snapshot); });
}

std::size_t Dependencies::size() const {
    std::size_t count = 0;
    for (const SeenInTable& seen : m_seen)
        count += seen.reads.size();
    return count;
}

bool Dependencies::contains(const Read& read) const {
    const auto seen = std::ranges::find(m_seen, read.table, &SeenInTable::id);
    return (seen != m_seen.end() && std::ranges::find(seen->reads, read, &Seen::read) != seen->reads.end()) ||
           std::ranges::any_of(m_kept, [&read](const DependenciesPtr& kept) { return kept->contains(read); });
}

void Dependencies::copyReadsTo(ReadSet& reads) const {
    for (const SeenInTable& seen : m_seen) {
        for (const Seen& one : seen.reads)
            reads.add(one.read.kind, one.read.table, one.read.record, one.read.field);
    }
    for (const DependenciesPtr& kept : m_kept) {
        if (reads.m_kept.insert(kept).second)
            kept->copyReadsTo(reads);
    }
}

bool Dependencies::include(const Snapshot& snapshot, const Path& place) const {
    const auto reaches = [&](const Seen& one) {
        const Read& read = one.read;
        if (read.kind != Read::Kind::Field || (!place.field.isEmpty() && read.field != place.field))
            return false;
        const Record* found = snapshot.record(place.table, read.record);
        return found && std::ranges::count(snapshot.table(place.table)->lineage(*found), place.record, &Record::id) > 0;
    };
    const auto seen = std::ranges::find(m_seen, place.table, &SeenInTable::id);
    return (seen != m_seen.end() && std::ranges::any_of(seen->reads, reaches)) ||
           std::ranges::any_of(m_kept, [&](const DependenciesPtr& kept) { return kept->include(snapshot, place); });
}

} // namespace steelyard
