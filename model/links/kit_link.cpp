#include "model/links/kit_link.h"

#include "model/checks/problems.h"
#include "model/links/kit_merge.h"
#include "model/links/link_memory.h"
#include "model/project/editing.h"
#include "model/store/location.h"
#include "model/store/text_form.h"

#include <QDir>

namespace steelyard {
namespace {

const RecordId gameProfile{QStringLiteral("game")};

bool isOutside(const QString& name) {
    return name.startsWith(u"../");
}

FileSet gameFilesIn(const Kit& kit, const QString& folder) {
    FileSet files;
    for (const QString& name : kit.filesIn(folder))
        files[name] = orThrow(readFile(QDir(folder).filePath(name)));
    return files;
}

FileSet onlyThose(const QStringList& names, const FileSet& files) {
    FileSet kept;
    for (const QString& name : names)
        kept[name] = files.at(name);
    return kept;
}

/// A link's files in one folder, as they were last exchanged and as they are.
struct KitFolder {
    KitFolder(const Profile& profile, ExportPlace wanted) : kit(kitOf(profile)), place(std::move(wanted)) {
        if (!kit)
            throw Failure{profile.place.text() + ": " + Tr::tr("there is no kit \"%1\"").arg(profile.kit)};
        // The game's own folder stands for its data folder.
        if (const QString data = kit->dataFolderAt(place.folder); !data.isEmpty())
            place.folder = data;
        onDisk = gameFilesIn(*kit, place.folder);
        memory = orThrow(recallLink(profile, place, onDisk));
    }

    bool hasGame() const {
        return std::ranges::any_of(onDisk, [](const auto& file) { return !isOutside(file.first); });
    }
    /// Those on disk, and the remembered ones that it lacks.
    FileSet completed() const {
        FileSet files = onDisk;
        files.insert(memory.files.begin(), memory.files.end());
        return files;
    }
    bool isAsRemembered(const FileSet& files) const {
        return std::ranges::all_of(memory.files,
                                   [&files](const auto& file) {
                                       return files.contains(file.first) && files.at(file.first) == file.second;
                                   }) &&
               std::ranges::all_of(files, [this](const auto& file) {
                   return !isOutside(file.first) || memory.files.contains(file.first);
               });
    }

    const Kit* kit;
    ExportPlace place;
    FileSet onDisk;
    LinkMemory memory;
};

KitWriting unlessRefused(KitWriting written) {
    QStringList lines;
    std::ranges::transform(written.refusals, std::back_inserter(lines), &Problem::text);
    if (!lines.isEmpty())
        throw refusalFor(lines);
    return written;
}

QStringList describedEdits(const Kit& kit, const KitWriting& written) {
    constexpr qsizetype mostDescribed = 8;
    QStringList lines;
    for (const FileChange& edit : changesBetween(kit, written.before, written.after)) {
        if (lines.size() == mostDescribed)
            return lines << "…";
        lines << edit.path.text() + ": " + edit.inProject + " → " + edit.inFile;
    }
    return lines;
}

void listFiles(const KitFolder& folder, const FileSet& files, PreparedExport& prepared) {
    for (const auto& [name, bytes] : files) {
        if (isOutside(name))
            continue;
        const QString path = QDir(folder.place.folder).filePath(name);
        if (!staysInside(folder.place.folder, path))
            throw fileFailure(path, Tr::tr("a link leads from here out of the export's folder"));
        prepared.files.push_back({path, bytes});
        if (folder.onDisk.contains(name))
            prepared.onDisk[path] = folder.onDisk.at(name);
    }
}

void listPlaces(const QString& place, const Path& path, const Data& value, std::vector<LinkedPlace>& places) {
    for (const auto& [key, part] : value.map())
        listPlaces(place, path / key, part, places);
    for (std::size_t index = 0; index < value.list().size(); ++index)
        listPlaces(place, path.entry(index), value.list()[index], places);
    if (!value.isMap() && !value.isList())
        places.push_back({place, path});
}

} // namespace

std::optional<FoundGame> findGame(const QString& path) {
    if (isSample(path) || QDir(path).exists(manifestName))
        return std::nullopt;
    for (const Kit* kit : kits()) {
        if (const QString folder = kit->dataFolderAt(path); !folder.isEmpty())
            return FoundGame{kit, folder};
    }
    return std::nullopt;
}

QString kitNames() {
    QStringList names;
    for (const Kit* kit : kits())
        names << kit->label();
    return names.join(Tr::tr(" or "));
}

QString noGameCause(const QString& path) {
    return Tr::tr("%1 holds no %2 game. Choose the folder that has its project file, or its data folder.")
        .arg(QDir::toNativeSeparators(path), kitNames());
}

QString OpenedGame::title() const {
    return game.about()[fields::name.text()].text();
}

Result<OpenedGame> openGame(const FoundGame& found, const StopToken& stop) {
    return catching([&] {
        const GameFiles files{found.folder, gameFilesIn(*found.kit, found.folder)};
        const KitReading reading = found.kit->read(files, stop);
        return OpenedGame{found, onlyThose(reading.used, files.bytes), reading.game};
    });
}

Result<void> createGameProject(const QString& location, const OpenedGame& opened) {
    const QString folder =
        QDir(folderOf({.folder = "."}, location)).relativeFilePath(QDir(opened.source.folder).absolutePath());
    const Data fields =
        Data::Map{{fields::name.text(), opened.source.kit->label()},
                  {fieldKey(&ExportFields::format), "linked"},
                  {fieldKey(&ExportFields::link), digestOf((opened.source.kit->id() + opened.title()).toUtf8())},
                  {fieldKey(&ExportFields::kit), opened.source.kit->id()},
                  {fieldKey(&ExportFields::folder), folder.isEmpty() ? "." : folder}};
    const Result<Snapshot> project = addRecord(opened.game, tables::exports, gameProfile, fields);
    const Result<Profile> profile = project ? readProfile(*project, gameProfile) : project.error();
    if (!profile)
        return profile.error();
    if (Result<void> created = createProject(location, *project); !created)
        return created;
    // The files as they were opened are remembered too, for a fresh copy of the game.
    const LinkMemory memory{.files = opened.files};
    Result<void> remembered = rememberAll(location, {newLinkMemory(*profile, location, opened.source.folder, memory),
                                                     newLinkMemory(*profile, location, {}, memory)});
    if (!remembered)
        QFileInfo(location).isDir() ? QDir(location).removeRecursively() : QFile::remove(location);
    return remembered;
}

bool hasKitLink(const Snapshot& snapshot) {
    return std::ranges::any_of(snapshot.table(tables::exports)->records(), [](const RecordPtr& profile) {
        return !profile->fields[fieldKey(&ExportFields::kit)].isEmpty();
    });
}

const Kit* kitOf(const Profile& profile) {
    const auto found = std::ranges::find(kits(), profile.kit, &Kit::id);
    return found == kits().end() ? nullptr : *found;
}

QStringList kitPaths(const Profile& profile, const QString& folder) {
    QStringList paths;
    for (const QString& name : kitOf(profile) ? kitOf(profile)->filesIn(folder) : QStringList())
        paths << QDir::cleanPath(QDir(folder).filePath(name));
    return paths;
}

PreparedExport prepareKitFiles(const Snapshot& snapshot, const Profile& profile, const ExportPlace& place,
                               const StopToken& stop) {
    const KitFolder folder(profile, place);
    const Kit& kit = *folder.kit;
    const QString& path = folder.place.folder;
    const KitWriting own = unlessRefused(kit.write(snapshot, {path, folder.memory.files}, stop));
    PreparedExport prepared{.warnings = own.warnings, .edits = describedEdits(kit, own)};
    FileSet saved = own.files;
    FileSet remembered = own.files;
    if (const FileSet start = folder.completed(); !folder.isAsRemembered(start)) {
        const KitReading disk = kit.read({path, start}, stop);
        Refreshed merged{snapshot};
        mergeGame(kit, own, disk.game, {}, merged);
        for (const FileChange& conflict : merged.conflicts)
            prepared.conflicts << conflict.text();
        for (const FileChange& change : merged.taken)
            prepared.fileChanges << change.text();
        saved = unlessRefused(kit.write(merged.after, {path, onlyThose(disk.used, start)}, stop)).files;
        // What the files have changed is not exchanged yet, so it stays out of what is remembered.
        remembered = merged.taken.empty() ? saved : remembered;
    }
    listFiles(folder, saved, prepared);
    if (!folder.memory.isOfFolder || remembered != folder.memory.files)
        prepared.memories.push_back(newLinkMemory(profile, place.location, path, {.files = remembered}));
    return prepared;
}

void refreshKit(const Profile& profile, const ExportPlace& place, const RefreshRequest& request, Refreshed& result,
                const StopToken& stop) {
    const KitFolder folder(profile, place);
    const Kit& kit = *folder.kit;
    const QString& path = folder.place.folder;
    // A sample's files are not there until it is first exported.
    if (!folder.hasGame() && !folder.memory.isOfFolder)
        return;
    if (!folder.hasGame())
        throw fileFailure(path, Tr::tr("there is no such file or folder"));
    if (folder.isAsRemembered(folder.onDisk) && !request.takesAll)
        return;
    const KitReading disk = kit.read({path, folder.onDisk}, stop);
    KitWriting own = kit.write(result.after, {path, folder.memory.files}, stop);
    if (request.takesAll)
        own.before = own.after;
    mergeGame(kit, own, disk.game, request, result);
    result.memories.push_back(
        newLinkMemory(profile, place.location, path, {.files = onlyThose(disk.used, folder.onDisk)}));
}

std::vector<LinkedPlace> kitPlaces(const Profile& profile, const ExportPlace& place, const StopToken& stop) {
    const KitFolder folder(profile, place);
    const GameFiles files{folder.place.folder, folder.memory.files};
    const QHash<Path, int> lines = folder.kit->linesOf(files);
    const Snapshot game = folder.kit->read(files, stop).game;
    std::vector<LinkedPlace> places;
    for (const Snapshot::TablePtr& table : game.tables()) {
        for (const RecordPtr& record : table->records()) {
            if (const Path path{table->id(), record->id}; lines.contains(path))
                listPlaces(folder.kit->fileOf(path) + u':' + QString::number(lines[path]), path, record->fields,
                           places);
        }
    }
    return places;
}

} // namespace steelyard
