#include "model/links/link_refresh.h"

#include "model/base/tr.h"
#include "model/checks/problems.h"
#include "model/import/import_columns.h"
#include "model/links/kit_link.h"
#include "model/links/linked_formulas.h"
#include "model/links/new_link.h"
#include "model/project/builtin_ids.h"
#include "model/project/cell_formula.h"
#include "model/project/editing.h"

#include <QDir>

namespace steelyard {
namespace {

/// Gives the columns that are new in a block their fields, and the profile their keys.
Snapshot withNewColumns(Snapshot snapshot, const LinkedBlock& base, const LinkedBlock& disk, QStringList& notes) {
    const PartMapping& mapping = *disk.mapping;
    const SourceTable& table = disk.table;
    const QSet<QString> known(base.table.header.begin(), base.table.header.end());
    const QString idKey = mapping.part.block[u"id_key"].text();
    TableImport wanted{table.layout, mapping.table.id(), table.header.contains(idKey) ? idKey : numberedRows};
    QStringList added;
    for (const QString& heading : table.header) {
        if (known.contains(heading) || mapping.keyNamed(heading) >= 0)
            wanted.columns[heading].isSkipped = true;
        else
            added << heading;
    }
    if (added.isEmpty())
        return snapshot;
    const Path place = mapping.part.records.place / "keys";
    Data::List keys = snapshot.value(place).list();
    // A column that stands where a lost one stood is that one under a new heading.
    added.removeIf([&](const QString& heading) {
        const QString old = base.table.header.value(table.header.indexOf(heading));
        const auto key = std::ranges::find(keys, old, [](const Data& it) { return it[u"key"].text(); });
        if (!table.grid() || key == keys.end() || table.header.contains(old))
            return false;
        *key = key->with("key", heading);
        notes << Tr::tr("%1: the column \"%2\" is now headed \"%3\"").arg(table.layout.file, old, heading);
        return wanted.columns[heading].isSkipped = true;
    });
    const ColumnPlans plans = orThrow(planColumns(snapshot, table, wanted));
    snapshot = orThrow(withPlannedFields(snapshot, mapping.table.id(), plans));
    for (const QString& heading : added) {
        // Two keys for one field would each undo the other.
        ColumnPlan plan = plans.columns[table.header.indexOf(heading)];
        const auto hasField = [&](const LinkedKey& it) { return it.place == plan.place; };
        plan.place = std::ranges::any_of(mapping.keys, hasField) ? QStringList() : plan.place;
        keys.push_back(linkedKeyFor(snapshot, mapping.table.id(), heading, plan));
    }
    if (!added.isEmpty())
        notes << Tr::tr("%1 has new keys: %2").arg(table.layout.file, added.mid(0, 30).join(", "));
    return orThrow(setValue(snapshot, place, keys));
}

/// A link's two versions, as one state of the project reads them.
struct LinkVersions {
    LinkVersions(Evaluator& evaluator, const Snapshot& project, const RecordId& id, const ExportPlace& place)
        : snapshot(project),
          profile(orThrow(readProfile(project, id))),
          mappings(mappingsOf(evaluator, project, profile)) {
        const StopToken stop = evaluator.execution().stop;
        const FileSet onDisk = linkedFilesIn(profile, place.folder);
        state = linkStateOf(mappings, snapshot, profile, place, onDisk, stop);
        for (const ProfilePart& part : profile.parts) {
            const bool isExpected =
                state.memory.files.contains(part.file) || (part.file.startsWith(u"*.") && !state.memory.files.empty());
            if (isExpected && (onDisk.empty() || (!part.file.startsWith(u"*.") && !onDisk.contains(part.file))))
                throw fileFailure(QDir(place.folder).filePath(part.file), Tr::tr("there is no such file or folder"));
        }
        disk = readLinkedFiles(mappings, onDisk, place.folder, stop, &state.base.source);
    }

    Snapshot snapshot;
    Profile profile;
    Mappings mappings;
    LinkState state;
    LinkedFiles disk;
};

void checkColumnsAreThere(const LinkedBlock& base, const LinkedBlock& disk, QStringList& notes) {
    for (int key = 0; key < std::ssize(base.columns) && disk.table.grid(); ++key) {
        const QString& name = base.mapping->keys[key].name;
        if (base.columns[key] < 0 || disk.columns[key] >= 0)
            continue;
        const QString missing = Tr::tr("%1 no longer has the column \"%2\"").arg(disk.table.layout.file, name);
        if (name == base.mapping->part.block[u"id_key"].text())
            throw Failure{missing};
        const QString successor = disk.table.header.value(base.columns[key]);
        if (successor.isEmpty() || base.table.header.contains(successor))
            notes << missing;
    }
}

void refreshLink(Evaluator& evaluator, const RecordId& id, const ExportPlace& place, const RefreshRequest& request,
                 Refreshed& result, QStringList& faults) {
    auto versions = std::make_unique<LinkVersions>(evaluator, result.after, id, place);
    if (versions->disk.source.bytes == versions->state.memory.files && !request.takesAll)
        return;
    for (std::size_t i = 0; i < versions->mappings.size(); ++i) {
        checkColumnsAreThere(versions->state.base.blocks[i], versions->disk.blocks[i], result.notes);
        result.after =
            withNewColumns(result.after, versions->state.base.blocks[i], versions->disk.blocks[i], result.notes);
    }
    result.after = withFormulaColumnsOpened(result.after, versions->state.base);
    if (!result.after.isSameAs(versions->snapshot))
        versions = std::make_unique<LinkVersions>(evaluator, result.after, id, place);
    LinkState& state = versions->state;
    std::deque<BlockRefresher> blocks;
    for (std::size_t i = 0; i < versions->mappings.size(); ++i)
        blocks
            .emplace_back(state.base.blocks[i], state.memory.parts[i], state.edits[i], versions->disk.blocks[i],
                          request, result)
            .takeRecords();
    for (BlockRefresher& block : blocks)
        block.takeValues(faults);
    takeFormulas(versions->snapshot, state, versions->disk, blocks, result, evaluator.execution().stop);
    Mappings mappings = mappingsOf(evaluator, result.after, versions->profile);
    LinkMemory memory{.files = versions->disk.source.bytes,
                      .retired = state.memory.retired,
                      .removedTexts = state.memory.removedTexts};
    for (std::size_t i = 0; i < blocks.size(); ++i) {
        LinkedBlock block = linkedBlock(mappings[i], versions->disk.blocks[i].table);
        memory.parts.push_back(blocks[i].memoryFor(block));
    }
    result.memories.push_back(newLinkMemory(versions->profile, place.location, place.folder, memory));
}

/// A formula that fails here because it fails in the workbook is no reason to refuse the workbook.
bool isWorkbooksOwnError(const Snapshot& snapshot, const Problem& problem) {
    const Result<Cell> cell = snapshot.cell(problem.place);
    if (!cell || formulaBehind(cell->def, cell->value).isEmpty())
        return false;
    const Result<Answer> value = Evaluator().valueAt(snapshot, problem.place);
    return !value && value.error().kind != ErrorKind::Mistake &&
           std::ranges::any_of(snapshot.table(tables::exports)->records(), [&](const RecordPtr& profile) {
               const Data::List& parts = profile->fields[u"parts"].list();
               return std::ranges::any_of(parts,
                                          [](const Data& it) { return it[u"block"][u"records"] == Data("cells"); }) &&
                      std::ranges::any_of(
                          parts, [&](const Data& it) { return it[u"table"].text() == problem.place.table.text(); });
           });
}

} // namespace

QString Refreshed::summary() const {
    return Tr::tr("Records added: %1. Changed: %2. Removed: %3.").arg(added).arg(changed).arg(removed);
}

Result<Refreshed> refreshLinks(Evaluator& evaluator, const Snapshot& snapshot, const std::vector<RecordId>& profiles,
                               const QString& location, const RefreshRequest& request, const QString& folder) {
    return catching([&] {
        Refreshed result{snapshot};
        QStringList faults;
        const std::vector<ProfileMemory> memories = orThrow(profileMemories(location));
        for (const RecordId& id : profiles) {
            const Profile profile = orThrow(readProfile(snapshot, id));
            if (!profile.isLinked())
                throw Failure{profile.place.text() + ": " +
                              Tr::tr("this profile has no linked files; read its files back with import --profile")};
            const ExportPlace place{folder.isEmpty() ? folderOf(profile, location) : folder, location, memories};
            if (profile.kit.isEmpty())
                refreshLink(evaluator, id, place, request, result, faults);
            else
                refreshKit(profile, place, request, result, evaluator.execution().stop);
        }
        if (request.keepsFaults || result.after.isSameAs(snapshot))
            return result;
        for (const Problem& problem : faults.isEmpty()
                                          ? findNewErrors(snapshot, result.after, evaluator.execution().stop)
                                          : std::vector<Problem>())
            if (!isWorkbooksOwnError(result.after, problem))
                faults << problem.text();
        if (faults.isEmpty())
            return result;
        QStringList lines{Tr::tr("The files' changes bring these faults. Mend them there, or take them in flagged as "
                                 "problems (refresh --force):")};
        for (const FileChange& change : result.taken) {
            if (!result.after.record(change.path.table, change.path.record) && lines.size() < 6)
                lines << change.text();
        }
        throw refusalFor(lines + faults);
    });
}

std::vector<RecordId> linkedProfiles(const Snapshot& snapshot) {
    std::vector<RecordId> ids = activeProfiles(snapshot);
    std::erase_if(ids, [&](const RecordId& id) {
        return snapshot.value({tables::exports, id, FieldId("format")}).text() != u"linked";
    });
    return ids;
}

} // namespace steelyard
