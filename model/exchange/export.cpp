#include "model/exchange/export.h"

#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/exchange/ini_writer.h"
#include "model/store/location.h"

#include <QDir>

namespace steelyard {
namespace {

Result<QByteArray> render(ExportFormat format, const std::vector<ExportedTable>& tables, IniSections sections) {
    if (format == ExportFormat::Ini)
        return toIni(tables, sections);
    Data::Map root;
    for (const ExportedTable& table : tables)
        root.emplace_back(table.id.text(), table.records);
    return toJson(root, JsonLayout::Indented);
}

} // namespace

QString exportSuffix(ExportFormat format) {
    return format == ExportFormat::Json ? ".json" : ".ini";
}

Result<std::vector<FileContent>> prepareExport(const Snapshot& snapshot, const ExportRequest& request,
                                               const std::stop_token& stop) {
    std::vector<TableId> ids = request.tables;
    for (const auto& table : snapshot.tables()) {
        if (request.tables.empty() && table->schema().group != TableGroup::Hidden)
            ids.push_back(table->id());
    }
    std::vector<std::pair<QString, std::vector<ExportedTable>>> contents;
    for (auto id = ids.begin(); id != ids.end(); ++id) {
        if (std::find(ids.begin(), id, *id) != id)
            continue;
        Result<ExportedTable> table = resolveTable(snapshot, *id, stop);
        if (!table)
            return table.error();
        if (request.split)
            contents.push_back({QDir(request.destination).filePath(id->text() + exportSuffix(request.format)), {}});
        else if (contents.empty())
            contents.push_back({request.destination, {}});
        contents.back().second.push_back(std::move(*table));
    }
    const IniSections sections =
        request.split || request.tables.size() == 1 ? IniSections::ById : IniSections::ByTableAndId;
    std::vector<FileContent> files;
    for (const auto& [path, tables] : contents) {
        const Result<QByteArray> bytes = render(request.format, tables, sections);
        if (!bytes)
            return bytes.error();
        files.push_back({path, *bytes});
    }
    return files;
}

Status writeOutput(const std::vector<FileContent>& files) {
    for (const FileContent& file : files) {
        if (belongsToProject(file.path))
            return fileFailure(file.path, Tr::tr("this would overwrite a project's own file; choose another place"));
    }
    return writeFiles(files);
}

} // namespace steelyard
