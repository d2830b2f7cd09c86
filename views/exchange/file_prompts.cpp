#include "views/exchange/file_prompts.h"

#include "model/base/tr.h"
#include "model/export/profile_proposal.h"
#include "model/links/profile_run.h"
#include "model/project/builtin_ids.h"
#include "views/exchange/import_dialog.h"
#include "views/kit/look.h"

#include <QFileDialog>

namespace steelyard {
namespace {

QString askGameFile(QWidget* parent, const QString& folder) {
    return askDataFile(parent, Tr::tr("One of the game's files"), folder);
}

} // namespace

QString askDataFile(QWidget* parent, const QString& title, const QString& folder) {
    return QFileDialog::getOpenFileName(parent, title, folder,
                                        Tr::tr("Game data") + " (" + importablePatterns().join(u' ') + ");;" +
                                            Tr::tr("All files") + " (*)");
}

void promptImport(QWidget* parent, Workspace& workspace, QString path) {
    if (path.isEmpty())
        path = askDataFile(parent, Tr::tr("Import"), QFileInfo(workspace.document().location()).path());
    if (!path.isEmpty())
        ImportDialog(workspace, path, parent).exec();
}

void promptImportFolder(QWidget* parent, Workspace& workspace) {
    const QString folder = QFileDialog::getExistingDirectory(parent, Tr::tr("Choose a folder"),
                                                             QFileInfo(workspace.document().location()).path());
    if (!folder.isEmpty())
        promptImport(parent, workspace, folder);
}

void proposeProfileFrom(QWidget* parent, Workspace& workspace, const QString& given) {
    const QString path =
        given.isEmpty() ? askGameFile(parent, QFileInfo(workspace.document().location()).path()) : given;
    if (path.isEmpty())
        return;
    const Result<SourceFiles> file = readSource(path);
    const QString name = idFromName(QFileInfo(path).completeBaseName());
    const RecordId id = unusedId(*workspace.snapshot().table(tables::exports), name.isEmpty() ? "profile" : name);
    const auto add = [&](const Snapshot& now) {
        const Result<Data> fields = file ? proposeProfile(now, *file, workspace.document().location()) : file.error();
        return fields ? addRecord(now, tables::exports, id, *fields) : fields.error();
    };
    if (workspace.apply(Tr::tr("Add %1").arg(Path{tables::exports, id}.text()), add))
        emit workspace.revealRequested({tables::exports, id});
}

void promptReadBack(QWidget* parent, Workspace& workspace, const RecordId& id, ReadBackFrom source) {
    const Result<Profile> profile = readProfile(workspace.snapshot(), id);
    if (!workspace.report(profile ? Result<void>() : profile.error()))
        return;
    const QString folder = folderOf(*profile, workspace.document().location());
    const QString path = source == ReadBackFrom::Folder
                             ? QFileDialog::getExistingDirectory(parent, Tr::tr("Choose a folder"), folder)
                             : askGameFile(parent, folder);
    std::optional<FilesRead> done;
    const auto read = [&](const Snapshot& now) -> Result<Snapshot> {
        Evaluator evaluator;
        const Result<FilesRead> files = readProfileFiles(evaluator, now, id, path, workspace.document().location());
        return files ? Result(done.emplace(*files).result.after) : files.error();
    };
    if (path.isEmpty() || !workspace.apply(Tr::tr("Import %1").arg(QFileInfo(path).fileName()), read))
        return;
    workspace.report(rememberAll(workspace.document().location(), done->memories));
    emit workspace.noticed(done->result.summary());
    if (!done->result.notes.isEmpty())
        showFailure(parent, done->result.summary() + "\n\n" + done->result.notes.mid(0, 12).join(u'\n'));
}

} // namespace steelyard
