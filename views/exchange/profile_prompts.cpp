#include "views/exchange/profile_prompts.h"

#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "model/exchange/profile_import.h"
#include "model/exchange/profile_proposal.h"
#include "views/exchange/import_dialog.h"
#include "views/look.h"

#include <QFileDialog>

namespace steelyard {
namespace {

QString askGameFile(QWidget* parent, const QString& folder) {
    return askDataFile(parent, Tr::tr("One of the game's files"), folder);
}

} // namespace

void proposeProfileFrom(QWidget* parent, Workspace& workspace, const QString& given) {
    const QString path =
        given.isEmpty() ? askGameFile(parent, QFileInfo(workspace.document().location()).path()) : given;
    if (path.isEmpty())
        return;
    const Result<SourceFile> file = readSourceFile(path);
    const QString name = idFromName(QFileInfo(path).completeBaseName());
    const RecordId id = unusedId(*workspace.snapshot().table(tables::exports), name.isEmpty() ? "profile" : name);
    const auto add = [&](const Snapshot& now) {
        return file ? addRecord(now, tables::exports, id, proposeProfile(now, *file, workspace.document().location()))
                    : file.error();
    };
    if (workspace.apply(Tr::tr("Add %1").arg(Path{tables::exports, id}.text()), add))
        emit workspace.revealRequested({tables::exports, id});
}

void promptReadBack(QWidget* parent, Workspace& workspace, const RecordId& id, ReadBackFrom source) {
    const Result<Profile> profile = readProfile(workspace.snapshot(), id);
    if (!workspace.report(profile ? Status() : profile.error()))
        return;
    const QString folder = folderOf(*profile, workspace.document().location());
    const QString path = source == ReadBackFrom::Folder
                             ? QFileDialog::getExistingDirectory(parent, Tr::tr("Choose a folder"), folder)
                             : askGameFile(parent, folder);
    std::optional<ReadBack> done;
    const auto read = [&](const Snapshot& now) -> Result<Snapshot> {
        Evaluator evaluator;
        const Result<ReadBack> result = readBack(evaluator, now, *profile, path);
        return result ? Result(done.emplace(*result).after) : result.error();
    };
    if (path.isEmpty() || !workspace.apply(Tr::tr("Import %1").arg(QFileInfo(path).fileName()), read))
        return;
    emit workspace.noticed(done->summary());
    if (!done->notes.isEmpty())
        showFailure(parent, done->summary() + "\n\n" + done->notes.mid(0, 12).join(u'\n'));
}

} // namespace steelyard
