#include "model/exchange/export.h"

#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "model/exchange/file_writer.h"
#include "model/exchange/game_data.h"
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
                                 request.format == FileFormat::Ini ? record.with(fields::id.text(), {}) : record});
    }
    return block;
}

} // namespace

const std::vector<std::pair<QString, FileFormat>>& plainFormats() {
    static const std::vector<std::pair<QString, FileFormat>> formats{
        {"json", FileFormat::Json}, {"ini", FileFormat::Ini},   {"csv", FileFormat::Csv},
        {"xlsx", FileFormat::Xlsx}, {"yaml", FileFormat::Yaml}, {"sqlite", FileFormat::Sqlite}};
    return formats;
}

Result<std::vector<FileContent>> prepareExport(const Snapshot& snapshot, const ExportRequest& request,
                                               const std::stop_token& stop) {
    const bool listsEmptyTables = request.format == FileFormat::Json || request.format == FileFormat::Ini;
    std::vector<TableId> ids = request.tables;
    for (const auto& table : snapshot.tables()) {
        if (request.tables.empty() && table->schema().group != TableGroup::Hidden &&
            (listsEmptyTables || !table->records().empty()))
            ids.push_back(table->id());
    }
    if (request.format == FileFormat::Csv && !request.split && ids.size() != 1)
        return Failure{Tr::tr("a CSV file holds one table; choose it (--table ID), or write to a folder")};
    std::vector<std::pair<QString, std::vector<OutputBlock>>> contents;
    for (auto id = ids.begin(); id != ids.end(); ++id) {
        if (std::find(ids.begin(), id, *id) != id)
            continue;
        const Result<ExportedTable> table = resolveTable(snapshot, *id, stop);
        if (!table)
            return table.error();
        if (request.split)
            contents.push_back({QDir(request.destination).filePath(id->text() + suffixOf(request.format)), {}});
        else if (contents.empty())
            contents.push_back({request.destination, {}});
        contents.back().second.push_back(tableBlock(*table, request));
    }
    if (contents.empty())
        return Failure{Tr::tr("the project has no records to export")};
    std::vector<FileContent> files;
    for (const auto& [path, blocks] : contents) {
        const QChar separator = path.endsWith(u".tsv", Qt::CaseInsensitive) ? u'\t' : u',';
        const Result<QByteArray> bytes =
            renderFile(path, blocks, {.format = request.format, .separator = separator, .escapesIniText = true});
        if (!bytes)
            return bytes.error();
        files.push_back({path, *bytes});
    }
    return files;
}

std::vector<FileContent> staleFiles(const std::vector<FileContent>& files) {
    std::vector<FileContent> stale;
    for (const FileContent& file : files) {
        const Result<QByteArray> onDisk = QFileInfo(file.path).isFile() ? readFile(file.path) : Failure{};
        if (!onDisk || *onDisk != file.bytes)
            stale.push_back(file);
    }
    return stale;
}

Status writeOutput(const std::vector<FileContent>& files) {
    for (const FileContent& file : files) {
        if (belongsToProject(file.path))
            return fileFailure(file.path, Tr::tr("this would overwrite a project's own file; choose another place"));
    }
    // A game that watches its files then reloads only those that have changed.
    return writeFiles(staleFiles(files));
}

} // namespace steelyard
