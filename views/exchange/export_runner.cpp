#include "views/exchange/export_runner.h"

#include "model/base/tr.h"
#include "model/links/profile_run.h"
#include "model/project/builtin_ids.h"
#include "views/exchange/diff_view.h"
#include "views/kit/form_dialog.h"
#include "views/kit/look.h"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QDir>
#include <QFormLayout>
#include <QLabel>
#include <QMessageBox>
#include <QSettings>

namespace steelyard {
namespace {

QString firstLines(const QStringList& lines) {
    constexpr qsizetype mostShown = 8;
    return lines.mid(0, mostShown).join(u'\n') +
           (lines.size() > mostShown ? u'\n' + Tr::tr("… and %1 more").arg(lines.size() - mostShown) : QString());
}

/// The changes that others have made, and that the export would overwrite.
QStringList losses(const PreparedExport& prepared) {
    return prepared.conflicts + prepared.overwritten;
}

} // namespace

ExportRunner::ExportRunner(Workspace& workspace)
    : NoticeBar("exported"), m_workspace(workspace), m_asked(workspace.background()), m_live(workspace.background()) {
    connect(&workspace, &Workspace::edited, this, &ExportRunner::runLiveProfiles);
    connect(&workspace, &Workspace::exportRequested, this, &ExportRunner::run);
}

void ExportRunner::prepare(LiveTask& task, const std::vector<RecordId>& profiles, const Finish& finish) {
    task.start([&task, profiles, finish, evaluators = m_workspace.evaluators(), snapshot = m_workspace.snapshot(),
                location = m_workspace.document().location()](const Execution& execution,
                                                              const LiveTask::Deliver& deliver) {
        Evaluator evaluator = evaluators(execution, Effort::Settled);
        const auto folderFor = [&location](const Profile& profile) { return folderOf(profile, location); };
        const Result<PreparedExport> prepared = prepareProfiles(evaluator, snapshot, profiles, folderFor, location);
        deliver([&task, finish, result = prepared ? Result(Export{*prepared, diffsOf(*prepared)}) : prepared.error()] {
            if (!task.isOvertaken())
                finish(result);
        });
    });
}

void ExportRunner::run(const std::vector<RecordId>& profiles) {
    // A dialog must not open while the task is handing over its result.
    prepare(m_asked, profiles, [this](const Result<Export>& result) {
        QTimer::singleShot(0, this, [this, result] { finishAsked(result); });
    });
}

void ExportRunner::finishAsked(const Result<Export>& result) {
    if (!result)
        m_workspace.report(Failure{result.error().text() + u'\n' + Tr::tr("No file was changed.")});
    if (!result || ((needsApproval(*result) || !losses(result->prepared).isEmpty()) && !askApproval(*result)))
        return;
    const Result<QStringList> warnings = write(*result);
    if (!m_workspace.report(warnings ? Result<void>() : warnings.error()))
        return;
    const QString left = result->prepared.fileChanges.isEmpty()
                             ? QString()
                             : u' ' + Tr::tr("Changes made in the files are left as they are.");
    if (result->diffs.empty())
        hide();
    else
        offer(Tr::tr("Exported.") + u' ' + summaryOf(result->diffs) + left, seriesColour(2), Tr::tr("Show the changes"),
              [this, diffs = result->diffs, edits = result->prepared.edits] { showDiffs(diffs, edits); });
    if (warnings->isEmpty())
        return;
    QMessageBox box(QMessageBox::Warning, Tr::tr("Exported, with warnings"), firstLines(*warnings), QMessageBox::Ok,
                    window());
    box.setTextFormat(Qt::PlainText);
    box.setDetailedText(firstLines(*warnings) == warnings->join(u'\n') ? QString() : warnings->join(u'\n'));
    box.exec();
}

void ExportRunner::runLiveProfiles() {
    hide();
    std::vector<RecordId> profiles = activeProfiles(m_workspace.snapshot());
    std::erase_if(profiles, [this](const RecordId& id) {
        return !m_workspace.snapshot().value({tables::exports, id, FieldId("live")}).isTrue();
    });
    if (profiles.empty())
        return;
    prepare(m_live, profiles, [this](const Result<Export>& result) {
        Result<QStringList> written = Failure{Tr::tr("press Ctrl+E once, to agree to where the files go")};
        if (!result)
            written = result.error();
        else if (!losses(result->prepared).isEmpty())
            written = Failure{losses(result->prepared).front()};
        else if (!needsApproval(*result))
            written = write(*result);
        if (!written)
            emit m_workspace.noticed(Tr::tr("Not exported: %1").arg(written.error().text()));
    });
}

QString ExportRunner::approvalKey() const {
    return "export/" + m_workspace.settingsKey() + "/approved";
}

bool ExportRunner::needsApproval(const Export& result) const {
    // A new file is taken on trust beside others of its kind.
    const auto kindOf = [](const QFileInfo& file) { return file.path() + "/*." + file.suffix(); };
    QSet<QString> approved;
    for (const QString& path : QSettings().value(approvalKey()).toStringList())
        approved << path << kindOf(QFileInfo(path));
    return std::ranges::any_of(result.diffs, [&](const FileDiff& it) {
        return !approved.contains(it.kind == FileDiff::Kind::New ? kindOf(QFileInfo(it.path)) : it.path);
    });
}

bool ExportRunner::askApproval(const Export& result) {
    const QStringList conflicts = losses(result.prepared);
    FormDialog dialog(window(), Tr::tr("Export for the game"),
                      conflicts.isEmpty() ? Tr::tr("Write them") : Tr::tr("Overwrite them"));
    dialog.resize(900, 480);
    QLabel* advice = hintLabel(
        conflicts.isEmpty()
            ? Tr::tr("The export makes these changes. You are asked only once for each place. To choose another, "
                     "change the profile's folder.")
            : Tr::tr("The export would overwrite these changes in the files. To keep them, cancel, and use Refresh "
                     "(F5) or the profile's Read back.") +
                  "\n\n" + firstLines(conflicts));
    if (!conflicts.isEmpty())
        setTextColour(advice, errorColour());
    dialog.form()->addRow(advice);
    if (!result.prepared.warnings.isEmpty()) {
        QLabel* warnings = hintLabel(firstLines(result.prepared.warnings));
        setTextColour(warnings, warningColour());
        dialog.form()->addRow(warnings);
    }
    auto* view = new DiffView;
    view->showDiffs(result.diffs, {}, result.prepared.edits);
    dialog.form()->addRow(view);
    return dialog.run({});
}

Result<QStringList> ExportRunner::write(const Export& result) {
    const PreparedExport& prepared = result.prepared;
    Result<QStringList> warnings = writeExport(prepared, m_workspace.document().location(), OnConflict::Overwrite);
    if (!warnings)
        return warnings;
    // A file that had nothing to change has not been shown, and is agreed to only beside one that has.
    QStringList approved = QSettings().value(approvalKey()).toStringList();
    QSet<QString> shown;
    for (const FileDiff& diff : result.diffs)
        shown << QFileInfo(diff.path).path() + u'/' + QFileInfo(diff.path).suffix();
    for (const FileContent& file : prepared.files) {
        if (shown.contains(QFileInfo(file.path).path() + u'/' + QFileInfo(file.path).suffix()))
            approved << file.path;
    }
    approved.removeDuplicates();
    QSettings().setValue(approvalKey(), approved);
    const QString first = prepared.files.empty() ? QString() : QFileInfo(prepared.files.front().path).path();
    emit m_workspace.noticed(
        (result.diffs.empty() ? Tr::tr("There is nothing to write to %1") : Tr::tr("Exported to %1"))
            .arg(QDir::toNativeSeparators(first)));
    return prepared.warnings + *warnings;
}

void ExportRunner::showDiffs(const std::vector<FileDiff>& diffs, const QStringList& edits) {
    QDialog dialog(window());
    dialog.setWindowTitle(Tr::tr("What the export changed"));
    dialog.resize(900, 480);
    auto* view = new DiffView;
    view->showDiffs(diffs, {}, edits);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(view);
    column->addWidget(buttons);
    dialog.exec();
}

} // namespace steelyard
