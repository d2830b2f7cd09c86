#include "model/exchange/profile_export.h"

#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "model/exchange/file_writer.h"
#include "model/exchange/json_dialects.h"
#include "model/exchange/profile_records.h"
#include "model/exchange/text_pattern.h"
#include "model/store/location.h"

#include <QDir>

namespace steelyard {
namespace {

struct PlannedFile {
    QString name;
    std::vector<OutputBlock> blocks;
    const ProfilePart* lastPart = nullptr;
    std::vector<KeyRange> ranges;
};

/// Whether a path stays inside the folder even when the links on the way are followed.
bool staysInside(const QString& folder, const QString& path) {
    const QString root = QFileInfo(folder).canonicalFilePath();
    QFileInfo nearest(path);
    while (!nearest.exists() && !nearest.isSymLink() && !nearest.isRoot() && nearest.filePath() != nearest.path())
        nearest = QFileInfo(nearest.path());
    return root.isEmpty() || (nearest.canonicalFilePath() + u'/').startsWith(root.endsWith(u'/') ? root : root + u'/');
}

/// Sorts a profile's records into files and blocks.
class FilePlanner {
public:
    FilePlanner(const Snapshot& snapshot, const Profile& profile, ProfileRecords& records)
        : m_snapshot(snapshot), m_profile(profile), m_format(profile.dialect.format), m_records(records) {}

    std::vector<PlannedFile> files;

    Status add(const ProfilePart& part) {
        const Result<std::vector<Path>> subjects = m_records.subjects(part.records);
        if (!subjects)
            return subjects.error();
        // A file with no records is still written, so that the game does not load the old ones.
        if (subjects->empty() &&
            namesInPattern(part.file + (isIniFormat(m_format) ? QString() : part.section)).isEmpty()) {
            if (const Result<OutputBlock*> block = blockFor(part, part.file, part.section, part.records.place); !block)
                return block.error();
        }
        for (const Path& subject : *subjects) {
            if (Status status = addRecord(part, subject); !status)
                return status;
        }
        return {};
    }

private:
    Status addRecord(const ProfilePart& part, const Path& subject) {
        const Result<Data> values = m_records.values(part, subject);
        if (!values)
            return values.error();
        const Path place = subject.record.isEmpty() ? m_profile.place : subject;
        const auto textOf = [&](const QString& name) -> Result<QString> {
            const Table* table = m_snapshot.table(subject.table);
            if (table && (name == fields::id.text() || (name == fields::name.text() && (*values)[name].isEmpty())))
                return name == fields::id.text() ? subject.record.text() : table->titleOf(*table->find(subject.record));
            if ((*values)[name].isEmpty())
                return Failure{
                    Tr::tr("%1 has nothing for {%2}; write {id}, {name} or one of the keys").arg(place.text(), name)};
            return flatText((*values)[name]);
        };
        const Result<QString> file = fillPattern(part.file, [&](const QString& name) {
            const Result<QString> text = textOf(name);
            return text && (text->contains(u'/') || text->contains(u'\\')) ? notAFileName(place, *text) : text;
        });
        const Result<QString> section = file ? fillPattern(part.section, textOf) : file;
        const Result<OutputBlock*> block = section ? blockFor(part, *file, *section, place) : section.error();
        const Result<Data> shaped = block ? inFormatShape(part, subject, *values) : block.error();
        if (!shaped)
            return shaped.error();
        (*block)->records.push_back({place, *section, *shaped});
        return {};
    }

    static Failure notAFileName(const Path& place, const QString& name) {
        return {place.text() + ": " +
                Tr::tr("\"%1\" cannot be the name of a file inside the export's folder").arg(name)};
    }

    Result<OutputBlock*> blockFor(const ProfilePart& part, const QString& name, const QString& section,
                                  const Path& place) {
        const QString portable = QString(name).replace(u'\\', u'/');
        const auto isHidden = [](const QString& it) { return it.startsWith(u'.'); };
        if (!std::ranges::all_of(portable.split(u'/'), isPortableFileName) ||
            std::ranges::any_of(portable.split(u'/'), isHidden))
            return notAFileName(place, name);
        const std::size_t index =
            *m_byName.insert(portable.toCaseFolded(), m_byName.value(portable.toCaseFolded(), files.size()));
        if (index == files.size())
            files.push_back({portable});
        PlannedFile& file = files[index];
        if (file.name != portable)
            return Failure{place.text() + ": " +
                           Tr::tr("Windows cannot tell the file \"%1\" from \"%2\"").arg(portable, file.name)};
        const QString blockName = isIniFormat(m_format) ? QString() : section;
        if (file.lastPart != &part || file.blocks.back().name != blockName) {
            const bool isUnreal = m_format == FileFormat::UnrealJson || m_format == FileFormat::UnrealCsv;
            const bool isList = isUnreal || (m_format == FileFormat::Unity && part.layout == Layout::Keyed);
            file.blocks.push_back({blockName, isList ? Layout::List : part.layout, {}, part.templateText});
        }
        for (std::size_t i = 0; file.lastPart != &part && i < part.keys.size(); ++i)
            file.ranges.push_back(
                {keyLevels(part.keys[i].name).back(), part.keys[i].min, part.keys[i].max, part.keys[i].isWhole()});
        file.lastPart = &part;
        return &file.blocks.back();
    }

    Result<Data> inFormatShape(const ProfilePart& part, const Path& subject, const Data& values) const {
        const bool isUnreal = m_format == FileFormat::UnrealJson || m_format == FileFormat::UnrealCsv;
        const bool holdsIdElsewhere =
            isUnreal || isIniFormat(m_format) || (isTreeFormat(m_format) && part.layout == Layout::Keyed);
        const QString rowName = m_format == FileFormat::UnrealCsv ? "---" : "Name";
        Data::Map entries = values.map();
        if (part.keys.empty() && holdsIdElsewhere && !entries.empty())
            entries.erase(entries.begin());
        if (isUnreal && values[rowName].isEmpty()) {
            // Unreal ignores the case of a column's name, so the record's own name must stand apart from the row's.
            for (auto& entry : entries)
                entry.first = part.keys.empty() && entry.first == fields::name.text() ? "display_name" : entry.first;
            entries.emplace(entries.begin(), rowName, subject.record.text());
        }
        Result<Data> shaped = Data(entries);
        if (isTreeFormat(m_format) && !part.keys.empty()) {
            shaped = Data(Data::Map{});
            for (const auto& [key, value] : entries)
                shaped = shaped ? withNested(*shaped, keyLevels(key), value) : shaped;
        }
        if (!shaped)
            return Failure{part.records.place.text() + ": " + shaped.error().message};
        const bool isPair = m_format == FileFormat::Unity && part.layout == Layout::Keyed;
        return isPair ? asKeyValueList(Data::Map{{subject.record.text(), *shaped}}).list().front() : *shaped;
    }

    const Snapshot& m_snapshot;
    const Profile& m_profile;
    FileFormat m_format;
    ProfileRecords& m_records;
    QHash<QString, std::size_t> m_byName;
};

Result<QStringList> profileWarnings(ProfileRecords& records, const Snapshot& snapshot, const Profile& profile,
                                    const QString& location) {
    QStringList warnings;
    for (const ProfilePart& part : profile.parts) {
        for (const ProfileKey& key : part.keys) {
            if (key.formula.isEmpty() && !profile.dialect.updatesFiles)
                warnings << Tr::tr("%1: the key \"%2\" has no value, so it is left out").arg(part.file, key.name);
        }
    }
    if (profile.original.isEmpty())
        return warnings;
    const Result<Snapshot> original =
        isSample(profile.original) ? readProject(profile.original) : readBaseline(location, profile.original);
    if (!original)
        return warnings << (profile.place / "original").text() + ": " + original.error().message;
    const Result<QStringList> edits = unexportedEdits(records, profile, snapshot, *original);
    return edits ? warnings + *edits : edits;
}

} // namespace

Result<PreparedExport> prepareProfile(Evaluator& evaluator, const Snapshot& snapshot, const Profile& profile,
                                      const QString& folder, const QString& location) {
    ProfileRecords records(evaluator, snapshot, profile.dialect.format);
    FilePlanner planner(snapshot, profile, records);
    for (const ProfilePart& part : profile.parts) {
        if (const Status status = planner.add(part); !status)
            return status.error();
    }
    PreparedExport prepared;
    for (const PlannedFile& file : planner.files) {
        const QString path = QDir(folder).filePath(file.name);
        if (!staysInside(folder, path))
            return fileFailure(path, Tr::tr("a link leads from here out of the export's folder"));
        const Result<QByteArray> bytes = renderFile(path, file.blocks, profile.dialect);
        if (!bytes)
            return fileFailure(file.name, bytes.error().message);
        prepared.files.push_back({path, *bytes});
        if (profile.hasSchema && profile.dialect.format == FileFormat::Json) {
            const QString schemaPath =
                QFileInfo(path).dir().filePath(QFileInfo(path).completeBaseName() + ".schema.json");
            if (!staysInside(folder, schemaPath))
                return fileFailure(schemaPath, Tr::tr("a link leads from here out of the export's folder"));
            prepared.files.push_back(
                {schemaPath,
                 toJson(jsonSchemaOf(withoutEmptyEntries(*toTree(file.blocks)), file.ranges), JsonLayout::Indented)});
        }
    }
    const Result<QStringList> warnings = profileWarnings(records, snapshot, profile, location);
    if (!warnings)
        return warnings.error();
    prepared.warnings = *warnings;
    return prepared;
}

Result<PreparedExport> prepareProfiles(Evaluator& evaluator, const Snapshot& snapshot, const std::vector<RecordId>& ids,
                                       const std::function<QString(const Profile&)>& folderFor,
                                       const QString& location) {
    PreparedExport all;
    QSet<QString> paths;
    for (const RecordId& id : ids) {
        const Result<Profile> profile = readProfile(snapshot, id);
        Result<PreparedExport> one =
            profile ? prepareProfile(evaluator, snapshot, *profile, folderFor(*profile), location) : profile.error();
        if (!one)
            return one;
        for (const FileContent& file : one->files) {
            if (paths.contains(file.path.toCaseFolded()))
                return fileFailure(file.path, Tr::tr("more than one profile writes this file"));
            paths.insert(file.path.toCaseFolded());
            all.files.push_back(file);
        }
        all.warnings += one->warnings;
    }
    return all;
}

} // namespace steelyard
