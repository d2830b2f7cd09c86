#include "model/store/text_form.h"

#include "model/base/files.h"
#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/project/definition.h"
#include "model/store/folder_journal.h"
#include "model/store/format.h"

#include <QDateTime>
#include <QDir>
#include <QSet>

namespace steelyard {
namespace {

const QString formatName = QStringLiteral("steelyard");

Result<void> readManifest(const QString& path, ChangeSet& records) {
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

Result<void> readTable(const TableId& table, bool builtIn, const Data& file, ChangeSet& records) {
    if (!file[u"records"].isList())
        return Failure{Tr::tr("the list \"records\" is missing")};
    const Data definition = file.with("records", {});
    if (const Result<TableSchema> schema = extendSchema({}, definition); !schema)
        return schema.error();
    if (Result<void> id = checkTableId(table); !id)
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

using FieldFinder = std::function<const FieldDef*(const QString&)>;
/// In the schema's order, so that the lines do not depend on the order in which fields were edited.
Data::Map inSchemaOrder(const FieldFinder& defOf, const Data& fields);

Data ordered(const FieldDef& def, const Data& value) {
    if (def.type == FieldType::SubRecord && value.isMap())
        return inSchemaOrder([&def](const QString& key) { return def.part(key); }, value);
    if (def.type != FieldType::List || !value.isList())
        return value;
    Data::List entries;
    for (const Data& entry : value.list())
        entries.push_back(ordered(def.element(), entry));
    return entries;
}

Data::Map inSchemaOrder(const FieldFinder& defOf, const Data& fields) {
    Data::Map entries = fields.map();
    std::ranges::stable_sort(entries, {}, [&defOf](const auto& entry) {
        const FieldDef* def = defOf(entry.first);
        return std::pair(def == nullptr, def);
    });
    for (auto& entry : entries) {
        if (const FieldDef* def = defOf(entry.first))
            entry.second = ordered(*def, entry.second);
    }
    return entries;
}

Data tableFile(const Snapshot& snapshot, const Table& table) {
    Data::List records;
    for (const RecordPtr& record : table.records()) {
        Data::Map entries =
            inSchemaOrder([&table](const QString& key) { return table.schema().field(FieldId(key)); }, record->fields);
        entries.emplace(entries.begin(), "id", record->id.text());
        records.emplace_back(std::move(entries));
    }
    return snapshot.definition(table.id()).with("records", records);
}

Result<QByteArray> readableBytes(const Data& file) {
    const QByteArray bytes = countValues(file) > maxJsonValues ? QByteArray() : toJson(file, JsonLayout::Indented);
    if (!bytes.isEmpty() && bytes.size() <= maxFileBytes)
        return bytes;
    return Failure{Tr::tr("a table of the text form may have up to %1 values and %2 MB; keep this project as a "
                          ".steelyard file")
                       .arg(maxJsonValues)
                       .arg(maxFileBytes / 1'000'000)};
}

FileContent manifestFile(const QString& folder, const Snapshot& snapshot) {
    Data::Map entries = snapshot.about().map();
    entries.insert(entries.begin(), {{"format", formatName}, {"version", formatVersion}});
    return {QDir(folder).filePath(manifestName), toJson(entries, JsonLayout::Indented)};
}

Result<Snapshot> readFolder(const QString& folder) {
    const std::map<QString, QString> files = folderFiles(folder);
    if (!files.contains(manifestName))
        return fileFailure(folder, Tr::tr("this is not a Steelyard project: the folder has no %1").arg(manifestName));
    ChangeSet records;
    if (const Result<void> manifest = readManifest(files.at(manifestName), records); !manifest)
        return manifest.error();

    const Snapshot blank;
    for (const auto& [name, path] : files) {
        if (name == manifestName)
            continue;
        const Result<Data> file = readJsonFile(path);
        if (!file)
            return file.error();
        const TableId table(QFileInfo(name).completeBaseName());
        const bool builtIn = blank.table(table) != nullptr;
        // Other JSON, such as an export, may share the folder.
        if (!builtIn && (*file)[u"records"].isEmpty() && (*file)[u"fields"].isEmpty())
            continue;
        if (const Result<void> status = readTable(table, builtIn, *file, records); !status)
            return fileFailure(path, status.error().text());
    }
    return snapshotFrom(records);
}

} // namespace

Result<Snapshot> readTextForm(const QString& folder) {
    // Another program may be half way through an edit.
    for (int triesLeft = 3;; --triesLeft) {
        const QByteArray stamp = folderStamp(folder);
        Result<Snapshot> content = readFolder(folder);
        if (stamp == folderStamp(folder))
            return content;
        if (triesLeft == 0)
            return fileFailure(folder, Tr::tr("another program is changing it; try again"));
    }
}

Result<void> updateTextForm(const QString& folder, const Snapshot& before, const Snapshot& after) {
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
        else if (!table) // An emptied table keeps its file, since git hands no deleted file to the merge driver.
            obsolete << path;
        else if (!before.table(id) && QFileInfo::exists(path))
            return fileFailure(path, Tr::tr("it already exists, and is left as it is"));
        else if (const Result<QByteArray> bytes = readableBytes(tableFile(after, *table)))
            files.push_back({path, *bytes});
        else
            return fileFailure(path, bytes.error().text());
    }
    return changeFolder(folder, files, obsolete);
}

Result<void> createTextForm(const QString& folder, const Snapshot& content) {
    return createAside(folder, [&content](const QString& aside) {
        const Result<void> manifest = writeFiles({manifestFile(aside, content)});
        return manifest ? updateTextForm(aside, Snapshot(), content) : manifest;
    });
}

TextFiles toTextFiles(const Snapshot& snapshot) {
    TextFiles files{{tables::project, snapshot.about()}};
    for (const auto& table : snapshot.tables()) {
        if (table->schema().group != TableGroup::Hidden &&
            (!table->records().empty() || !snapshot.definition(table->id()).isEmpty()))
            files[table->id()] = tableFile(snapshot, *table);
    }
    return files;
}

Result<Snapshot> fromTextFiles(const TextFiles& files, const Snapshot& old) {
    static const Snapshot blank;
    ChangeSet records;
    for (const auto& [table, file] : files) {
        if (table == tables::project) {
            if (const Data about = file.with("records", {}); !about.map().empty())
                records.push_back({table, nullptr, makeRecord(Snapshot::aboutId(), 0, about)});
        } else if (const Result<void> status = readTable(table, blank.table(table) != nullptr,
                                                         file.with("records", file[u"records"].list()), records);
                   !status) {
            return Failure{table.text() + ": " + status.error().text()};
        }
    }
    const Result<Snapshot> loaded = snapshotFrom(records);
    return loaded ? withOrderOf(old, *loaded) : loaded;
}

Snapshot withOrderOf(const Snapshot& old, const Snapshot& loaded) {
    ChangeSet renumbered;
    for (const auto& table : loaded.tables()) {
        qint64 next = 0;
        for (const RecordPtr& record : table->records()) {
            const Record* known = old.record(table->id(), record->id);
            const bool keeps = known && (known->order >= next || table->id() == tables::definitions);
            const qint64 order = keeps ? known->order : next;
            renumbered.push_back({table->id(), record, makeRecord(record->id, order, record->fields)});
            next = order + 1;
        }
    }
    return loaded.with(renumbered);
}

} // namespace steelyard
