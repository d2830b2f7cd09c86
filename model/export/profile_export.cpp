#include "model/export/profile_export.h"

#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/export/code_export.h"
#include "model/export/file_planner.h"
#include "model/export/written_files.h"
#include "model/import/source_files.h"
#include "model/store/location.h"

#include <QDir>

namespace steelyard {
namespace {

Result<QStringList> originalWarnings(ProfileRecords& records, const Snapshot& snapshot, const Profile& profile,
                                     const QString& location) {
    const Result<Snapshot> original =
        isSample(profile.original) ? readProject(profile.original) : readBaseline(location, profile.original);
    if (!original)
        return QStringList{(profile.place / "original").text() + ": " + original.error().text()};
    return unexportedEdits(records, profile, snapshot, *original);
}

/// Renders a profile's files, and takes out what it has written to that folder before and no longer does.
class FileBuilder {
public:
    FileBuilder(const Snapshot& snapshot, const Profile& profile, const ExportPlace& place)
        : m_snapshot(snapshot), m_profile(profile), m_place(place), m_folder(canonicalFolder(place.folder)) {}

    PreparedExport prepared;

    /// Gives each file the name that it has on disk, and looks up what is remembered.
    void start(std::vector<PlannedFile>& files) {
        QSet<QString> names;
        for (PlannedFile& file : files)
            names.insert(file.name = nameOnDisk(file));
        recall(names);
        if (m_profile.dialect.updatesFiles)
            followRenamedFiles(files);
    }

    void recall(const QSet<QString>& names) {
        for (const ProfileMemory& memory : m_place.memories) {
            const Data::List& written = memory.state[u"written"].list();
            const Result<Path> owner = memory.folder == m_folder ? parsePath(memory.owner) : Failure{};
            if (!owner)
                continue;
            // A profile that has been renamed is known by its files.
            const bool isOwn =
                *owner == m_profile.place ||
                (!m_snapshot.record(owner->table, owner->record) &&
                 std::ranges::any_of(written, [&](const Data& it) { return names.contains(it[u"name"].text()); }));
            for (const Data& file : written)
                (isOwn ? m_former : m_others)[file[u"name"].text()] = file;
            if (isOwn && *owner != m_profile.place)
                prepared.memories.push_back({memory.name});
        }
    }

    Result<void> addWhole(const QString& name, const QByteArray& bytes) {
        const Result<QByteArray> old = readOld(name);
        if (!old)
            return old.error();
        if (isChangedOnDisk(name, *old) && bytes != *old)
            listOverwritten(name, *old, bytes);
        prepared.files.push_back({pathOf(name), bytes});
        note({name}, bytes);
        return {};
    }

    Result<void> add(const PlannedFile& file) {
        const QString origin = m_renamed.value(file.name, file.name);
        Result<QByteArray> old = readOld(origin);
        if (const Result<QByteArray> own = origin == file.name ? old : readOld(file.name); !own || !old)
            return own ? old.error() : own.error();
        if (Result<void> fits = m_profile.dialect.format->check({file.blocks, m_profile.dialect}, m_profile.place);
            !fits)
            return fits;
        const bool isChanged = isChangedOnDisk(origin, *old);
        const std::vector<MarkedRecord> before = markedRecords(formerOf(origin));
        const Renames renames =
            before.empty() ? Renames() : findRenames(before, markedRecords(file.blocks, m_profile.dialect));
        old = withRenames(*old, renames, m_profile.dialect);
        const Result<QByteArray> bytes = m_profile.dialect.format->write(
            {file.blocks, m_profile.dialect, *old,
             obsoletePlaces(formerOf(origin), file.blocks, m_profile.dialect, renames)});
        if (!bytes)
            return fileFailure(file.name, bytes.error().text());
        if (isChanged && *bytes != *old)
            listOverwritten(origin, *old, *bytes);
        prepared.files.push_back({pathOf(file.name), *bytes});
        note(file, *bytes);
        if (!m_profile.hasSchema || !m_profile.dialect.format->traits.hasSchema)
            return {};
        const QString name =
            file.name.chopped(QFileInfo(file.name).suffix().size()).append(file.name.contains(u'.') ? "" : ".") +
            "schema.json";
        if (const Result<QByteArray> schema = readOld(name); !schema)
            return schema.error();
        prepared.files.push_back(
            {pathOf(name),
             toJson(jsonSchemaOf(withoutEmptyEntries(*toTree(file.blocks)), file.ranges), JsonLayout::Indented)});
        note({name}, prepared.files.back().bytes);
        return {};
    }

    void note(const PlannedFile& file, const QByteArray& bytes) {
        m_written[file.name] = describeWritten(file.name, bytes, file.isRecordFile, file.blocks, m_profile.dialect);
    }

    Result<void> removeTheRest() {
        QSet<QString> folded;
        for (const auto& file : m_written)
            folded.insert(file.first.toCaseFolded());
        for (const auto& [name, former] : m_former) {
            // Where letter case makes no difference, a file whose name has changed only so is the same file.
            const bool isRespelt = folded.contains(name.toCaseFolded()) &&
                                   !QFileInfo(pathOf(name)).dir().entryList().contains(QFileInfo(name).fileName());
            if (m_written.contains(name) || m_others.contains(name) || isRespelt || !QFileInfo(pathOf(name)).isFile())
                continue;
            if (Result<void> status = remove(name, former); !status)
                return status;
        }
        return {};
    }

    /// With `keepsFormer`, what was remembered of other files stays.
    NewMemory memory(bool keepsFormer) {
        if (keepsFormer)
            m_written.merge(m_former);
        Data::List written;
        for (const auto& file : m_written)
            written.push_back(file.second);
        return newMemory(m_place.location, m_profile.place.text(), m_folder, false, Data::Map{{"written", written}});
    }

    QString pathOf(const QString& name) const { return QDir(m_place.folder).filePath(name); }

private:
    Data formerOf(const QString& name) const { return m_former.contains(name) ? m_former.at(name) : Data(); }
    bool isChangedOnDisk(const QString& name, const QByteArray& old) const {
        return m_former.contains(name) && prepared.onDisk.contains(pathOf(name)) &&
               m_former.at(name)[u"digest"].text() != digestOf(old);
    }

    void listOverwritten(const QString& name, const QByteArray& old, const QByteArray& fresh) {
        const QStringList lines = foreignLinesLost(formerOf(name), old, fresh);
        if (!lines.isEmpty())
            prepared.overwritten << fileFailure(
                                        pathOf(name),
                                        Tr::tr("changed since the last export, and the project's values differ: %1")
                                            .arg(lines.mid(0, 5).join("; ") + (lines.size() > 5 ? "…" : "")))
                                        .text();
    }

    /// A record's own file is carried over to its new name, in the subfolder that it had.
    void followRenamedFiles(std::vector<PlannedFile>& files) {
        const auto marked = [](const QString& name, const std::vector<MarkedRecord>& records) {
            return MarkedRecord{{QFileInfo(name).suffix(), name}, records.empty() ? QString() : records.front().marks};
        };
        std::vector<MarkedRecord> before;
        std::vector<MarkedRecord> now;
        for (const auto& [name, former] : m_former) {
            if (former[u"whole"].isTrue())
                before.push_back(marked(name, markedRecords(former)));
        }
        for (const PlannedFile& file : before.empty() ? std::vector<PlannedFile>() : files) {
            if (file.isRecordFile && (m_former.contains(file.name) || !QFileInfo::exists(pathOf(file.name))))
                now.push_back(marked(file.name, markedRecords(file.blocks, m_profile.dialect)));
        }
        const Renames renames = findRenames(before, now);
        for (PlannedFile& file : files) {
            const auto found = renames.find({QFileInfo(file.name).suffix(), file.name});
            if (found == renames.end())
                continue;
            const QString& origin = *m_origins.insert(found->second.back());
            if (file.lastPart->hasSubfolders && origin.startsWith(file.name.left(file.name.lastIndexOf(u'/') + 1)))
                file.name = origin.left(origin.lastIndexOf(u'/') + 1) + file.name.section(u'/', -1);
            m_renamed.insert(file.name, origin);
        }
    }

    QString nameOnDisk(const PlannedFile& file) {
        const QString folder = file.name.left(file.name.lastIndexOf(u'/') + 1);
        if (!file.lastPart->hasSubfolders || QFileInfo::exists(pathOf(file.name)))
            return file.name;
        if (!m_listings.contains(folder)) {
            const Result<QStringList> names = filesInside(pathOf(folder));
            for (const QString& name : names ? *names : QStringList())
                m_listings[folder].insert(name.section(u'/', -1), folder + name);
        }
        return m_listings[folder].value(file.name.mid(folder.size()), file.name);
    }

    /// Empty if there is no such file.
    Result<QByteArray> readOld(const QString& name) {
        const QString path = pathOf(name);
        if (!staysInside(m_place.folder, path))
            return fileFailure(path, Tr::tr("a link leads from here out of the export's folder"));
        if (!QFileInfo(path).isFile())
            return QByteArray();
        Result<QByteArray> bytes = readGameFile(path);
        if (bytes)
            prepared.onDisk[path] = *bytes;
        return bytes;
    }

    Result<void> remove(const QString& name, const Data& former) {
        const Result<QByteArray> old = readOld(name);
        if (!old)
            return old.error();
        if (former[u"whole"].isTrue()) {
            if (isChangedOnDisk(name, *old) && !m_origins.contains(name))
                prepared.conflicts
                    << fileFailure(pathOf(name),
                                   Tr::tr("the project no longer has it, but it was changed since the last export"))
                           .text();
            prepared.removed << pathOf(name);
        } else if (m_profile.dialect.updatesFiles) {
            const Result<QByteArray> bytes = m_profile.dialect.format->write(
                {{}, m_profile.dialect, *old, obsoletePlaces(former, {}, m_profile.dialect)});
            if (!bytes)
                return fileFailure(name, bytes.error().text());
            prepared.files.push_back({pathOf(name), *bytes});
        }
        return {};
    }

    const Snapshot& m_snapshot;
    const Profile& m_profile;
    const ExportPlace& m_place;
    QString m_folder;
    std::map<QString, Data> m_former;
    std::map<QString, Data> m_others; ///< What other profiles have written there.
    std::map<QString, Data> m_written;
    QHash<QString, QString> m_renamed; ///< By a file's new name, its old one.
    QSet<QString> m_origins;
    QHash<QString, QHash<QString, QString>> m_listings;
};

} // namespace

std::vector<FileContent> PreparedExport::changedFiles() const {
    std::vector<FileContent> changed = files;
    std::erase_if(changed,
                  [this](const FileContent& it) { return onDisk.contains(it.path) && onDisk.at(it.path) == it.bytes; });
    return changed;
}

Result<PreparedExport> preparePlainExport(Evaluator& evaluator, const Snapshot& snapshot,
                                          const ExportRequest& request) {
    if (request.format->traits.isCode)
        return prepareCode(evaluator, snapshot, *request.format, request.destination);
    const Result<std::vector<FileContent>> files = prepareExport(snapshot, request, evaluator.execution().stop);
    if (!files)
        return files.error();
    PreparedExport prepared{*files};
    for (const FileContent& file : *files) {
        if (const Result<QByteArray> old = QFileInfo(file.path).isFile() ? readGameFile(file.path) : Failure{})
            prepared.onDisk[file.path] = *old;
    }
    return prepared;
}

Result<PreparedExport> prepareBuiltFiles(Evaluator& evaluator, const Snapshot& snapshot, const Profile& profile,
                                         const ExportPlace& place) {
    ProfileRecords records(evaluator, snapshot, profile.dialect.format);
    Result<std::vector<PlannedFile>> files = planFiles(snapshot, profile, records);
    if (!files)
        return files.error();
    FileBuilder builder(snapshot, profile, place);
    builder.start(*files);
    for (const PlannedFile& file : *files) {
        if (const Result<void> status = builder.add(file); !status)
            return status.error();
    }
    if (const Result<void> status = builder.removeTheRest(); !status)
        return status.error();
    PreparedExport& prepared = builder.prepared;
    prepared.memories.push_back(builder.memory(false));
    for (const ProfilePart& part : profile.parts) {
        for (const ProfileKey& key : part.keys) {
            if (key.formula.isEmpty() && !profile.dialect.updatesFiles)
                prepared.warnings
                    << Tr::tr("%1: the key \"%2\" has no value, so it is left out").arg(part.file, key.name);
        }
    }
    const Result<QStringList> warnings =
        profile.original.isEmpty() ? QStringList() : originalWarnings(records, snapshot, profile, place.location);
    if (!warnings)
        return warnings.error();
    prepared.warnings += *warnings;
    return std::move(prepared);
}

Result<PreparedExport> prepareCodeFiles(Evaluator& evaluator, const Snapshot& snapshot, const Profile& profile,
                                        const ExportPlace& place) {
    const Result<QString> name = codeFileOf(profile);
    FileBuilder builder(snapshot, profile, place);
    Result<PreparedExport> code =
        name ? prepareCode(evaluator, snapshot, *profile.dialect.format, builder.pathOf(*name)) : name.error();
    if (!code)
        return code;
    builder.recall({*name});
    for (const FileContent& file : code->files) {
        const QString own = name->left(name->lastIndexOf(u'/') + 1) + QFileInfo(file.path).fileName();
        if (const Result<void> status = builder.addWhole(own, file.bytes); !status)
            return status.error();
    }
    if (const Result<void> status = builder.removeTheRest(); !status)
        return status.error();
    builder.prepared.memories.push_back(builder.memory(false));
    builder.prepared.warnings = code->warnings;
    return std::move(builder.prepared);
}

Result<NewMemory> memoryOfReading(Evaluator& evaluator, const Snapshot& snapshot, const Profile& profile,
                                  const ExportPlace& place, const QStringList& paths) {
    ProfileRecords records(evaluator, snapshot, profile.dialect.format);
    Result<std::vector<PlannedFile>> files = planFiles(snapshot, profile, records);
    if (!files)
        return files.error();
    QSet<QString> read;
    for (const QString& path : paths)
        read.insert(canonicalFolder(path));
    FileBuilder builder(snapshot, profile, place);
    builder.start(*files);
    for (const PlannedFile& file : *files) {
        const QString path = builder.pathOf(file.name);
        if (const Result<QByteArray> bytes = read.contains(canonicalFolder(path)) ? readGameFile(path) : Failure{})
            builder.note(file, *bytes);
    }
    return builder.memory(true);
}

Result<QStringList> unexportedWarnings(Evaluator& evaluator, const Snapshot& snapshot, const Profile& profile,
                                       const QString& location) {
    ProfileRecords records(evaluator, snapshot, profile.dialect.format);
    if (profile.original.isEmpty())
        return QStringList();
    for (const ProfilePart& part : profile.parts) {
        const Result<std::vector<Path>> subjects = records.subjects(part.records);
        for (const Path& subject : subjects ? *subjects : std::vector<Path>()) {
            if (const Result<Data> values = records.values(part, subject); !values)
                return values.error();
        }
    }
    return originalWarnings(records, snapshot, profile, location);
}

} // namespace steelyard
