#include "model/export/export.h"

#include "model/base/tr.h"
#include "model/base/turns.h"
#include "model/export/game_data.h"
#include "model/export/profile_memory.h"
#include "model/formats/format.h"
#include "model/formats/sqlite.h"
#include "model/project/builtin_ids.h"
#include "model/store/location.h"

#include <QDir>

namespace steelyard {
namespace {

OutputBlock tableBlock(const ExportedTable& table, const ExportRequest& request) {
    const bool isAlone = request.split || request.tables.size() == 1;
    OutputBlock block{table.id.text()};
    for (const Data& record : table.records) {
        const QString id = record[fields::id.text()].text();
        block.records.push_back({Path{table.id, RecordId(id)}, isAlone ? id : table.id.text() + u'.' + id,
                                 request.format->traits.hasSections() ? record.with(fields::id.text(), {}) : record});
    }
    return block;
}

} // namespace

Result<std::vector<FileContent>> prepareExport(const Snapshot& snapshot, const ExportRequest& request,
                                               const StopToken& stop) {
    const bool listsEmptyTables = request.format->traits.listsEmptyTables;
    std::vector<TableId> ids = request.tables;
    for (const auto& table : snapshot.tables()) {
        if (request.tables.empty() && table->schema().group != TableGroup::Hidden &&
            (listsEmptyTables || !table->records().empty()))
            ids.push_back(table->id());
    }
    if (request.format == &csvExport() && !request.split && ids.size() != 1)
        return Failure{Tr::tr("a CSV file holds one table; choose it (--table ID), or write to a folder")};
    std::vector<std::pair<QString, std::vector<OutputBlock>>> contents;
    for (auto id = ids.begin(); id != ids.end(); ++id) {
        if (std::find(ids.begin(), id, *id) != id)
            continue;
        const Result<ExportedTable> table = resolveTable(snapshot, *id, stop);
        if (!table)
            return table.error();
        if (request.split)
            contents.push_back({QDir(request.destination).filePath(id->text() + request.format->traits.suffix), {}});
        else if (contents.empty())
            contents.push_back({request.destination, {}});
        contents.back().second.push_back(tableBlock(*table, request));
    }
    if (contents.empty())
        return Failure{Tr::tr("the project has no records to export")};
    std::vector<FileContent> files;
    for (const auto& [path, blocks] : contents) {
        const QChar separator = path.endsWith(u".tsv", Qt::CaseInsensitive) ? u'\t' : u',';
        const Dialect dialect{
            .format = request.format, .separator = separator, .guardsFormulas = true, .escapesIniText = true};
        const Result<QByteArray> bytes = request.format->write({blocks, dialect});
        if (!bytes)
            return bytes.error();
        files.push_back({path, *bytes});
    }
    return files;
}

std::vector<FileContent> staleFiles(const std::vector<FileContent>& files) {
    std::vector<FileContent> stale;
    for (const FileContent& file : files) {
        const Result<QByteArray> onDisk = QFileInfo(file.path).isFile() ? readGameFile(file.path) : Failure{};
        if (!onDisk || *onDisk != file.bytes)
            stale.push_back(file);
    }
    return stale;
}

Result<void> writeOutput(const std::vector<FileContent>& files, const QStringList& removed,
                         const std::function<Result<void>()>& check) {
    QStringList paths = removed;
    for (const FileContent& file : files)
        paths << file.path;
    for (const QString& path : paths) {
        if (belongsToProject(path))
            return fileFailure(path, Tr::tr("this would overwrite a project's own file; choose another place"));
    }
    if (paths.isEmpty())
        return {};
    return inTurnAt(QFileInfo(paths.back()).path(), [&]() -> Result<void> {
        if (Result<void> status = check ? check() : Result<void>(); !status)
            return status;
        // A game that watches its files then reloads only those that have changed.
        const std::vector<FileContent> stale = staleFiles(files);
        for (const FileContent& file : stale) {
            if (Result<void> settled = settleSqliteJournal(file.path); !settled)
                return settled;
        }
        return writeFiles(stale, removed);
    });
}

} // namespace steelyard
