#include "model/exchange/export.h"
#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"
#include "model/exchange/profile_export.h"

#include <QFileInfo>

namespace steelyard {
namespace {

Result<PreparedExport> prepareTables(const Snapshot& snapshot, const QString& format, const QStringList& tables,
                                     const QString& out) {
    ExportRequest request{choiceNamed("--format", format, plainFormats()), {}, out};
    for (const QString& table : tables)
        request.tables.emplace_back(table);
    const bool needsFolder =
        request.format == FileFormat::Csv && tables.size() != 1 && QFileInfo(out).suffix().isEmpty();
    request.split = out.endsWith(u'/') || QFileInfo(out).isDir() || needsFolder;
    const Result<std::vector<FileContent>> files = prepareExport(snapshot, request);
    return files ? Result(PreparedExport{*files}) : files.error();
}

Data::List pathsOf(const std::vector<FileContent>& files) {
    Data::List paths;
    for (const FileContent& file : files)
        paths.emplace_back(file.path);
    return paths;
}

} // namespace

void runExport(Invocation& call) {
    Reading reading(call);
    QString format;
    QStringList tables;
    QStringList profiles;
    QString out;
    bool all = false;
    bool onlyChecks = false;
    call.options("--profile", "ID", Tr::tr("An export profile; may be given several times"), profiles);
    call.flag("--all", Tr::tr("Every profile that is not a draft"), all);
    call.option("--format", "json|ini|csv|xlsx|yaml|sqlite",
                Tr::tr("Whole tables in this kind of file, with no profile"), format);
    call.options("--table", "ID", Tr::tr("Only this table; may be given several times"), tables);
    call.option("--out", "OUT", Tr::tr("A profile's folder; the file to write; or a folder for a file a table"), out,
                Presence::Required);
    call.flag("--check", Tr::tr("Write nothing, and say whether the files on disk are current"), onlyChecks);
    call.parse();
    if (int{all} + int{!profiles.isEmpty()} + int{!format.isEmpty()} != 1 || (format.isEmpty() && !tables.isEmpty()))
        refuse(Tr::tr("give one of --profile, --all and --format; --table goes with --format"));

    const Snapshot snapshot = reading.snapshot();
    std::vector<RecordId> ids = all ? activeProfiles(snapshot) : std::vector<RecordId>();
    profiles.removeDuplicates();
    for (const QString& id : profiles)
        ids.emplace_back(id);
    if (all && ids.empty())
        reading.fail(Tr::tr("the project has no export profiles"));
    Evaluator evaluator = reading.evaluator();
    const Result<PreparedExport> prepared =
        format.isEmpty() ? prepareProfiles(
                               evaluator, snapshot, ids, [&out](const Profile&) { return out; }, reading.location())
                         : prepareTables(snapshot, format, tables, out);
    if (!prepared)
        reading.fail(prepared.error().message);
    for (const QString& warning : prepared->warnings)
        printError(Tr::tr("warning: %1").arg(warning));
    const std::vector<FileContent> stale = staleFiles(prepared->files);
    if (!onlyChecks)
        require(writeOutput(prepared->files));
    if (reading.wantsJson()) {
        printJson(Data::Map{{"files", pathsOf(prepared->files)},
                            {"stale", pathsOf(stale)},
                            {"warnings", Data::List(prepared->warnings.begin(), prepared->warnings.end())}});
    } else if (onlyChecks) {
        for (const FileContent& file : stale)
            printLine(
                (QFileInfo::exists(file.path) ? Tr::tr("out of date: %1") : Tr::tr("missing: %1")).arg(file.path));
        if (stale.empty())
            printLine(Tr::tr("The files are current."));
    }
    if (onlyChecks && !stale.empty())
        throw CommandExit{ExitStatus::CheckFailed, {}};
}

} // namespace steelyard
