#include "model/links/block_edits.h"

#include "model/base/tr.h"
#include "model/import/import_columns.h"
#include "model/project/builtin_ids.h"

namespace steelyard {
namespace {

/// The keys for which the project has another value than the row.
KeyValues differencesIn(const LinkedBlock& block, int row, const Record& record) {
    const KeyValues inFile = block.valuesOf(row);
    KeyValues differences;
    forEachKey(inFile, block.mapping->projectValues(record, inFile),
               [&](int key, const Data& file, const Data& project) {
                   if (!meansTheSame(file, project))
                       differences.emplace_back(key, project);
               });
    return differences;
}

/// Where a file calls a record by a name that is its id too, a new id is a new name, unless that has been edited
/// itself.
void followRename(const LinkedBlock& base, int row, const RecordId& former, KeyValues& edits) {
    const int key = base.mapping->keyNamed(base.mapping->part.block[u"id_key"].text());
    if (key >= 0 && valueFor(edits, key).isEmpty() && valueFor(base.valuesOf(row), key).text() == former.text()) {
        edits.emplace_back(key, base.ids[row].text());
        std::ranges::sort(edits, {}, &KeyValues::value_type::first);
    }
}

/// A new record goes to the blocks that hold the one that it is based on, or else the nearest linked one above it.
class NewRecordFinder {
public:
    NewRecordFinder(const LinkedBlock& base, const PartMemory& memory, const QSet<RecordId>& heldElsewhere)
        : m_base(base), m_table(base.mapping->table), m_memory(memory), m_elsewhere(heldElsewhere) {
        for (int row = 0; row < base.size(); ++row) {
            m_rows.insert(base.ids[row], row);
            m_lastOwn = std::max(m_lastOwn, m_table.positionOf(base.ids[row]));
        }
        m_hasLostOther = std::ranges::any_of(memory.others, [this](const RecordId& id) { return !m_table.find(id); });
    }

    void find(const QSet<RecordId>& wanted, BlockEdits& edits) const {
        const BlockLayout& layout = m_base.table.layout;
        const bool holdsOne = layout.arrangement == Arrangement::Alone && !layout.spansFiles() && !layout.holdsSettings;
        const bool isChosen = !m_base.mapping->part.records.where.isEmpty();
        const auto firstLinked =
            std::ranges::find_if(m_table.records(), [this](const RecordPtr& it) { return isLinked(it->id); });
        bool followsOwn = firstLinked == m_table.records().end() || m_rows.contains((*firstLinked)->id);
        int above = -1;
        for (const RecordPtr& record : m_table.records()) {
            if (isLinked(record->id)) {
                followsOwn = m_rows.contains(record->id);
                above = m_rows.value(record->id, above);
            }
            const RecordId parent((*record)[fields::basedOn].text());
            const bool isAtEnd = m_table.positionOf(record->id) > m_lastOwn;
            // One of the others that has a new id is still one of the others.
            const bool isOther = m_memory.others.contains(record->id) || m_elsewhere.contains(record->id) ||
                                 (m_hasLostOther && !isAtEnd);
            const bool belongs = isChosen || (!isOther && (isLinked(parent) ? m_rows.contains(parent) : followsOwn));
            if (!belongs || !wanted.contains(record->id) || m_rows.contains(record->id))
                continue;
            if (holdsOne && m_base.size() + edits.added.size() > 0)
                edits.homeless.push_back(record->id);
            else if (isAtEnd || above < 0)
                edits.added.push_back(
                    {.id = record->id, .after = isAtEnd ? m_base.size() - 1 : 0, .isFirst = !isAtEnd});
            else
                edits.added.push_back({record->id, above});
        }
    }

private:
    bool isLinked(const RecordId& id) const {
        return !id.isEmpty() && (m_rows.contains(id) || m_elsewhere.contains(id));
    }

    const LinkedBlock& m_base;
    const Table& m_table;
    const PartMemory& m_memory;
    const QSet<RecordId>& m_elsewhere;
    QHash<RecordId, int> m_rows;
    int m_lastOwn = -1;
    bool m_hasLostOther = false;
};

QSet<RecordId> idsOfOtherParts(const Mappings& mappings, std::size_t own,
                               const std::function<std::vector<RecordId>(std::size_t)>& idsOf) {
    QSet<RecordId> ids;
    for (std::size_t part = 0; part < mappings.size(); ++part) {
        if (part == own || mappings[part].table.id() != mappings[own].table.id())
            continue;
        for (const RecordId& id : idsOf(part))
            ids.insert(id);
    }
    return ids;
}

void findRecordsOfParts(const Mappings& mappings, LinkState& state, const std::vector<QSet<RecordId>>& elsewhere) {
    const auto remembered = [&state](std::size_t part) { return state.memory.parts[part].ids; };
    for (std::size_t i = 0; i < mappings.size(); ++i)
        findRecords(state.base.blocks[i], state.memory.parts[i],
                    elsewhere[i] + idsOfOtherParts(mappings, i, remembered));
}

/// The ids that the records of a table's other links have now, so that a renamed one is not taken for a new one.
QSet<RecordId> renamedInOtherLinks(const Snapshot& snapshot, const Profile& own, const ExportPlace& place,
                                   const TableId& table, const LinkState& ownState, const StopToken& stop) {
    QSet<RecordId> ours;
    for (const LinkedBlock& block : ownState.base.blocks)
        ours +=
            block.mapping->table.id() == table ? QSet<RecordId>(block.ids.begin(), block.ids.end()) : QSet<RecordId>();
    QSet<RecordId> ids;
    for (const RecordPtr& record : snapshot.table(tables::exports)->records()) {
        const Result<Profile> other = readProfile(snapshot, record->id);
        const auto isOfTable = [&table](const ProfilePart& it) { return it.records.table == table; };
        if (!other || !other->isLinked() || other->link == own.link || std::ranges::none_of(other->parts, isOfTable))
            continue;
        Evaluator evaluator;
        Mappings mappings = mappingsOf(evaluator, snapshot, *other);
        const ExportPlace home{folderOf(*other, place.location), place.location, place.memories};
        LinkState state{orThrow(recallLink(*other, home, {}))};
        state.base = readLinkedFiles(mappings, state.memory.files, home.folder, stop);
        findRecordsOfParts(mappings, state, std::vector(mappings.size(), ours));
        for (const LinkedBlock& block : state.base.blocks)
            ids += block.mapping->table.id() == table ? QSet<RecordId>(block.ids.begin(), block.ids.end())
                                                      : QSet<RecordId>();
    }
    return ids;
}

/// Where a table's records lie in blocks with different columns, a new one goes to that which has room for the most of
/// its values.
void moveNewRecordsToBestBlocks(LinkState& state) {
    const auto heldBy = [](const LinkedBlock& block, const RecordId& id) {
        return std::ranges::count_if(
            block.mapping->projectValues(*block.mapping->table.find(id), {}),
            [&](const auto& it) { return block.mapping->keys[it.first].kind == LinkedKey::Kind::Stored; });
    };
    const std::vector<LinkedBlock>& blocks = state.base.blocks;
    const auto isOpen = [](const LinkedBlock& it) {
        return it.table.layout.arrangement == Arrangement::Rows && !it.table.layout.holdsSettings && it.size() > 0 &&
               it.mapping->part.records.where.isEmpty();
    };
    for (std::size_t own = 0; own < blocks.size(); ++own) {
        std::erase_if(state.edits[own].added, [&](const AddedRecord& added) {
            std::size_t best = own;
            for (std::size_t other = 0; other < blocks.size() && isOpen(blocks[own]); ++other) {
                if (other != best && isOpen(blocks[other]) &&
                    blocks[other].mapping->table.id() == blocks[own].mapping->table.id() &&
                    heldBy(blocks[other], added.id) > heldBy(blocks[best], added.id))
                    best = other;
            }
            if (best == own)
                return false;
            const LinkedBlock& block = blocks[best];
            if (std::ranges::count(state.edits[best].added, added.id, &AddedRecord::id) == 0)
                state.edits[best].added.push_back({added.id, block.size() - 1,
                                                   block.mapping->projectValues(*block.mapping->table.find(added.id),
                                                                                block.valuesOf(block.size() - 1))});
            return true;
        });
    }
}

/// A constant has too few values to be known by them, but its name stays when its id is changed.
void findRenamedConstants(LinkedBlock& base, const PartMemory& memory) {
    const Table& table = base.mapping->table;
    const QSet<RecordId> own(memory.ids.begin(), memory.ids.end());
    QHash<QString, RecordId> fresh;
    for (const RecordPtr& record : table.records()) {
        if (!own.contains(record->id) && !memory.others.contains(record->id))
            fresh.insert(table.titleOf(*record), record->id);
    }
    for (int row = 0; row < base.size(); ++row) {
        if (!table.find(base.ids[row]))
            base.ids[row] = base.ids[row].isEmpty() ? RecordId() : fresh.take(base.table.rows[row].key);
    }
}

} // namespace

void findRecords(LinkedBlock& base, const PartMemory& memory, const QSet<RecordId>& heldElsewhere) {
    PartMapping& mapping = *base.mapping;
    if (std::ssize(memory.ids) != base.size())
        throw Failure{mapping.part.records.place.recordPath().text() + ": " +
                      Tr::tr("the project no longer remembers the files of this link. Delete the profile, and import "
                             "them again with a link")};
    base.ids = memory.ids;
    if (std::ranges::all_of(memory.ids, [&](const RecordId& id) { return mapping.table.find(id) != nullptr; }))
        return;
    if (base.table.isLoose())
        return findRenamedConstants(base, memory);
    const QSet<RecordId> own(memory.ids.begin(), memory.ids.end());
    // As the project had them.
    RecordList before{
        {}, [&](int row) {
            const KeyValues inFile = base.valuesOf(row);
            KeyValues values;
            for (int key = 0; key < std::ssize(mapping.keys) && !memory.settled.isEmpty(); ++key) {
                if (Data value = memory.settled.value({memory.ids[row], mapping.keys[key].name}, valueFor(inFile, key));
                    !value.isEmpty())
                    values.emplace_back(key, std::move(value));
            }
            return memory.settled.isEmpty() ? inFile : values;
        }};
    // The columns of formulas are alike on both sides.
    KeyValues formulas = base.size() > 0 ? base.valuesOf(0) : KeyValues();
    std::erase_if(formulas, [](const auto& it) { return it.second != workbookFormula(); });
    RecordList after{{}, [&](int index) {
                         return mapping.projectValues(*mapping.table.find(RecordId(after.names[index])), formulas);
                     }};
    for (const RecordId& id : memory.ids)
        before.names << id.text();
    for (const RecordPtr& record : mapping.table.records()) {
        if (own.contains(record->id) || (!memory.others.contains(record->id) && !heldElsewhere.contains(record->id)))
            after.names << record->id.text();
    }
    const std::vector<int> matches = matchRecords(before, after, mapping.keys);
    for (int row = 0; row < base.size(); ++row)
        base.ids[row] = RecordId(after.names.value(matches[row]));
}

BlockEdits projectEdits(const LinkedBlock& base, const PartMemory& memory, const QSet<RecordId>& heldElsewhere) {
    PartMapping& mapping = *base.mapping;
    const QSet<RecordId> wanted = mapping.wantedRecords();
    BlockEdits edits;
    for (int row = 0; row < base.size(); ++row) {
        const RecordId& former = memory.ids[row];
        const Record* record = mapping.table.find(base.ids[row]);
        // A loose cell stays where it is, whatever becomes of its constant.
        if (base.table.isLoose() && (!record || !wanted.contains(record->id)))
            continue;
        if (!record || (!wanted.contains(record->id) && !memory.drafts.contains(former))) {
            edits.removed.emplace(row, former);
            continue;
        }
        KeyValues values = differencesIn(base, row, *record);
        std::erase_if(values, [&](const auto& it) {
            const auto settled = memory.settled.constFind({former, mapping.keys[it.first].name});
            return settled != memory.settled.constEnd() && meansTheSame(*settled, it.second);
        });
        if (record->id != former)
            followRename(base, row, former, values);
        if (!values.empty())
            edits.changed[row] = std::move(values);
    }
    if (!base.table.isLoose())
        NewRecordFinder(base, memory, heldElsewhere).find(wanted, edits);
    for (AddedRecord& added : edits.added)
        added.values = mapping.projectValues(*mapping.table.find(added.id),
                                             added.after < 0 ? KeyValues() : base.valuesOf(added.after));
    for (const QString& key : memory.keys) {
        if (mapping.keyNamed(key) < 0)
            edits.removedKeys << key;
    }
    return edits;
}

PartMemory settledMemory(const LinkedBlock& block) {
    PartMapping& mapping = *block.mapping;
    PartMemory memory{.ids = block.ids, .others = mapping.wantedRecords()};
    for (const LinkedKey& key : mapping.keys) {
        if (key.kind != LinkedKey::Kind::Idle && !key.name.isEmpty())
            memory.keys << key.name;
    }
    for (int row = 0; row < block.size(); ++row) {
        const Record* record = mapping.table.find(block.ids[row]);
        if (!record)
            continue;
        if (!memory.others.remove(record->id))
            memory.drafts.insert(record->id);
        for (const auto& [key, value] : differencesIn(block, row, *record))
            memory.settled.insert({record->id, mapping.keys[key].name}, value);
    }
    return memory;
}

std::vector<Path> valuesWithNoColumn(const LinkState& state) {
    const auto placesOf = [](const LinkedBlock& block) {
        QSet<QStringList> places;
        for (const LinkedKey& key : block.mapping->keys) {
            if (key.kind != LinkedKey::Kind::Idle && !key.place.isEmpty() && block.table.grid() &&
                !block.table.layout.holdsSettings)
                places << (isListEntry(block.mapping->table, key.place) ? key.place.first(1) : key.place);
        }
        return places;
    };
    // A record may lie in several blocks.
    QHash<TableId, QSet<QStringList>> ofTables;
    QHash<Path, std::vector<QSet<QStringList>>> ofRecords;
    std::vector<std::pair<const Table*, RecordId>> records;
    for (std::size_t i = 0; i < state.base.blocks.size(); ++i) {
        const LinkedBlock& block = state.base.blocks[i];
        const Table& table = block.mapping->table;
        const auto isOfTable = [&table](const LinkedBlock& it) { return it.mapping->table.id() == table.id(); };
        if (std::ranges::count_if(state.base.blocks, isOfTable) < 2 || table.id() == tables::constants)
            continue;
        const QSet<QStringList> places = placesOf(block);
        ofTables[table.id()] += places;
        std::vector<RecordId> ids = block.ids;
        std::ranges::transform(state.edits[i].added, std::back_inserter(ids), &AddedRecord::id);
        for (const RecordId& id : ids) {
            if (table.find(id) && !ofRecords.contains({table.id(), id}))
                records.emplace_back(&table, id);
            ofRecords[{table.id(), id}].push_back(places);
        }
    }
    std::vector<Path> found;
    for (const auto& [table, id] : records) {
        QSet<QStringList> lacking = ofTables[table->id()];
        for (const QSet<QStringList>& places : ofRecords[{table->id(), id}])
            lacking -= places;
        for (const QStringList& place : lacking) {
            const Data& whole = table->find(id)->fields[place.front()];
            const Data& value = place.size() > 1 ? whole[place[1]] : whole;
            if (!value.isEmpty() && value != Data(Data::List()) && place.front() != fields::name.text())
                found.push_back({table->id(), id, FieldId(place.front()), place.mid(1)});
        }
    }
    return found;
}

LinkState linkStateOf(Mappings& mappings, const Snapshot& snapshot, const Profile& profile, const ExportPlace& place,
                      const FileSet& onDisk, const StopToken& stop) {
    LinkState state{orThrow(recallLink(profile, place, onDisk))};
    state.base = readLinkedFiles(mappings, state.memory.files, place.folder, stop);
    std::vector<QSet<RecordId>> elsewhere;
    for (const PartMapping& mapping : mappings)
        elsewhere.push_back(recordsOfOtherLinks(snapshot, profile, place.memories, mapping.table.id()));
    findRecordsOfParts(mappings, state, elsewhere);
    for (std::size_t i = 0; i < mappings.size(); ++i) {
        const Table& table = mappings[i].table;
        if (std::ranges::any_of(elsewhere[i], [&table](const RecordId& id) { return !table.find(id); }))
            elsewhere[i] += renamedInOtherLinks(snapshot, profile, place, table.id(), state, stop);
        elsewhere[i] += idsOfOtherParts(mappings, i, [&](std::size_t part) { return state.base.blocks[part].ids; });
        elsewhere[i] += idsOfOtherParts(mappings, i, [&](std::size_t part) { return state.memory.parts[part].ids; });
        state.edits.push_back(projectEdits(state.base.blocks[i], state.memory.parts[i], elsewhere[i]));
    }
    moveNewRecordsToBestBlocks(state);
    return state;
}

} // namespace steelyard
