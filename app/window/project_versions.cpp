#include "app/window/project_versions.h"

#include "app/window/project_files.h"
#include "model/base/tr.h"
#include "model/store/backups.h"
#include "model/store/location.h"
#include "model/store/merge.h"
#include "views/kit/form_dialog.h"
#include "views/kit/look.h"
#include "views/kit/record_combo.h"

#include <QFileInfo>
#include <QFormLayout>
#include <QLabel>

namespace steelyard {
namespace {

QString projectName(const QString& location) {
    return QFileInfo(location).completeBaseName();
}

RecordCombo* addBackupChoice(FormDialog& dialog, const std::vector<Backup>& backups) {
    std::vector<Option> options;
    options.reserve(backups.size());
    for (const Backup& backup : backups)
        options.push_back({backup.path, backup.time.toString("yyyy-MM-dd hh:mm:ss")});
    auto* choice = new RecordCombo;
    choice->offer(options);
    dialog.form()->addRow(Tr::tr("Backup"), choice);
    return choice;
}

} // namespace

void promptCompare(QWidget* parent, Workspace& workspace) {
    const QString location = askProjectToOpen(parent);
    if (location.isEmpty())
        return;
    if (const Result<Snapshot> other = readProject(location))
        workspace.setBaseline(*other, projectName(location));
    else
        workspace.report(other.error());
}

void promptMerge(QWidget* parent, Workspace& workspace) {
    const QString location = askProjectToOpen(parent);
    if (location.isEmpty())
        return;
    FormDialog dialog(parent, Tr::tr("Merge %1").arg(projectName(location)), Tr::tr("Merge"));
    dialog.form()->addRow(hintLabel(Tr::tr("What each copy has changed since the version that both started from is "
                                           "kept. Where both changed one value, you choose.")));
    std::vector<Option> options;
    const Result<std::vector<BaselineInfo>> named = workspace.document().baselines();
    for (const BaselineInfo& baseline : named ? *named : std::vector<BaselineInfo>())
        options.insert(options.begin(), {baseline.name, baseline.name});
    options.push_back({{}, Tr::tr("A third project, which I will choose")});
    auto* start = new RecordCombo;
    start->offer(options);
    dialog.form()->addRow(Tr::tr("Both started from"), start);
    dialog.run([&]() -> Result<void> {
        const QString third = start->currentId().isEmpty() ? askProjectToOpen(&dialog) : QString();
        if (start->currentId().isEmpty() && third.isEmpty())
            return Failure{};
        const Result<Snapshot> base =
            third.isEmpty() ? workspace.document().baseline(start->currentId()) : readProject(third);
        const Result<Snapshot> theirs = readProject(location);
        if (!base || !theirs)
            return base ? theirs.error() : base.error();
        std::vector<Rename> followed;
        Result<void> merged = workspace.document().apply(
            dialog.windowTitle(), [&](const Snapshot& now) { return mergeProjects(*base, now, *theirs, &followed); });
        if (merged && !followed.empty())
            emit workspace.noticed(followedText(followed));
        return merged;
    });
}

void promptRestore(QWidget* parent, Workspace& workspace) {
    FormDialog dialog(parent, Tr::tr("Restore a backup"), Tr::tr("Restore"));
    const RecordCombo* choice = addBackupChoice(dialog, listBackups(workspace.document().location()));
    dialog.form()->addRow(hintLabel(Tr::tr("One step, which Undo takes back.")));
    dialog.run([&]() -> Result<void> {
        if (choice->currentId().isEmpty())
            return Failure{Tr::tr("there is no backup yet")};
        return workspace.document().apply(Tr::tr("Go back to %1").arg(choice->currentText()),
                                          [&](const Snapshot&) { return readProject(choice->currentId()); });
    });
}

QString offerRecovery(QWidget* parent, const QString& location, const QString& failure) {
    const std::vector<Backup> backups = listBackups(location);
    if (backups.empty()) {
        showFailure(parent, failure);
        return {};
    }
    FormDialog dialog(parent, Tr::tr("The project does not open"), Tr::tr("Open a copy of the backup"));
    QLabel* cause = hintLabel(failure);
    setTextColour(cause, errorColour());
    dialog.form()->addRow(cause);
    const RecordCombo* choice = addBackupChoice(dialog, backups);
    dialog.form()->addRow(hintLabel(Tr::tr("The project itself is left as it is.")));
    const QString copy = freeProjectPath(Tr::tr("%1 restored").arg(projectName(location)), QFileInfo(location).dir());
    const auto restore = [&]() -> Result<void> {
        const Result<std::unique_ptr<ProjectFile>> file = ProjectFile::open(choice->currentId());
        return file ? (*file)->copyTo(copy) : file.error();
    };
    return dialog.run(restore) ? copy : QString();
}

void keepBackups(Workspace& workspace, QObject* parent) {
    auto* task = new LiveTask(workspace.background(), parent);
    const auto backUp = [task, &workspace] {
        task->start([&workspace, location = workspace.document().location()](const Execution&,
                                                                             const LiveTask::Deliver& deliver) {
            const std::vector<Backup> backups = listBackups(location);
            if (!backups.empty() &&
                QFileInfo(backups.front().path).lastModified() > QFileInfo(historyFileOf(location)).lastModified())
                return;
            if (const Result<Backup> made = makeBackup(location); !made)
                deliver([&workspace, cause = made.error().text()] {
                    emit workspace.noticed(Tr::tr("No backup was made: %1").arg(cause));
                });
        });
    };
    auto* timer = new QTimer(task);
    QObject::connect(timer, &QTimer::timeout, task, backUp);
    timer->start(std::chrono::minutes(10));
    backUp();
}

} // namespace steelyard
