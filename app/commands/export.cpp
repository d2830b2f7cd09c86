#include "model/exchange/export.h"
#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"

#include <QFileInfo>

namespace steelyard {

void runExport(Invocation& call) {
    Reading reading(call);
    QString format;
    QStringList tables;
    ExportRequest request;
    call.option("--format", "json|ini", Tr::tr("The kind of file"), format, Presence::Required);
    call.options("--table", "ID", Tr::tr("Only this table; may be given several times"), tables);
    call.option("--out", "OUT", Tr::tr("The file to write, or a folder for a file a table"), request.destination,
                Presence::Required);
    call.parse();

    if (format != u"json" && format != u"ini")
        refuse(Tr::tr("\"%1\" is not one of: %2").arg(format, "json, ini"));
    request.format = format == u"json" ? ExportFormat::Json : ExportFormat::Ini;
    request.split = request.destination.endsWith(u'/') || QFileInfo(request.destination).isDir();
    for (const QString& table : tables)
        request.tables.emplace_back(table);
    const Result<std::vector<FileContent>> files = prepareExport(reading.snapshot(), request);
    if (!files)
        reading.fail(files.error().message);
    require(writeOutput(*files));
    Data::List paths;
    for (const FileContent& file : *files)
        paths.emplace_back(file.path);
    if (reading.wantsJson())
        printJson(Data::Map{{"files", paths}});
}

} // namespace steelyard
