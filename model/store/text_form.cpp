#include "model/store/text_form.h"

#include "model/base/files.h"
#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "model/content/definition.h"
#include "model/store/format.h"

#include <QDateTime>
#include <QDir>
#include <QSet>

namespace steelyard {
namespace {

const QString formatName = QStringLiteral("steelyard");

QFileInfoList jsonFilesIn(const QString& folder) {
    return QDir(folder).entryInfoList({"*.json"}, QDir::Files, QDir::Name);
}

Result<Data> readJsonFile(const QString& path) {
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    Result<Data> data = parseJson(*bytes);
    return data ? data : fileFailure(path, data.error().message);
}

Status readManifest(const QString& folder, ChangeSet& records) {
    const QString path = QDir(folder).filePath(manifestName);
    if (!QFileInfo::exists(path))
        return fileFailure(folder, Tr::tr("this is not a Steelyard project: the folder has no %1").arg(manifestName));
    const Result<Data> manifest = readJsonFile(path);
    if (!manifest)
        return manifest.error();
    const qint64 version = (*manifest)[u"version"].integer();
    if ((*manifest)[u"format"].text() != formatName || version < 1)
        return fileFailure(path, Tr::tr("this is not a Steelyard project"));
    if (version > formatVersion)
        return newerFormatFailure(path, version);
    const Data about = manifest->with("format", {}).with("version", {});
    if (!about.map().empty())
        records.push_back({tables::project, nullptr, makeRecord(Snapshot::aboutId(), 0, about)});
    return {};
}

Status readTable(const TableId& table, bool builtIn, const Data& file, ChangeSet& records) {
    if (!file[u"records"].isList())
        return Failure{Tr::tr("the list \"records\" is missing")};
    const Data definition = file.with("records", {});
    if (const Result<TableSchema> schema = extendSchema({}, definition); !schema)
        return schema.error();
    if (Status id = checkTableId(table); !id)
        return id;
    if (!builtIn || !definition.map().empty())
        records.push_back(
            {tables::definitions, nullptr, makeRecord(RecordId(table.text()), std::ssize(records), definition)});

    QSet<RecordId> seen;
    for (const Data& entry : file[u"records"].list()) {
        const RecordId id(entry[u"id"].text());
        if (id.isEmpty())
            return Failure{Tr::tr("record %1 needs an \"id\" in quotes").arg(seen.size() + 1)};
        if (seen.contains(id))
            return Failure{Tr::tr("there is already a \"%1\" in %2").arg(id.text(), table.text())};
        records.push_back({table, nullptr, makeRecord(id, seen.size(), entry.with("id", {}))});
        seen.insert(id);
    }
    return {};
}

/// In the schema's order, so that the lines do not depend on the order in which fields were edited.
Data::Map inSchemaOrder(const std::vector<FieldDef>& defs, const Data& fields);

Data ordered(const FieldDef& def, const Data& value) {
    if (def.type == FieldType::SubRecord && value.isMap())
        return inSchemaOrder(def.parts, value);
    if (def.type != FieldType::List || !value.isList())
        return value;
    Data::List entries;
    for (const Data& entry : value.list())
        entries.push_back(ordered(def.element(), entry));
    return entries;
}

Data::Map inSchemaOrder(const std::vector<FieldDef>& defs, const Data& fields) {
    const auto defOf = [&defs](const auto& entry) {
        return std::ranges::find(defs, FieldId(entry.first), &FieldDef::id);
    };
    Data::Map entries = fields.map();
    std::ranges::stable_sort(entries, {}, defOf);
    for (auto& entry : entries) {
        if (const auto def = defOf(entry); def != defs.end())
            entry.second = ordered(*def, entry.second);
    }
    return entries;
}

QByteArray tableFile(const Snapshot& snapshot, const Table& table) {
    Data::List records;
    for (const RecordPtr& record : table.records()) {
        Data::Map entries = inSchemaOrder(table.schema().fields, record->fields);
        entries.emplace(entries.begin(), "id", record->id.text());
        records.emplace_back(std::move(entries));
    }
    return toJson(snapshot.definition(table.id()).with("records", records), JsonLayout::Indented);
}

FileContent manifestFile(const QString& folder, const Snapshot& snapshot) {
    Data::Map entries = snapshot.about().map();
    entries.insert(entries.begin(), {{"format", formatName}, {"version", formatVersion}});
    return {QDir(folder).filePath(manifestName), toJson(entries, JsonLayout::Indented)};
}

} // namespace

Result<Snapshot> readTextForm(const QString& folder) {
    ChangeSet records;
    if (const Status manifest = readManifest(folder, records); !manifest)
        return manifest.error();
    const Snapshot blank;
    for (const QFileInfo& entry : jsonFilesIn(folder)) {
        if (entry.fileName() == manifestName)
            continue;
        const Result<Data> file = readJsonFile(entry.filePath());
        if (!file)
            return file.error();
        const TableId table(entry.completeBaseName());
        const bool builtIn = blank.table(table) != nullptr;
        // Other JSON, such as an export, may share the folder.
        if (!builtIn && (*file)[u"records"].isEmpty() && (*file)[u"fields"].isEmpty())
            continue;
        if (const Status status = readTable(table, builtIn, *file, records); !status)
            return fileFailure(entry.filePath(), status.error().message);
    }
    return snapshotFrom(records);
}

Status updateTextForm(const QString& folder, const Snapshot& before, const Snapshot& after) {
    QSet<TableId> changed;
    for (const RecordChange& change : diff(before, after))
        changed.insert(change.table == tables::definitions ? TableId(change.id().text()) : change.table);

    std::vector<FileContent> files;
    QStringList obsolete;
    for (const TableId& id : changed) {
        const Table* table = after.table(id);
        const QString path = QDir(folder).filePath(id.text() + ".json");
        if (id == tables::project)
            files.push_back(manifestFile(folder, after));
        else if (!table || (table->records().empty() && after.definition(id).isEmpty()))
            obsolete << path;
        else if (!before.table(id) && QFileInfo::exists(path))
            return fileFailure(path, Tr::tr("it already exists, and is left as it is"));
        else
            files.push_back({path, tableFile(after, *table)});
    }
    if (Status written = writeFiles(files); !written)
        return written;
    for (const QString& path : obsolete) {
        if (QFile::exists(path) && !QFile::remove(path))
            return fileFailure(path, Tr::tr("it cannot be removed"));
    }
    return {};
}

Status createTextForm(const QString& folder, const Snapshot& content) {
    return createAside(folder, [&content](const QString& aside) {
        const Status manifest = writeFiles({manifestFile(aside, content)});
        return manifest ? updateTextForm(aside, Snapshot(), content) : manifest;
    });
}

QByteArray textFormStamp(const QString& folder) {
    QByteArray stamp;
    for (const QFileInfo& entry : jsonFilesIn(folder)) {
        stamp += entry.fileName().toUtf8() + '/' + QByteArray::number(entry.size()) + '/' +
                 QByteArray::number(entry.lastModified().toMSecsSinceEpoch()) + '/';
    }
    return stamp;
}

} // namespace steelyard
