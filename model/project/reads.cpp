#include "model/project/reads.h"

#include "model/project/builtin_ids.h"

#include <ranges>
#include <unordered_set>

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
    // A record's title is its own name alone, and a formula gets the inherited one.
    if (def && read.field == fields::name)
        return Data::List{(*record)[fields::name], table.value(*record, *def)};
    return def ? table.value(*record, *def) : Data();
}

} // namespace

std::size_t ReadSet::placeOf(Read::Kind kind, const TableId& table, const RecordId& record,
                             const FieldId& field) const {
    const std::size_t mask = m_index.size() - 1;
    std::size_t place = Read::hashOf(kind, table, record, field) & mask;
    for (; m_index[place] != 0; place = (place + 1) & mask) {
        const Read& read = m_own[m_index[place] - 1];
        if (read.kind == kind && read.field == field && read.record == record && read.table == table)
            break;
    }
    return place;
}

void ReadSet::reindex(std::size_t places) {
    m_index.assign(places, 0);
    std::uint32_t position = 0;
    for (const Read& read : m_own)
        m_index[placeOf(read.kind, read.table, read.record, read.field)] = ++position;
}

void ReadSet::add(Read::Kind kind, const TableId& table, const RecordId& record, const FieldId& field) {
    constexpr std::size_t fewestPlaces = 64;
    if (2 * m_own.size() >= m_index.size()) {
        reindex(std::max(fewestPlaces, 4 * m_index.size()));
        m_own.reserve(m_index.size() / 2);
    }
    std::uint32_t& position = m_index[placeOf(kind, table, record, field)];
    if (position != 0)
        return;
    m_own.emplace_back(kind, table, record, field);
    position = static_cast<std::uint32_t>(m_own.size());
}

void ReadSet::add(const ReadSet& other) {
    for (const Read& read : other.m_own)
        add(read.kind, read.table, read.record, read.field);
    m_kept.insert(other.m_kept.begin(), other.m_kept.end());
}

void ReadSet::removeRecord(const TableId& table, const RecordId& record) {
    std::vector<FieldId> definitions;
    std::erase_if(m_own, [&](const Read& read) {
        const bool goes = read.record == record && read.table == table;
        if (goes && read.kind == Read::Kind::Field)
            definitions.push_back(read.field);
        return goes;
    });
    reindex(m_index.size());
    for (const FieldId& field : definitions)
        add(Read::Kind::Field, table, {}, field);
}

bool ReadSet::contains(const Read& read) const {
    return (!m_index.empty() && m_index[placeOf(read.kind, read.table, read.record, read.field)] != 0) ||
           std::ranges::any_of(m_kept, [&read](const DependenciesPtr& kept) { return kept->contains(read); });
}

std::vector<Read> ReadSet::all() const {
    ReadSet flat = *this;
    flat.m_kept.clear();
    for (const DependenciesPtr& kept : m_kept)
        kept->copyReadsTo(flat);
    return std::move(flat.m_own);
}

Dependencies::Dependencies(const Snapshot& snapshot, ReadSet reads) {
    // A kept result may come from a variant of the project. Its reads are then looked at afresh.
    ReadSet ofVariants;
    for (const DependenciesPtr& kept : reads.m_kept) {
        if (kept->holdIn(snapshot))
            m_kept.push_back(kept);
        else
            kept->copyReadsTo(ofVariants);
    }
    observe(snapshot, std::move(reads.m_own));
    observe(snapshot, std::move(ofVariants.m_own));
    m_verdict.serial = snapshot.serial();
}

Dependencies::~Dependencies() {
    while (!m_kept.empty()) {
        const DependenciesPtr last = std::move(m_kept.back());
        m_kept.pop_back();
        // What it would take with it is held here first, so that it goes alone.
        if (last.use_count() == 1)
            m_kept.insert(m_kept.end(), last->m_kept.begin(), last->m_kept.end());
    }
}

void Dependencies::observe(const Snapshot& snapshot, std::vector<Read> reads) {
    for (Read& read : reads) {
        const Table* table = snapshot.table(read.table);
        auto seen = std::ranges::find(m_seen, read.table, &SeenInTable::id);
        if (seen == m_seen.end())
            seen = m_seen.insert(
                seen, {read.table, table != nullptr, snapshot.share(read.table), snapshot.definition(read.table)});
        RecordPtr record = table && !read.record.isEmpty() ? table->share(read.record) : nullptr;
        Data value;
        if (table && (!record || !(*record)[fields::basedOn].isEmpty()))
            value = valueSeen(*table, std::exchange(record, nullptr).get(), read);
        seen->reads.emplace_back(std::move(read), std::move(record), std::move(value));
    }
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

bool Dependencies::holdThemselves(const Snapshot& snapshot, const Tolerance& tolerates) const {
    return std::ranges::all_of(m_seen, [&](const SeenInTable& seen) { return holdsIn(snapshot, seen, tolerates); });
}

bool Dependencies::holdIn(const Snapshot& snapshot, const Tolerance& tolerates) const {
    const std::int64_t serial = snapshot.serial();
    if (m_verdict.serial == serial)
        return true;
    if (!holdThemselves(snapshot, tolerates))
        return false;
    if (m_kept.empty())
        return true;
    std::vector<std::pair<const Dependencies*, std::size_t>> path{{this, 0}};
    std::unordered_set<const Dependencies*> seen;
    while (!path.empty()) {
        auto& [outer, next] = path.back();
        if (next == outer->m_kept.size()) {
            if (outer != this)
                outer->m_verdict.serial = serial;
            path.pop_back();
            continue;
        }
        const Dependencies* inner = outer->m_kept[next++].get();
        const std::int64_t verdict = inner->m_verdict.serial;
        if (verdict == serial || !seen.insert(inner).second)
            continue;
        path.emplace_back(inner, 0);
        if (verdict == -serial || !inner->holdThemselves(snapshot, {})) {
            for (const auto& step : path)
                step.first->m_verdict.serial = -serial;
            return false;
        }
    }
    return true;
}

bool Dependencies::anyAtAnyDepth(const std::function<bool(const Dependencies&)>& test) const {
    std::vector<const Dependencies*> waiting{this};
    std::unordered_set<const Dependencies*> seen;
    while (!waiting.empty()) {
        const Dependencies* next = waiting.back();
        waiting.pop_back();
        if (test(*next))
            return true;
        for (const DependenciesPtr& kept : next->m_kept) {
            if (seen.insert(kept.get()).second)
                waiting.push_back(kept.get());
        }
    }
    return false;
}

std::size_t Dependencies::size() const {
    std::size_t count = 0;
    for (const SeenInTable& seen : m_seen)
        count += seen.reads.size();
    return count;
}

bool Dependencies::contains(const Read& read) const {
    return anyAtAnyDepth([&read](const Dependencies& it) {
        const auto seen = std::ranges::find(it.m_seen, read.table, &SeenInTable::id);
        return seen != it.m_seen.end() && std::ranges::find(seen->reads, read, &Seen::read) != seen->reads.end();
    });
}

void Dependencies::copyReadsTo(ReadSet& reads) const {
    for (std::vector<const Dependencies*> waiting{this}; !waiting.empty();) {
        const Dependencies* next = waiting.back();
        waiting.pop_back();
        for (const SeenInTable& seen : next->m_seen) {
            for (const Seen& one : seen.reads)
                reads.add(one.read.kind, one.read.table, one.read.record, one.read.field);
        }
        for (const DependenciesPtr& kept : next->m_kept | std::views::reverse) {
            if (reads.m_kept.insert(kept).second)
                waiting.push_back(kept.get());
        }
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
    return anyAtAnyDepth([&](const Dependencies& it) {
        const auto seen = std::ranges::find(it.m_seen, place.table, &SeenInTable::id);
        return seen != it.m_seen.end() && std::ranges::any_of(seen->reads, reaches);
    });
}

} // namespace steelyard
