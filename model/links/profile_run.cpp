#include "model/links/profile_run.h"

#include "model/base/tr.h"
#include "model/checks/problems.h"
#include "model/export/code_export.h"
#include "model/export/export.h"
#include "model/formats/format.h"
#include "model/links/link_export.h"
#include "model/links/link_refresh.h"

#include <QFileInfo>

namespace steelyard {
namespace {

Result<void> checkUnchanged(const PreparedExport& prepared) {
    std::map<QString, std::optional<QByteArray>> wanted;
    for (const QString& path : prepared.removed)
        wanted[path] = std::nullopt;
    for (const FileContent& file : prepared.files)
        wanted[file.path] = file.bytes;
    for (const auto& [path, after] : wanted) {
        const Result<QByteArray> bytes = QFileInfo(path).isFile() ? readGameFile(path) : Failure{};
        const bool isAsItWas = prepared.onDisk.contains(path) && bytes && *bytes == prepared.onDisk.at(path);
        if (bytes && !isAsItWas && after != *bytes)
            return fileFailure(path, Tr::tr("another program is changing it; try again"));
    }
    return {};
}

} // namespace

Result<PreparedExport> prepareProfiles(Evaluator& evaluator, const Snapshot& snapshot, const std::vector<RecordId>& ids,
                                       const std::function<QString(const Profile&)>& folderFor,
                                       const QString& location) {
    const Result<std::vector<ProfileMemory>> memories = profileMemories(location);
    if (!memories)
        return memories.error();
    PreparedExport all;
    QSet<QString> paths;
    for (const RecordId& id : ids) {
        const Result<Profile> profile = readProfile(snapshot, id);
        if (!profile)
            return profile.error();
        const auto build = profile->isCode() ? prepareCodeFiles : prepareBuiltFiles;
        const auto prepare = profile->isLinked() ? prepareLinkedFiles : build;
        Result<PreparedExport> one = prepare(evaluator, snapshot, *profile, {folderFor(*profile), location, *memories});
        if (!one)
            return one;
        for (const FileContent& file : one->files) {
            // Links to several blocks of one file may share it, so long as only one of them changes it.
            const auto other = paths.contains(file.path.toCaseFolded())
                                   ? std::ranges::find(all.files, file.path, &FileContent::path)
                                   : all.files.end();
            const auto isUntouched = [&](const FileContent& it) {
                return one->onDisk.contains(it.path) && one->onDisk[it.path] == it.bytes;
            };
            if (other != all.files.end() && profile->isLinked() && (isUntouched(file) || isUntouched(*other)))
                other->bytes = isUntouched(file) ? other->bytes : file.bytes;
            else if (paths.contains(file.path.toCaseFolded()))
                return fileFailure(file.path, Tr::tr("more than one profile writes this file"));
            else
                all.files.push_back(file);
            paths.insert(file.path.toCaseFolded());
        }
        all.onDisk.merge(one->onDisk);
        all.removed += one->removed;
        all.edits += one->edits;
        all.warnings += one->warnings;
        all.conflicts += one->conflicts;
        all.overwritten += one->overwritten;
        all.fileChanges += one->fileChanges;
        all.memories.insert(all.memories.end(), one->memories.begin(), one->memories.end());
    }
    // A file that one profile gives up may be another's now.
    all.removed.removeIf([&](const QString& path) {
        return paths.contains(path.toCaseFolded()) && std::ranges::count(all.files, path, &FileContent::path) > 0;
    });
    return all;
}

Result<QStringList> writeExport(const PreparedExport& prepared, const QString& location, OnConflict onConflict) {
    if (!prepared.conflicts.isEmpty() && onConflict == OnConflict::Stop)
        return refusalFor(QStringList{Tr::tr("These were changed on both sides. Choose a side with refresh --take, or "
                                             "overwrite the files with export --force:")} +
                          prepared.conflicts);
    if (const Result<void> written =
            writeOutput(prepared.files, prepared.removed, [&prepared] { return checkUnchanged(prepared); });
        !written)
        return written.error();
    const Result<void> remembered = rememberAll(location, prepared.memories);
    return remembered ? QStringList()
                      : QStringList{Tr::tr("the files are written, but the project cannot remember that: %1")
                                        .arg(remembered.error().text())};
}

Result<FilesRead> readProfileFiles(Evaluator& evaluator, const Snapshot& snapshot, const RecordId& id,
                                   const QString& path, const QString& location) {
    const Result<Profile> profile = readProfile(snapshot, id);
    if (!profile)
        return profile.error();
    if (profile->isCode())
        return Failure{profile->place.text() + ": " + Tr::tr("the rules as code cannot be read back")};
    const QString folder = folderOfRead(*profile, path);
    if (profile->isLinked()) {
        const auto isItsFile = [&path](const ProfilePart& part) { return part.file == QFileInfo(path).fileName(); };
        if (!QFileInfo(path).isDir() && !std::ranges::any_of(profile->parts, isItsFile))
            return fileFailure(
                path, profile->parts.empty()
                          ? Tr::tr("give the game's folder")
                          : Tr::tr("none of the profile's files is here: %1").arg(profile->parts.front().file));
        const Result<Refreshed> refreshed =
            refreshLinks(evaluator, snapshot, {id}, location, {.takesAll = true}, folder);
        if (!refreshed)
            return refreshed.error();
        return FilesRead{ReadBack{refreshed->after, {path}, refreshed->added, refreshed->changed, refreshed->notes},
                         refreshed->memories};
    }
    const Result<ReadBack> read = readBack(evaluator, snapshot, *profile, path);
    const Result<std::vector<ProfileMemory>> memories = read ? profileMemories(location) : read.error();
    if (!memories)
        return memories.error();
    // A profile that cannot write these records has nothing to take out later.
    const Result<NewMemory> memory =
        memoryOfReading(evaluator, read->after, *profile, {folder, location, *memories}, read->paths);
    return FilesRead{*read, memory ? std::vector{*memory} : std::vector<NewMemory>()};
}

} // namespace steelyard
