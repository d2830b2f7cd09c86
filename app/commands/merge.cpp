#include "model/store/merge.h"

#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/files.h"
#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/store/exchange_memory.h"
#include "model/store/format.h"
#include "model/store/location.h"

#include <QFileInfo>
#include <QProcess>

namespace steelyard {
namespace {

void printConflicts(const std::vector<Conflict>& conflicts) {
    std::vector<QStringList> table{{Tr::tr("Place"), Tr::tr("Before"), Tr::tr("Ours"), Tr::tr("Theirs")}};
    for (const Conflict& conflict : conflicts)
        table.push_back({conflict.place().text(), conflictSideText(conflict.base), conflictSideText(conflict.ours),
                         conflictSideText(conflict.theirs)});
    printTable(table);
}

Data conflictsJson(const std::vector<Conflict>& conflicts) {
    Data::List list;
    for (const Conflict& conflict : conflicts)
        list.emplace_back(Data::Map{{"path", conflict.place().text()},
                                    {"base", conflict.base},
                                    {"ours", conflict.ours},
                                    {"theirs", conflict.theirs}});
    return Data::Map{{"conflicts", list}};
}

/// git's temporary files have no suffix, so a project file is known by its content.
bool isWholeProject(const QString& path) {
    return isSample(path) || QFileInfo(path).isDir() || path.endsWith(projectSuffix) || ProjectFile::open(path);
}

bool isTextFormFile(const Result<Data>& file) {
    return file && ((*file)[u"records"].isList() || (*file)[u"format"].text() == u"steelyard");
}

/// Other JSON may share a project's folder, and so its pattern in .gitattributes. It gets git's own merge.
void mergeAsText(const QString& base, const QString& ours, const QString& theirs, const QString& out,
                 const QString& name) {
    constexpr int mostConflicts = 127;
    QProcess git;
    git.start("git", {"merge-file", "--stdout", "-L", "ours", "-L", "base", "-L", "theirs", "--", ours, base, theirs});
    if (!git.waitForFinished(-1) || git.exitStatus() != QProcess::NormalExit || git.exitCode() > mostConflicts)
        refuse(
            fileFailure(name, Tr::tr("this is not a file of a Steelyard project, and git could not merge it as text"))
                .text());
    require(writeFiles({{out.isEmpty() ? ours : out, git.readAllStandardOutput()}}));
    if (git.exitCode() > 0)
        throw CommandExit{
            ExitStatus::CheckFailed,
            fileFailure(name, Tr::tr("it was merged as text, and its conflicts are marked in it")).text()};
}

std::vector<Conflict> mergeOneFile(const QString& base, const QString& ours, const QString& theirs, const QString& out,
                                   const QString& name, std::vector<Rename>& followed) {
    const Result<Data> old = QFileInfo::exists(base) && QFileInfo(base).size() == 0 ? Data() : readJsonFile(base);
    const Result<Data> own = readJsonFile(ours);
    const Result<Data> other = readJsonFile(theirs);
    if (!isTextFormFile(old) && !isTextFormFile(own) && !isTextFormFile(other)) {
        mergeAsText(base, ours, theirs, out, name);
        return {};
    }
    if (!isTextFormFile(require(own)) || !isTextFormFile(require(other)))
        refuse(fileFailure(name, Tr::tr("this is not a file of a Steelyard project")).text());
    const TableId table = (*own)[u"records"].isList() ? TableId(QFileInfo(name).completeBaseName()) : tables::project;
    const Data merged = mergeFiles(table, require(old), *own, *other, &followed);
    require(writeFiles({{out.isEmpty() ? ours : out, toJson(merged, JsonLayout::Indented)}}));
    return conflictsIn(table, merged);
}

std::vector<Conflict> mergeWholeProjects(const QString& base, const QString& ours, const QString& theirs,
                                         const QString& out, std::vector<Rename>& followed) {
    const Snapshot old = require(readProject(base));
    const Snapshot other = require(readProject(theirs));
    if (!out.isEmpty()) {
        const Snapshot merged = require(mergeProjects(old, require(readProject(ours)), other, &followed));
        require(createProject(out, merged));
        require(copyMemories(theirs, out));
        require(copyMemories(ours, out));
        return conflictsIn(merged);
    }
    const std::unique_ptr<Document> document = require(Document::open(ours));
    require(document->apply(Tr::tr("Merge %1").arg(QFileInfo(theirs).fileName()),
                            [&](const Snapshot& now) { return mergeProjects(old, now, other, &followed); }));
    return conflictsIn(document->snapshot());
}

} // namespace

void runMerge(Invocation& call) {
    QString base;
    QString ours;
    QString theirs;
    QString out;
    QString name;
    bool asJson = false;
    call.positional("BASE", Tr::tr("The version that both started from"), base);
    call.positional("OURS", Tr::tr("The version that takes in the other's changes"), ours);
    call.positional("THEIRS", Tr::tr("The other version"), theirs);
    call.option("--out", "OUT", Tr::tr("Write the result here, and leave OURS as it is"), out);
    call.option("--name", "FILE", Tr::tr("The real name of a single file, for messages; git gives it as %P"), name);
    call.flag("--json", Tr::tr("Print one JSON object"), asJson);
    call.parse();

    std::vector<Rename> followed;
    const std::vector<Conflict> conflicts =
        isWholeProject(ours) ? mergeWholeProjects(base, ours, theirs, out, followed)
                             : mergeOneFile(base, ours, theirs, out, name.isEmpty() ? ours : name, followed);
    if (!followed.empty())
        printError(followedText(followed));
    if (asJson)
        printJson(conflictsJson(conflicts));
    if (conflicts.empty())
        return;
    if (!asJson)
        printConflicts(conflicts);
    throw CommandExit{ExitStatus::CheckFailed,
                      Tr::tr("everything else is merged; settle these in the window, or with: steelyard resolve")};
}

void runResolve(Invocation& call) {
    Writing writing(call);
    QStringList paths;
    QString take;
    bool asJson = false;
    call.positionals("PATH", Tr::tr("Only the conflicts at or inside these places"), paths, Need::Optional);
    call.option("--take", "ours|theirs", Tr::tr("The side to keep; without it, the conflicts are only listed"), take);
    call.flag("--json", Tr::tr("Print one JSON object"), asJson);
    call.parse();

    const std::unique_ptr<Document> document = writing.open();
    const std::vector<Conflict> all = conflictsIn(document->snapshot());
    std::vector<Conflict> chosen = paths.isEmpty() ? all : std::vector<Conflict>();
    for (const QString& text : paths) {
        const Path path = require(parsePath(text));
        const std::size_t known = chosen.size();
        std::ranges::copy_if(all, std::back_inserter(chosen),
                             [&](const Conflict& it) { return path.contains(it.place()); });
        if (chosen.size() == known)
            refuse(Tr::tr("there is no conflict at %1").arg(text));
    }
    if (!take.isEmpty()) {
        const auto side =
            choiceNamed<MergeSide>("--take", take, {{"ours", MergeSide::Ours}, {"theirs", MergeSide::Theirs}});
        require(document->apply(Tr::tr("Settle conflicts"),
                                [&](const Snapshot& now) { return resolveConflicts(now, chosen, side); }));
        chosen = conflictsIn(document->snapshot());
    }
    if (asJson)
        printJson(conflictsJson(chosen));
    else if (chosen.empty())
        printLine(Tr::tr("No conflicts."));
    else
        printConflicts(chosen);
}

} // namespace steelyard
