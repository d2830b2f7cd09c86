#include "model/links/block_refresh.h"

#include "model/base/tr.h"
#include "model/import/table_importer.h"
#include "model/project/builtin_ids.h"
#include "model/project/editing.h"
#include "model/project/rename.h"
#include "model/project/value_check.h"

namespace steelyard {

BlockRefresher::BlockRefresher(const LinkedBlock& base, const PartMemory& memory, const BlockEdits& edits,
                               LinkedBlock& disk, const RefreshRequest& request, Refreshed& result)
    : m_base(base),
      m_memory(memory),
      m_edits(edits),
      m_disk(disk),
      m_mapping(*base.mapping),
      m_request(request),
      m_result(result),
      m_rows(followRows(base, disk)),
      m_origins(disk.size(), -1) {
    for (int row = 0; row < base.size(); ++row) {
        // A loose cell that never had a constant is as good as new.
        if (m_rows[row] >= 0 && !memory.ids[row].isEmpty())
            m_origins[m_rows[row]] = row;
    }
}

bool BlockRefresher::fileWins(const FileChange& conflict) {
    if (m_request.takesAll)
        return true;
    const std::optional<LinkSide> side = m_request.choose ? m_request.choose(conflict) : std::nullopt;
    if (!side)
        m_result.conflicts.push_back(conflict);
    return side == LinkSide::File;
}

bool BlockRefresher::isChangedInFile(int row) const {
    bool isChanged = false;
    forEachKey(m_base.valuesOf(row), m_disk.valuesOf(m_rows[row]), [&](int key, const Data& was, const Data& now) {
        isChanged = isChanged ||
                    (!meansTheSame(was, now) && !m_disk.isSilentOn(m_rows[row], key) && !m_base.isSilentOn(row, key));
    });
    return isChanged;
}

void BlockRefresher::takeDeletions() {
    std::vector<RecordId> deleted;
    for (int row = 0; row < m_base.size(); ++row) {
        const RecordId& id = m_base.ids[row];
        const int now = m_rows[row];
        if (m_memory.ids[row].isEmpty() || (now < 0 && id.isEmpty()))
            continue;
        if (now >= 0 && id.isEmpty()) {
            const FileChange conflict{m_disk.placeOf(now, -1), recordPath(m_memory.ids[row]), Tr::tr("changed"),
                                      Tr::tr("deleted")};
            if (m_request.takesAll || (isChangedInFile(row) && fileWins(conflict)))
                m_origins[now] = -1;
            else
                m_leftDeleted.insert(now);
        } else if (now < 0 && !m_edits.removed.contains(row) && !m_request.takesAll) {
            FileChange change{m_base.table.files[m_base.table.rows[row].file].name, recordPath(id), Tr::tr("deleted"),
                              Tr::tr("changed")};
            if (m_edits.changed.contains(row) && !fileWins(change))
                continue;
            change.inProject = Tr::tr("still there");
            m_result.taken.push_back(change);
            if (m_result.after.record(m_mapping.table.id(), id))
                deleted.push_back(id);
        }
    }
    m_result.removed += static_cast<int>(deleted.size());
    m_result.after = orThrow(removeRecords(m_result.after, m_mapping.table.id(), deleted));
}

/// A record whose id was the file's follows it, with all that refers to it.
void BlockRefresher::takeRenames() {
    const int key = m_mapping.keyNamed(m_mapping.part.block[u"id_key"].text());
    if (key < 0 || m_mapping.part.block[u"ids_from_names"].isTrue())
        return;
    for (int row = 0; row < m_disk.size(); ++row) {
        const QString name = m_mapping.nameOf(m_disk.table, m_disk.table.rows[row]);
        RecordId& id = m_disk.ids[row];
        if (m_origins[row] < 0 || id.isEmpty() || name == id.text() ||
            m_mapping.nameOf(m_base.table, m_base.table.rows[m_origins[row]]) != id.text())
            continue;
        if (const Result<Snapshot> renamed = rename(m_result.after, recordPath(id), name)) {
            m_result.taken.push_back({m_disk.placeOf(row, key), recordPath(id), name, id.text()});
            m_result.after = *renamed;
            ++m_result.changed;
            id = RecordId(name);
        }
    }
}

void BlockRefresher::takeAdditions() {
    const Snapshot& now = m_result.after;
    const Table& table = *now.table(m_mapping.table.id());
    const QString idKey = m_mapping.part.block[u"id_key"].text();
    IdPlan plan{.column = m_disk.table.header.indexOf(idKey),
                .makesIds = m_mapping.part.block[u"ids_from_names"].isTrue(),
                .allowsRepeats = true,
                .isSettled = true};
    std::vector<int> rows;
    QSet<RecordId> taken;
    for (int row = 0; row < m_disk.size(); ++row) {
        if (m_origins[row] < 0)
            rows.push_back(row);
        else
            taken.insert(m_disk.ids[row]);
    }
    for (const RecordPtr& record :
         (plan.column < 0 || m_disk.table.isLoose()) && !rows.empty() ? table.records() : std::vector<RecordPtr>())
        taken.insert(record->id);
    if (table.id() == tables::constants && m_disk.table.formulas())
        taken += namesKeptFromConstants(now);
    const RowIds ids = idsOf(m_disk.table, plan, table, taken, rows);
    if (!ids.faults.empty())
        throw Failure{m_disk.table.files[m_disk.table.rows[ids.faults.front().row].file].name + ": " +
                      m_disk.table.describe(ids.faults.front())};
    ChangeSet added;
    const FieldDef* variant = table.id() == tables::constants ? table.schema().field(fields::value) : nullptr;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const RecordId& id = m_disk.ids[rows[i]] = ids.ids[i];
        if (table.find(id))
            continue;
        Data fields = Data::Map{};
        if (const SourceRow& row = m_disk.table.rows[rows[i]]; m_disk.table.isLoose())
            fields = fields.with(fields::name.text(), row.key)
                         .with("section", m_disk.table.grid()->sheets[row.loose.sheet].name);
        for (int key = 0; variant && key < std::ssize(m_mapping.keys); ++key) {
            if (m_mapping.keys[key].def.type == FieldType::Variant)
                fields = withTypeFor(fields, *variant,
                                     m_disk.table.valueAt(m_disk.table.rows[rows[i]], m_disk.columns[key]));
        }
        added.push_back({table.id(), nullptr, makeRecord(id, table.nextOrder() + std::ssize(added), fields)});
        m_result.taken.push_back({m_disk.placeOf(rows[i], -1), recordPath(id), Tr::tr("new"), Tr::tr("missing")});
    }
    m_result.added += static_cast<int>(added.size());
    m_result.after = now.with(added);
}

void BlockRefresher::takeRecords() {
    takeDeletions();
    takeRenames();
    takeAdditions();
}

void BlockRefresher::takeRow(int row, const KeyValues& base, const KeyValues& edits, LinkFinder& links,
                             QStringList& faults) {
    const RecordId& id = m_disk.ids[row];
    const Record* record = m_result.after.record(m_mapping.table.id(), id);
    const Record* former =
        m_origins[row] < 0 ? m_mapping.table.find(id) : m_mapping.table.find(m_base.ids[m_origins[row]]);
    const KeyValues inFile = m_mapping.fileValues(m_disk.table, m_disk.keys, m_disk.table.rows[row], record);
    const KeyValues project = former ? m_mapping.projectValues(*former, inFile) : KeyValues();
    const std::size_t before = m_values.size();
    // A list is set as a whole: as the file has it, but for the entries that the project keeps.
    std::map<int, Data> entries(inFile.begin(), inFile.end());
    std::map<FieldId, int> changedLists;
    for (const auto& edit : m_request.takesAll ? KeyValues() : edits)
        entries[edit.first] = edit.second;
    for (const auto& edit : m_request.takesAll ? KeyValues() : edits)
        m_pending.insert({id, m_mapping.keys[edit.first].name});
    forEachKey(m_request.takesAll ? project : base, inFile, [&](int key, const Data& was, const Data& theirs) {
        const LinkedKey& linked = m_mapping.keys[key];
        const Data& ours = valueFor(project, key);
        if (meansTheSame(was, theirs) || (meansTheSame(ours, theirs) && was != workbookFormula()) ||
            m_disk.isSilentOn(row, key) || linked.kind == LinkedKey::Kind::Id)
            return;
        const FileChange change{m_disk.placeOf(row, key), m_mapping.pathOf(id, key), shortText(theirs),
                                shortText(ours)};
        if (linked.kind == LinkedKey::Kind::Computed) {
            m_result.notes << change.place + ": " +
                                  Tr::tr("%1 is worked out from other values, which do not give the file's %2")
                                      .arg(linked.name, change.inFile);
            return;
        }
        // A record that both sides have added has no base, so each of the project's values is an edit.
        const bool isEdited =
            m_pending.contains({id, linked.name}) || (m_origins[row] < 0 && !ours.isEmpty() && !m_request.takesAll);
        bool hasConflict = false;
        Data value = isEdited ? mergedValue(was, ours, theirs, hasConflict) : theirs;
        if (hasConflict && fileWins(change))
            value = mergedValue(was, theirs, ours, hasConflict);
        if (isEdited)
            m_pending.insert({id, linked.name});
        if (meansTheSame(value, ours) && was != workbookFormula())
            return;
        const FieldDef def = m_mapping.defOf(key, record);
        if (const std::optional<QString> fault = valueFault(def, value); fault && value != ours)
            faults << change.place + ": " + *fault;
        entries[key] = value;
        if (isListEntry(m_mapping.table, linked.place))
            changedLists.emplace(change.path.field, key);
        else
            m_values.emplace_back(change.path, links.linked(def, value));
        if (former)
            m_result.taken.push_back(change);
    });
    for (const auto& [field, key] : changedLists)
        m_values.emplace_back(recordPath(id) / field,
                              links.linked(*m_mapping.table.schema().field(field),
                                           *m_mapping.listOf(key, {entries.begin(), entries.end()})));
    m_result.changed += former && m_values.size() > before ? 1 : 0;
}

void BlockRefresher::takeValues(QStringList& faults) {
    LinkFinder links(m_result.after);
    links.makesMissing = true;
    for (const BadCell& cell :
         m_base.table.splitNumbers().empty() ? m_disk.table.splitNumbers() : std::vector<BadCell>())
        faults << m_disk.placeOf(cell.row, -1) + ": " + cell.cause;
    for (int row = 0; row < m_disk.size(); ++row) {
        const int origin = m_origins[row];
        const bool isEdited = m_edits.changed.contains(origin);
        if (m_result.after.record(m_mapping.table.id(), m_disk.ids[row]))
            takeRow(row, origin < 0 ? KeyValues() : m_base.valuesOf(origin),
                    isEdited ? m_edits.changed.at(origin) : KeyValues(), links, faults);
    }
    m_result.after = orThrow(setValues(m_result.after.with(links.made()), m_values));
}

PartMemory BlockRefresher::memoryFor(LinkedBlock& block) const {
    block.ids = m_disk.ids;
    PartMemory memory = settledMemory(block);
    // What the project has done since the last export is still to be written.
    memory.settled.removeIf([this](const auto& it) { return m_pending.contains(it.key()); });
    for (const int row : m_leftDeleted)
        memory.ids[row] = m_memory.ids[m_origins[row]];
    for (const AddedRecord& record : m_edits.added)
        memory.others.remove(record.id);
    for (int row = 0; row < m_base.size(); ++row) {
        if (m_rows[row] < 0)
            memory.others.remove(m_base.ids[row]);
    }
    memory.drafts.intersect(m_memory.drafts);
    memory.keys += m_edits.removedKeys;
    return memory;
}

} // namespace steelyard
