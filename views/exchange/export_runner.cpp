#include "views/exchange/export_runner.h"

#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "model/exchange/export.h"
#include "views/dialogs/form_dialog.h"
#include "views/look.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QListWidget>
#include <QMessageBox>
#include <QSettings>

namespace steelyard {

ExportRunner::ExportRunner(Workspace& workspace, QWidget* window)
    : QObject(window),
      m_workspace(workspace),
      m_window(window),
      m_asked(workspace.background()),
      m_live(workspace.background()) {
    connect(&workspace, &Workspace::edited, this, &ExportRunner::runLiveProfiles);
    connect(&workspace, &Workspace::exportRequested, this, &ExportRunner::run);
}

void ExportRunner::prepare(LiveTask& task, const std::vector<RecordId>& profiles, const Finish& finish) {
    task.start(
        [&task, profiles, finish, evaluators = m_workspace.evaluators(), snapshot = m_workspace.snapshot(),
         location = m_workspace.document().location()](const Execution& execution, const LiveTask::Deliver& deliver) {
            Evaluator evaluator = evaluators(execution, Effort::Settled);
            const auto folderFor = [&location](const Profile& profile) { return folderOf(profile, location); };
            deliver([&task, finish, prepared = prepareProfiles(evaluator, snapshot, profiles, folderFor, location)] {
                if (!task.isOvertaken())
                    finish(prepared);
            });
        });
}

void ExportRunner::run(const std::vector<RecordId>& profiles) {
    prepare(m_asked, profiles, [this](const Result<PreparedExport>& prepared) {
        // A dialog must not open while the task is handing over its result.
        QTimer::singleShot(0, this, [this, prepared] {
            if (!prepared)
                m_workspace.report(Failure{prepared.error().message + u'\n' + Tr::tr("No file was changed.")});
            if (!prepared || !askApproval(unapproved(prepared->files)) || !m_workspace.report(write(*prepared)) ||
                prepared->warnings.isEmpty())
                return;
            constexpr qsizetype mostShown = 12;
            QMessageBox box(QMessageBox::Warning, Tr::tr("Exported, with warnings"),
                            prepared->warnings.mid(0, mostShown).join(u'\n'), QMessageBox::Ok, m_window);
            box.setTextFormat(Qt::PlainText);
            box.setDetailedText(prepared->warnings.size() > mostShown ? prepared->warnings.join(u'\n') : QString());
            box.exec();
        });
    });
}

void ExportRunner::runLiveProfiles() {
    std::vector<RecordId> profiles = activeProfiles(m_workspace.snapshot());
    std::erase_if(profiles, [this](const RecordId& id) {
        return !m_workspace.snapshot().value({tables::exports, id, FieldId("live")}).isTrue();
    });
    if (profiles.empty())
        return;
    prepare(m_live, profiles, [this](const Result<PreparedExport>& prepared) {
        const Status status = !prepared ? prepared.error()
                              : unapproved(prepared->files).empty()
                                  ? write(*prepared)
                                  : Failure{Tr::tr("press Ctrl+E once, to agree to where the files go")};
        if (!status)
            emit m_workspace.noticed(Tr::tr("Not exported: %1").arg(status.error().message));
    });
}

QString ExportRunner::approvalKey() const {
    const QByteArray location = QFileInfo(m_workspace.document().location()).absoluteFilePath().toUtf8();
    return "export/" + QCryptographicHash::hash(location, QCryptographicHash::Sha1).toHex() + "/approved";
}

std::vector<FileContent> ExportRunner::unapproved(const std::vector<FileContent>& files) const {
    // A new file is taken on trust beside others of its kind.
    const auto kindOf = [](const QFileInfo& file) { return file.path() + "/*." + file.suffix(); };
    QSet<QString> approved;
    for (const QString& path : QSettings().value(approvalKey()).toStringList())
        approved << path << kindOf(QFileInfo(path));
    std::vector<FileContent> others;
    for (const FileContent& file : files) {
        if (!approved.contains(QFileInfo::exists(file.path) ? file.path : kindOf(QFileInfo(file.path))))
            others.push_back({file.path});
    }
    return others;
}

bool ExportRunner::askApproval(const std::vector<FileContent>& files) {
    if (files.empty())
        return true;
    FormDialog dialog(m_window, Tr::tr("Export for the game"), Tr::tr("Write them"));
    dialog.resize(640, 360);
    dialog.form()->addRow(hintLabel(Tr::tr("The project's export profiles will write these files. You are asked only "
                                           "once for each place. To choose another, change the profile's folder.")));
    auto* list = new QListWidget;
    list->setAccessibleName(Tr::tr("Files"));
    list->setTextElideMode(Qt::ElideMiddle);
    list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const FileContent& file : files) {
        const QString path = QDir::toNativeSeparators(file.path);
        if (QFileInfo::exists(file.path))
            list->insertItem(
                0, new QListWidgetItem(lineIcon("problem", warningColour()), Tr::tr("%1 (exists already)").arg(path)));
        else
            list->addItem(path);
    }
    dialog.form()->addRow(list);
    return dialog.run({});
}

Status ExportRunner::write(const PreparedExport& prepared) {
    if (Status written = writeOutput(prepared.files); !written)
        return written;
    QStringList approved = QSettings().value(approvalKey()).toStringList();
    for (const FileContent& file : prepared.files)
        approved << file.path;
    approved.removeDuplicates();
    QSettings().setValue(approvalKey(), approved);
    const QString first = prepared.files.empty() ? QString() : QFileInfo(prepared.files.front().path).path();
    emit m_workspace.noticed(Tr::tr("Exported to %1").arg(QDir::toNativeSeparators(first)));
    return {};
}

} // namespace steelyard
