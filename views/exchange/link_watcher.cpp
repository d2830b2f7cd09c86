#include "views/exchange/link_watcher.h"

#include "model/base/tr.h"
#include "model/import/source_files.h"
#include "model/links/kit_link.h"
#include "model/project/builtin_ids.h"
#include "views/kit/form_dialog.h"
#include "views/kit/look.h"

#include <QComboBox>
#include <QDir>
#include <QFormLayout>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTableWidget>

namespace steelyard {
namespace {

/// The linked files, and the folders in which a new or missing one would appear.
QStringList pathsToWatch(const Snapshot& snapshot, const std::vector<RecordId>& ids, const QString& location) {
    QStringList paths;
    for (const RecordId& id : ids) {
        const Result<Profile> profile = readProfile(snapshot, id);
        if (profile && kitOf(*profile))
            paths += kitPaths(*profile, folderOf(*profile, location));
        for (const ProfilePart& part : profile ? profile->parts : std::vector<ProfilePart>()) {
            const QDir folder = folderOf(*profile, location);
            const bool spansFiles = part.file.startsWith(u"*.");
            const Result<QStringList> names = spansFiles ? filesInside(folder.path()) : QStringList{part.file};
            for (const QString& name : names ? names->filter(part.file.mid(1)) : QStringList()) {
                const QFileInfo file(folder.filePath(name));
                paths << file.filePath() << (spansFiles || !file.exists() ? file.path() : file.filePath());
            }
        }
    }
    paths.removeDuplicates();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

/// For each conflict, by its text, the side that the designer takes. Nothing if they cancel.
std::optional<QHash<QString, LinkSide>> askSides(QWidget* parent, const std::vector<FileChange>& conflicts) {
    FormDialog dialog(parent, Tr::tr("Changed on both sides"), Tr::tr("Refresh"));
    dialog.resize(820, 400);
    dialog.form()->addRow(
        hintLabel(Tr::tr("These were changed both here and in the game's files. Tick the value to keep. "
                         "The project's is written at the next export.")));
    auto* table = new QTableWidget(static_cast<int>(conflicts.size()), 4);
    table->setObjectName("conflicts");
    table->setAccessibleName(dialog.windowTitle());
    table->setHorizontalHeaderLabels(
        {Tr::tr("What"), Tr::tr("Where"), Tr::tr("In the file"), Tr::tr("In the project")});
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->verticalHeader()->hide();
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    constexpr int fileColumn = 2;
    constexpr int projectColumn = 3;
    for (int row = 0; row < table->rowCount(); ++row) {
        const FileChange& conflict = conflicts[row];
        int column = 0;
        for (const QString& text : {conflict.path.text(), conflict.place, conflict.inFile, conflict.inProject}) {
            table->setItem(row, column, new QTableWidgetItem(text));
            table->item(row, column++)->setToolTip(plainToolTip(text));
        }
        table->item(row, fileColumn)->setCheckState(Qt::Checked);
        table->item(row, projectColumn)->setCheckState(Qt::Unchecked);
    }
    QObject::connect(table, &QTableWidget::itemChanged, table, [table](const QTableWidgetItem* item) {
        table->item(item->row(), fileColumn + projectColumn - item->column())
            ->setCheckState(item->checkState() == Qt::Checked ? Qt::Unchecked : Qt::Checked);
    });
    QObject::connect(table->horizontalHeader(), &QHeaderView::sectionClicked, table, [table](int column) {
        for (int row = 0; row < table->rowCount() && column >= fileColumn; ++row)
            table->item(row, column)->setCheckState(Qt::Checked);
    });
    dialog.form()->addRow(table);
    dialog.form()->addRow(hintLabel(Tr::tr("Click a heading to take that side for all.")));
    if (!dialog.run({}))
        return std::nullopt;
    QHash<QString, LinkSide> sides;
    for (int row = 0; row < table->rowCount(); ++row)
        sides.insert(conflicts[row].text(),
                     table->item(row, fileColumn)->checkState() == Qt::Checked ? LinkSide::File : LinkSide::Project);
    return sides;
}

} // namespace

LinkWatcher::LinkWatcher(Workspace& workspace)
    : NoticeBar("changed"), m_workspace(workspace), m_task(workspace.background()) {
    // A program may save a file in several steps.
    m_pause.setSingleShot(true);
    m_pause.setInterval(400);
    connect(&m_pause, &QTimer::timeout, this, &LinkWatcher::look);
    connect(&m_files, &QFileSystemWatcher::fileChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&m_files, &QFileSystemWatcher::directoryChanged, &m_pause, qOverload<>(&QTimer::start));
    connect(&workspace, &Workspace::edited, this, [this](const ChangeSet& changes) {
        if (isVisible() || std::ranges::count(changes, tables::exports, &RecordChange::table) > 0)
            look();
    });
    connect(&workspace, &Workspace::refreshRequested, this, &LinkWatcher::refresh);
    look();
}

void LinkWatcher::look() {
    const std::vector<RecordId> ids = linkedProfiles(m_workspace.snapshot());
    if (ids.empty())
        return present(Refreshed(), {});
    m_task.start(
        [this, ids, evaluators = m_workspace.evaluators(), snapshot = m_workspace.snapshot(),
         location = m_workspace.document().location()](const Execution& execution, const LiveTask::Deliver& deliver) {
            Evaluator evaluator = evaluators(execution, Effort::Settled);
            deliver([this, paths = pathsToWatch(snapshot, ids, location),
                     trial = refreshLinks(evaluator, snapshot, ids, location, {.keepsFaults = true})] {
                if (!m_task.isOvertaken())
                    present(trial, paths);
            });
        });
}

void LinkWatcher::present(const Result<Refreshed>& trial, const QStringList& paths) {
    // A file that was replaced is no longer watched, so all are named again.
    if (const QStringList watched = m_files.files() + m_files.directories(); !watched.isEmpty())
        m_files.removePaths(watched);
    if (!paths.isEmpty())
        m_files.addPaths(paths);
    if (trial && trial->taken.empty() && trial->conflicts.empty())
        return hide();
    QString text = trial ? QString() : trial.error().text().section(u'\n', 0, 0);
    if (trial) {
        const std::size_t count = trial->taken.size() + trial->conflicts.size();
        const FileChange& first = trial->conflicts.empty() ? trial->taken.front() : trial->conflicts.front();
        text = Tr::tr("The game's files have changed.") + u' ' + first.text() +
               (count > 1 ? u' ' + Tr::tr("… and %1 more").arg(count - 1) : ".");
    }
    offer(text, warningColour(), Tr::tr("Refresh"), [this] { refresh(linkedProfiles(m_workspace.snapshot())); });
}

void LinkWatcher::refresh(const std::vector<RecordId>& profiles) {
    if (profiles.empty()) {
        emit m_workspace.noticed(Tr::tr("No file is linked yet. Import one, and leave it linked."));
        return;
    }
    const QString& location = m_workspace.document().location();
    QHash<QString, LinkSide> sides;
    RefreshRequest request{[&sides](const FileChange& it) {
        return sides.contains(it.text()) ? std::optional(sides[it.text()]) : std::nullopt;
    }};
    Evaluator trials;
    if (const Result<Refreshed> strict = refreshLinks(trials, m_workspace.snapshot(), profiles, location);
        !strict && refreshLinks(trials, m_workspace.snapshot(), profiles, location, {.keepsFaults = true})) {
        FormDialog dialog(window(), Tr::tr("Refresh"), Tr::tr("Keep bad cells, flagged"));
        dialog.form()->addRow(hintLabel(strict.error().text()));
        if (!dialog.run({}))
            return;
        request.keepsFaults = true;
    }
    std::optional<Refreshed> done;
    const auto takeIn = [&](const Snapshot& now) -> Result<Snapshot> {
        Evaluator evaluator;
        const Result<Refreshed> result = refreshLinks(evaluator, now, profiles, location, request);
        if (!result)
            return result.error();
        return done.emplace(*result).conflicts.empty() ? done->after : now;
    };
    while (m_workspace.apply(Tr::tr("Refresh from the game's files"), takeIn)) {
        if (done->conflicts.empty()) {
            m_workspace.report(rememberAll(location, done->memories));
            emit m_workspace.noticed((QStringList{done->summary()} + done->notes).join(u' '));
            break;
        }
        const std::optional<QHash<QString, LinkSide>> chosen = askSides(window(), done->conflicts);
        if (!chosen)
            break;
        sides.insert(*chosen);
    }
    look();
}

} // namespace steelyard
