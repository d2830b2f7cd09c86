#include "model/links/kit_merge.h"

#include "model/project/editing.h"
#include "model/store/file_merge.h"

namespace steelyard {
namespace {

void listChanges(const QString& file, const Path& path, const Data& first, const Data& second,
                 std::vector<FileChange>& changes) {
    if (first == second)
        return;
    if (first.isMap() && second.isMap()) {
        for (const auto& [key, value] : first.map())
            listChanges(file, path / key, value, second[key], changes);
        for (const auto& [key, value] : second.map()) {
            if (first[key].isEmpty())
                listChanges(file, path / key, {}, value, changes);
        }
    } else if (first.isList() && first.list().size() == second.list().size()) {
        for (std::size_t index = 0; index < first.list().size(); ++index)
            listChanges(file, path.entry(index), first.list()[index], second.list()[index], changes);
    } else {
        changes.push_back({file, path, shortText(second), shortText(first)});
    }
}

void listChange(const Kit& kit, const RecordChange& change, std::vector<FileChange>& changes) {
    const Path path{change.table, change.id()};
    const QString file = kit.fileOf(path).isEmpty() ? kit.label() : kit.fileOf(path);
    if (!change.before)
        changes.push_back({file, path, Tr::tr("new"), Tr::tr("none")});
    else if (!change.after)
        changes.push_back({file, path, Tr::tr("deleted"), Tr::tr("still there")});
    else
        listChanges(file, path, change.before->fields, change.after->fields, changes);
}

/// Without those that only move a record, since each reading numbers the records afresh.
ChangeSet changesOfContent(const Snapshot& first, const Snapshot& second) {
    ChangeSet changes = diff(first, second);
    std::erase_if(changes, [&second](const RecordChange& it) {
        return second.table(it.table)->schema().group == TableGroup::Hidden ||
               (it.before && it.after && it.before->fields == it.after->fields);
    });
    return changes;
}

void collectTexts(const Data& value, QSet<QString>& texts) {
    if (value.isText())
        texts << value.text();
    for (const Data& entry : value.list())
        collectTexts(entry, texts);
    for (const auto& entry : value.map())
        collectTexts(entry.second, texts);
}

class GameMerger {
public:
    GameMerger(const Kit& kit, const KitWriting& written, const RefreshRequest& request, Refreshed& result)
        : m_kit(kit), m_written(written), m_request(request), m_result(result), m_project(result.after) {}

    void merge(const Snapshot& onDisk) {
        for (const RecordChange& change : changesOfContent(m_written.before, onDisk)) {
            if (const Table* table = m_project.builtIn(change.table))
                take(*table, change);
        }
        restoreContainers(onDisk);
        for (const RecordChange& change : m_changes) {
            listChange(m_kit, change, m_result.taken);
            m_result.added += change.before ? 0 : 1;
            m_result.removed += change.after ? 0 : 1;
            m_result.changed += change.before && change.after ? 1 : 0;
        }
        m_result.after = m_project.with(m_changes);
    }

private:
    void put(const Table& table, const RecordId& id, const Data& fields) {
        const RecordPtr own = table.share(id);
        if (own && own->fields == fields)
            return;
        const qint64 order = own ? own->order : table.nextOrder() + m_added[table.id()]++;
        m_changes.push_back({table.id(), own, makeRecord(id, order, fields)});
    }

    /// What the kit has made up is the project's to change, so there it wins with no question asked.
    bool takesFile(const FileChange& conflict) {
        if (m_kit.fileOf(conflict.path.recordPath()).isEmpty())
            return false;
        if (m_request.takesAll)
            return true;
        const std::optional<LinkSide> side = m_request.choose ? m_request.choose(conflict) : std::nullopt;
        if (!side)
            m_result.conflicts.push_back(conflict);
        return side == LinkSide::File;
    }

    /// The project's, but where that only spells the file's old value in another way, the old value.
    Data editsOf(const Table& table, const Record& own, const Data& base, const Data& disk) const {
        const Path path{table.id(), own.id};
        const Record* written = m_written.after.record(path.table, path.record);
        const auto isRefusal = [&path](const Problem& it) { return path.contains(it.place); };
        Data fields = own.fields;
        if (!written || m_kit.fileOf(path).isEmpty() || table.schema().study ||
            std::ranges::any_of(m_written.refusals, isRefusal))
            return fields;
        for (const FieldDef& def : table.schema().fields) {
            const QString& key = def.id.text();
            if ((*written)[def.id] == base[key] && disk[key] != base[key])
                fields = fields.with(key, base[key]);
        }
        return fields;
    }

    bool isOtherRecord(const Path& path, const Data& onDisk) const {
        const Record* written = m_written.after.record(path.table, path.record);
        return !m_request.takesAll && (!written || written->fields != onDisk);
    }

    void take(const Table& table, const RecordChange& change) {
        const Path path{table.id(), change.id()};
        const QString file = m_kit.fileOf(path);
        const RecordPtr own = table.share(path.record);
        if (!own) {
            if (change.after && (!change.before || !file.isEmpty()))
                put(table, path.record, change.after->fields);
            return;
        }
        if (!change.before && !file.isEmpty() && isOtherRecord(path, change.after->fields))
            throw Failure{Tr::tr("%1 is new both here and in %2, and the two differ. To keep both, give this one the "
                                 "next free number; otherwise delete it")
                              .arg(path.text(), file)};
        const Data base = change.before ? change.before->fields : Data::Map();
        if (change.after) {
            put(table, path.record,
                merged(path, base, editsOf(table, *own, base, change.after->fields), change.after->fields));
            return;
        }
        const Record* written = m_written.after.record(path.table, path.record);
        const bool isEdited = !file.isEmpty() && written && written->fields != base;
        if (!isEdited || takesFile({file, path, Tr::tr("deleted"), Tr::tr("changed")}))
            m_changes.push_back({table.id(), own, nullptr});
    }

    Data merged(const Path& path, const Data& base, const Data& own, const Data& disk) {
        if (own == base)
            return disk;
        const auto fileWith = [&path](const Data& fields) {
            return Data(Data::Map{{"records", Data::List{fields.with("id", path.record.text())}}});
        };
        Data file = mergeById(fileWith(base), fileWith(own), fileWith(disk));
        for (const Conflict& conflict : conflictsIn(path.table, file)) {
            if (takesFile({m_kit.fileOf(path), conflict.place(), shortText(conflict.theirs), shortText(conflict.ours)}))
                file = orThrow(withSideTaken(file, conflict, MergeSide::Theirs));
        }
        return file[u"records"][u"1"].with("id", {});
    }

    /// Equipping in the window makes containers under other ids, so those that the files name may be missing.
    void restoreContainers(const Snapshot& onDisk) {
        QSet<QString> named;
        for (const RecordChange& change : m_changes) {
            if (change.after && change.table == tables::characters)
                collectTexts(change.after->fields, named);
        }
        const Table& containers = *m_project.table(tables::containers);
        for (const RecordPtr& container : onDisk.table(tables::containers)->records()) {
            if (named.contains(container->id.text()) && !containers.find(container->id) &&
                m_written.before.record(tables::containers, container->id))
                put(containers, container->id, container->fields);
        }
    }

    const Kit& m_kit;
    const KitWriting& m_written;
    const RefreshRequest& m_request;
    Refreshed& m_result;
    Snapshot m_project;
    ChangeSet m_changes;
    QHash<TableId, qint64> m_added;
};

} // namespace

void mergeGame(const Kit& kit, const KitWriting& written, const Snapshot& onDisk, const RefreshRequest& request,
               Refreshed& result) {
    GameMerger(kit, written, request, result).merge(onDisk);
}

std::vector<FileChange> changesBetween(const Kit& kit, const Snapshot& first, const Snapshot& second) {
    std::vector<FileChange> changes;
    for (const RecordChange& change : changesOfContent(first, second)) {
        if (!kit.fileOf({change.table, change.id()}).isEmpty())
            listChange(kit, change, changes);
    }
    return changes;
}

} // namespace steelyard
