#include "model/links/new_link.h"

#include "model/base/tr.h"
#include "model/links/block_edits.h"
#include "model/project/builtin_ids.h"
#include "model/project/editing.h"

#include <QDir>

namespace steelyard {
namespace {

/// An export holds up to three versions of the files beside the project, so a link is smaller than an import.
void checkSize(const SourceFiles& source, const std::vector<TableReport>& reports) {
    constexpr qsizetype mostBytes = 30'000'000;
    constexpr std::size_t mostRecords = 250'000;
    constexpr std::size_t mostCells = 2'100'000;
    qsizetype bytes = 0;
    std::size_t cells = 0;
    std::size_t records = 0;
    for (const auto& [name, document] : source.documents) {
        bytes += source.bytes.at(name).size();
        cells += document->valueCount() * (document->tree() ? 2 : 1);
    }
    for (const TableReport& report : reports)
        records += report.ids.size();
    if (bytes > mostBytes || cells > mostCells || records > mostRecords)
        throw fileFailure(source.path,
                          Tr::tr("this is too large to link: the limits are %1 MB, %2 records, and %3 cells of a "
                                 "sheet or %4 other values. It can be imported without a link")
                              .arg(mostBytes / 1'000'000)
                              .arg(mostRecords)
                              .arg(mostCells)
                              .arg(mostCells / 2));
}

Data partFor(const Snapshot& snapshot, const TableReport& report) {
    const SourceTable& source = *report.source;
    Data::List keys;
    for (qsizetype column = source.isKeyed ? 1 : 0; column < source.header.size(); ++column)
        keys.push_back(linkedKeyFor(snapshot, report.table, source.header[column],
                                    // A loose cell's label is not the constant's to change.
                                    source.isLoose() && column == 0 ? ColumnPlan() : report.plans.columns[column]));
    const IdPlan& ids = report.plans.ids;
    const QString idKey = source.header.value(ids.column);
    const Data block = blockToData(source.layout, source.files.front().document->options)
                           .with("id_key", idKey.isEmpty() ? Data() : idKey)
                           .with("ids_from_names", ids.makesIds ? Data(true) : Data());
    return Data::Map{{"file", source.layout.file}, {"table", report.table.text()}, {"keys", keys}, {"block", block}};
}

Data profileFor(const Snapshot& snapshot, const SourceFiles& source, const std::vector<TableReport>& reports,
                const RecordId& id, const QString& location) {
    Data::List parts;
    QString content = id.text();
    for (const TableReport& report : reports) {
        parts.push_back(partFor(snapshot, report));
        content += flatText(parts.back());
    }
    for (const auto& file : source.bytes)
        content += digestOf(file.second);
    const QString folder =
        QDir(folderOf({.folder = "."}, location)).relativeFilePath(QDir(source.folder()).absolutePath());
    return Data::Map{{fields::name.text(), source.isFolder ? source.ownName() : QFileInfo(source.path).fileName()},
                     {"format", "linked"},
                     {"link", digestOf(content.toUtf8())},
                     {"folder", folder.isEmpty() ? "." : folder},
                     {"parts", parts}};
}

} // namespace

Data linkedKeyFor(const Snapshot& snapshot, const TableId& table, const QString& heading, const ColumnPlan& plan) {
    const QStringList place =
        plan.use == ColumnUse::Id && plan.place.isEmpty() ? QStringList{fields::id.text()} : plan.place;
    const bool hasComma =
        plan.marks.comma && !plan.marks.point && plan.use != ColumnUse::Id && plan.def.type != FieldType::Text;
    return Data()
        .with("key", heading)
        .with("value", place.isEmpty() ? Data() : formulaFor(snapshot, table, place))
        .with("comma", hasComma ? Data(true) : Data());
}

std::vector<QStringList> linkedPlaces(const Snapshot& snapshot, const TableId& table) {
    std::vector<QStringList> places;
    for (const RecordPtr& profile : snapshot.table(tables::exports)->records()) {
        for (const Data& part : profile->fields[u"parts"].list()) {
            if (part[u"block"].isEmpty() || part[u"table"].text() != table.text() || table == tables::constants)
                continue;
            for (const Data& key : part[u"keys"].list()) {
                const QStringList place = ownPlace(snapshot, table, key[u"value"].text());
                places.push_back(isListEntry(*snapshot.table(table), place) ? place.first(1) : place);
            }
        }
    }
    return places;
}

bool isLinked(const Snapshot& snapshot, const QString& location, const QString& path) {
    return std::ranges::any_of(snapshot.table(tables::exports)->records(), [&](const RecordPtr& profile) {
        Profile stored;
        stored.folder = profile->fields[u"folder"].text();
        const QDir folder = folderOf(stored, location);
        return profile->fields[u"format"].text() == u"linked" &&
               std::ranges::any_of(profile->fields[u"parts"].list(), [&](const Data& part) {
                   const QString file = part[u"file"].text();
                   return QFileInfo(file.startsWith(u"*.") ? folder.path() : folder.filePath(file)) == QFileInfo(path);
               });
    });
}

void addLinkNotes(const Snapshot& before, const QString& location, const QString& path,
                  std::vector<TableReport>& reports) {
    if (!reports.empty() && isLinked(before, location, path))
        return reports.front().notes.prepend(Tr::tr(
            "This is linked already. An import replaces the edits that you have not exported; Refresh keeps them."));
    for (TableReport& report : reports) {
        QStringList files;
        for (const RecordPtr& profile : before.table(tables::exports)->records()) {
            for (const Data& part : profile->fields[u"parts"].list()) {
                if (!part[u"block"].isEmpty() && part[u"table"].text() == report.table.text())
                    files << part[u"file"].text();
            }
        }
        if (report.changed > 0 && !files.isEmpty())
            report.notes << Tr::tr("This changes records of %1, so the next export writes the new values to %2 too.")
                                .arg(report.table.text(), files.join(", "));
    }
}

Result<NewLink> linkImport(const Snapshot& imported, const SourceFiles& source, const std::vector<TableReport>& reports,
                           const RecordId& id, const QString& location, const StopToken& stop) {
    return catching([&] {
        checkSize(source, reports);
        NewLink link{
            orThrow(addRecord(imported, tables::exports, id, profileFor(imported, source, reports, id, location)))};
        const Profile profile = orThrow(readProfile(link.after, id));
        Evaluator evaluator;
        Mappings mappings = mappingsOf(evaluator, link.after, profile);
        LinkMemory memory;
        for (const TableReport& report : reports) {
            for (const TableFile& file : report.source->files)
                memory.files[file.name] = source.bytes.at(file.name);
        }
        LinkedFiles files = readLinkedFiles(mappings, memory.files, source.folder(), stop, &source);
        for (std::size_t i = 0; i < reports.size(); ++i) {
            files.blocks[i].ids = reports[i].ids;
            memory.parts.push_back(settledMemory(files.blocks[i]));
        }
        for (const ProfileMemory& old :
             QFileInfo::exists(location) ? orThrow(profileMemories(location)) : std::vector<ProfileMemory>()) {
            if (old.owner == profile.link)
                link.memories.push_back({old.name});
        }
        for (const QString& folder : {folderOf(profile, location), QString()})
            link.memories.push_back(newLinkMemory(profile, location, folder, memory));
        return link;
    });
}

} // namespace steelyard
