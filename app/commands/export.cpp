#include "model/export/export.h"
#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"
#include "model/export/code_export.h"
#include "model/links/line_diff.h"
#include "model/links/profile_run.h"

#include <QDir>

namespace steelyard {
namespace {

ExportRequest plainRequest(const QString& format, const QStringList& tables, const QString& out) {
    auto formats = plainFormats();
    formats.insert(formats.end(), codeFormats().begin(), codeFormats().end());
    ExportRequest request{choiceNamed("--format", format, formats), {}, out};
    const bool isCode = request.format->traits.isCode;
    if (isCode && !tables.isEmpty())
        refuse(Tr::tr("--table does not go with the rules as code"));
    for (const QString& table : tables)
        request.tables.emplace_back(table);
    const bool needsFolder = request.format == &csvExport() && tables.size() != 1 && QFileInfo(out).suffix().isEmpty();
    request.split = out.endsWith(u'/') || out.endsWith(QDir::separator()) || QFileInfo(out).isDir() || needsFolder;
    if (isCode && request.split)
        request.destination = QDir(out).filePath(usualCodeFileName(*request.format));
    return request;
}

Data::List pathsOf(const std::vector<FileContent>& files) {
    Data::List paths;
    for (const FileContent& file : files)
        paths.emplace_back(file.path);
    return paths;
}

void printDiffs(const PreparedExport& prepared) {
    for (const FileDiff& diff : diffsOf(prepared)) {
        printLine(diff.path);
        for (const DiffLine& line : diff.lines) {
            const QChar sign = QStringView(u" -+ ")[static_cast<int>(line.kind)];
            printLine(line.kind == DiffLine::Kind::Gap
                          ? QString("…").rightJustified(6)
                          : QString::number(line.number).rightJustified(6) + u' ' + sign + u' ' + line.text);
        }
    }
}

void printCheck(const PreparedExport& prepared) {
    QStringList lines;
    for (const FileContent& file : prepared.changedFiles())
        lines
            << (prepared.onDisk.contains(file.path) ? Tr::tr("out of date: %1") : Tr::tr("missing: %1")).arg(file.path);
    for (const QString& path : prepared.removed)
        lines << Tr::tr("to be removed: %1").arg(path);
    for (const QString& conflict : prepared.conflicts)
        lines << Tr::tr("changed on both sides: %1").arg(conflict);
    for (const QString& change : prepared.fileChanges)
        lines << Tr::tr("not taken in yet: %1").arg(change);
    printLine(lines.isEmpty() ? Tr::tr("The files are current.") : lines.join(u'\n'));
}

void warnOfFileChanges(const QStringList& changes) {
    constexpr qsizetype mostShown = 10;
    if (!changes.isEmpty())
        printError(
            Tr::tr("warning: %1")
                .arg(
                    Tr::tr("the files have changes of their own, which are left as they are; refresh takes them in:")) +
            u'\n' + changes.mid(0, mostShown).join(u'\n') +
            (changes.size() > mostShown ? u'\n' + Tr::tr("… and %1 more").arg(changes.size() - mostShown) : QString()));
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
    bool showsDiff = false;
    bool overwrites = false;
    call.options("--profile", "ID", Tr::tr("An export profile; may be given several times"), profiles);
    call.flag("--all", Tr::tr("Every profile that is not a draft"), all);
    call.option("--format", "FORMAT",
                Tr::tr("With no profile: whole tables as json, ini, csv, xlsx, yaml or sqlite, or the rules as csharp, "
                       "gdscript or lua"),
                format);
    call.options("--table", "ID", Tr::tr("Only this table; may be given several times"), tables);
    call.option("--out", "OUT", Tr::tr("A profile's folder; the file to write; or a folder for a file a table"), out,
                Need::Required);
    call.flag("--check", Tr::tr("Write nothing, and say whether the files on disk are current"), onlyChecks);
    call.flag("--diff", Tr::tr("Print the lines that change"), showsDiff);
    call.flag("--force", Tr::tr("Write the project's values even over those that someone has changed in the file"),
              overwrites);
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
                         : preparePlainExport(evaluator, snapshot, plainRequest(format, tables, out));
    if (!prepared)
        reading.fail(prepared.error().text());
    if (!prepared->overwritten.isEmpty() && !onlyChecks && !overwrites)
        refuse(
            prepared->overwritten.join(u'\n') + u'\n' +
            Tr::tr(
                "Nothing was changed. Read those changes back with import --profile, or replace them with --force."));
    for (const QString& warning : prepared->warnings + prepared->overwritten)
        printError(Tr::tr("warning: %1").arg(warning));
    if (!onlyChecks) {
        for (const QString& warning :
             require(writeExport(*prepared, reading.location(), overwrites ? OnConflict::Overwrite : OnConflict::Stop)))
            printError(Tr::tr("warning: %1").arg(warning));
        warnOfFileChanges(prepared->fileChanges);
        for (const QString& path : prepared->removed)
            printError(Tr::tr("removed: %1").arg(path));
    }
    if (reading.wantsJson()) {
        printJson(Data::Map{{"files", pathsOf(prepared->files)},
                            {"stale", pathsOf(prepared->changedFiles())},
                            {"removed", textList(prepared->removed)},
                            {"conflicts", textList(prepared->conflicts)},
                            {"changed_in_files", textList(prepared->fileChanges)},
                            {"warnings", textList(prepared->warnings + prepared->overwritten)}});
    } else {
        if (showsDiff)
            printDiffs(*prepared);
        if (onlyChecks)
            printCheck(*prepared);
    }
    if (onlyChecks && (!prepared->changedFiles().empty() ||
                       !(prepared->removed + prepared->conflicts + prepared->fileChanges).isEmpty()))
        throw CommandExit{ExitStatus::CheckFailed, {}};
}

} // namespace steelyard
