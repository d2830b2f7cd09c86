#include "model/store/merge.h"

#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/project/definition.h"
#include "model/project/rename.h"
#include "model/store/text_form.h"

namespace steelyard {
namespace {

Data fileOf(const TextFiles& files, const TableId& table) {
    return files.contains(table) ? files.at(table) : Data();
}

TextFiles mergedFiles(const AlignedVersions& versions) {
    const TextFiles old = toTextFiles(versions.base);
    const TextFiles own = toTextFiles(versions.ours);
    const TextFiles other = toTextFiles(versions.theirs);
    TextFiles merged = own;
    merged.insert(other.begin(), other.end());
    for (auto& [table, file] : merged)
        file = mergeById(fileOf(old, table), fileOf(own, table), fileOf(other, table));
    for (const Conflict& conflict : versions.conflicts)
        merged[conflict.table] = withConflict(merged[conflict.table], conflict);
    // A table that one side has deleted is gone unless the other has left something in it.
    std::erase_if(merged, [&](const auto& entry) {
        const bool isDeleted = !own.contains(entry.first) || !other.contains(entry.first);
        return old.contains(entry.first) && isDeleted && entry.second.with("records", {}).map().empty() &&
               entry.second[u"records"].list().empty();
    });
    return merged;
}

} // namespace

Data mergeFiles(const TableId& table, const Data& base, const Data& ours, const Data& theirs,
                std::vector<Rename>* followed) {
    // Git may not have said what the file is called.
    const TableId id = checkTableId(table) ? table : TableId("table");
    const auto alone = [&id](const Data& file) { return fromTextFiles({{id, file}}, Snapshot()); };
    const std::array sides{alone(base), alone(ours), alone(theirs)};
    if (table == tables::project || !sides[0] || !sides[1] || !sides[2])
        return mergeById(base, ours, theirs);
    const AlignedVersions versions = alignRenames(*sides[0], *sides[1], *sides[2]);
    if (versions.followed.empty() && versions.conflicts.empty())
        return mergeById(base, ours, theirs);
    if (followed)
        *followed = versions.followed;
    const Data merged = fileOf(mergedFiles(versions), id);
    return merged.with("records", merged[u"records"].list());
}

Result<Snapshot> mergeProjects(const Snapshot& base, const Snapshot& ours, const Snapshot& theirs,
                               std::vector<Rename>* followed) {
    const AlignedVersions versions = alignRenames(base, ours, theirs);
    if (followed)
        *followed = versions.followed;
    return fromTextFiles(mergedFiles(versions), versions.ours);
}

QString followedText(const std::vector<Rename>& followed) {
    QStringList renames;
    for (const Rename& each : followed)
        renames << each.target.text() + " → " + each.newId;
    return renames.isEmpty()
               ? QString()
               : Tr::tr("The other side's changes have followed these renames: %1").arg(renames.join(", "));
}

Result<Snapshot> resolveConflicts(const Snapshot& snapshot, const std::vector<Conflict>& conflicts, MergeSide side) {
    TextFiles files = toTextFiles(snapshot);
    std::vector<Rename> renames;
    for (const Conflict& conflict : conflicts) {
        Data& file = files[conflict.table];
        const std::optional<Path> named = contestedId(conflict);
        if (side == MergeSide::Theirs && named) {
            renames.push_back({*named, conflict.theirs.text()});
        } else {
            const Result<Data> changed = withSideTaken(file, conflict, side);
            if (!changed)
                return changed.error();
            file = *changed;
        }
        Data::List left = file[conflictsKey].list();
        std::erase_if(left, [&](const Data& it) {
            return it[u"place"] == Data(Data::List(conflict.keys.begin(), conflict.keys.end()));
        });
        file = file.with(conflictsKey, left.empty() ? Data() : left);
    }
    // A table goes last, since the paths of its records and fields have its old id.
    std::ranges::stable_partition(renames, [](const Rename& it) { return it.target != Path{it.target.table}; });
    Result<Snapshot> resolved = fromTextFiles(files, snapshot);
    for (const Rename& each : renames)
        resolved = resolved ? rename(*resolved, each.target, each.newId) : resolved;
    return resolved;
}

} // namespace steelyard
