#include "app/main_window.h"

#include "app/project_files.h"
#include "app/project_view.h"
#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "model/store/location.h"
#include "views/dialogs/export_dialog.h"
#include "views/dialogs/prompts.h"
#include "views/look.h"
#include "views/panels/status_strip.h"
#include "views/welcome_page.h"
#include "views/dialogs/find_dialog.h"
#include "views/drop_target.h"
#include "views/exchange/export_runner.h"
#include "views/exchange/import_dialog.h"
#include "views/exchange/profile_bench.h"
#include "model/store/format.h"

#include <QActionGroup>
#include <QApplication>
#include <QDir>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace steelyard {
namespace {

/// Losing the focus makes an editor store what was typed.
void finishTyping() {
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
        focused->setFocus();
    }
}

} // namespace

MainWindow::MainWindow() {
    m_translation.use(chosenLanguage());
    if (!restoreGeometry(QSettings().value("layout/window").toByteArray()))
        resize(QSize(1500, 900).boundedTo(screen()->availableSize() - QSize(0, 30)));
    setContextMenuPolicy(Qt::NoContextMenu);
    new DropTarget(
        this, [](const QMimeData* mime, const QPoint&) { return !droppedDataFiles(mime).isEmpty(); },
        [this](const QMimeData* mime, const QPoint&) {
            // The program that the file comes from waits until the drop is over.
            QTimer::singleShot(0, this, [this, paths = droppedDataFiles(mime)] { takeDroppedFiles(paths); });
        });
    assemble(nullptr);
}

MainWindow::~MainWindow() {
    dismantle();
}

bool MainWindow::open(const QString& location) {
    const Result<QString> path = isSample(location) ? copySample(location) : location;
    Result<std::unique_ptr<Document>> document = path ? Document::open(*path) : path.error();
    if (!document) {
        showFailure(this, document.error().message);
        return false;
    }
    rememberProject(*path);
    assemble(std::make_unique<Workspace>(std::move(*document)));
    if (isSample(location))
        statusBar()->showMessage(Tr::tr("This is your own copy: %1").arg(QDir::toNativeSeparators(*path)), 15'000);
    return true;
}

void MainWindow::closeProject() {
    assemble(nullptr);
}

void MainWindow::switchLanguage(Language language) {
    finishTyping();
    rememberLanguage(language);
    m_translation.use(language);
    if (!m_workspace) {
        assemble(nullptr);
        return;
    }
    // The built-in tables are labelled when a project is read, so it is read again.
    const Snapshot baseline = Snapshot().with(diff(Snapshot(), m_workspace->baseline()));
    const QString baselineName = m_workspace->baselineName();
    const Path selection = m_workspace->selection();
    Result<std::unique_ptr<Document>> document = Document::open(m_workspace->document().location());
    if (!document) {
        showFailure(this, document.error().message);
        return;
    }
    auto workspace = std::make_unique<Workspace>(std::move(*document));
    workspace->setBaseline(baseline, baselineName);
    assemble(std::move(workspace));
    m_view->reveal(selection.recordPath());
}

void MainWindow::closeEvent(QCloseEvent* event) {
    finishTyping();
    if (m_view)
        m_view->saveLayout();
    QSettings().setValue("layout/window", saveGeometry());
    QMainWindow::closeEvent(event);
}

/// The views go before the workspace that they refer to.
void MainWindow::dismantle() {
    finishTyping();
    if (m_view)
        m_view->saveLayout();
    m_view = nullptr;
    delete takeCentralWidget();
    delete std::exchange(m_toolBar, nullptr);
    delete statusBar();
    qDeleteAll(menuBar()->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
    m_workspace.reset();
}

void MainWindow::assemble(std::unique_ptr<Workspace> workspace) {
    dismantle();
    m_workspace = std::move(workspace);
    if (m_workspace)
        showProject();
    else
        showWelcome();
    createFileMenu();
    if (m_workspace)
        createEditMenu();
    createViewMenu();
}

void MainWindow::showWelcome() {
    auto* page = new WelcomePage(recentProjects());
    setCentralWidget(page);
    setWindowTitle("Steelyard");
    // Queued, because opening a project removes the button that asked for it.
    connect(page, &WelcomePage::newRequested, this, &MainWindow::newProject, Qt::QueuedConnection);
    connect(page, &WelcomePage::browseRequested, this, &MainWindow::browse, Qt::QueuedConnection);
    connect(page, &WelcomePage::openRequested, this, &MainWindow::open, Qt::QueuedConnection);
}

void MainWindow::showProject() {
    m_view = new ProjectView(*m_workspace);
    setCentralWidget(m_view);
    m_view->restoreLayout();
    m_view->reveal({tables::items});
    setWindowTitle(QFileInfo(QDir::cleanPath(m_workspace->document().location())).completeBaseName() + " — Steelyard");
    m_toolBar = addToolBar(Tr::tr("Tools"));
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({16, 16});
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* strip = new StatusStrip(*m_workspace);
    statusBar()->addPermanentWidget(strip);
    statusBar()->setSizeGripEnabled(false);
    connect(strip, &StatusStrip::problemsClicked, m_view, &ProjectView::toggleProblems);
    connect(strip, &StatusStrip::historyClicked, m_view, &ProjectView::toggleHistory);
    connect(m_workspace.get(), &Workspace::failed, this,
            [this](const QString& message) { showFailure(this, message); });
    connect(m_workspace.get(), &Workspace::noticed, this, [this](const QString& message) { statusBar()->showMessage(message.simplified(), 15'000); });
    connect(m_workspace.get(), &Workspace::edited, this, &MainWindow::updateUndoActions);
    new ExportRunner(*m_workspace, m_view);
}

/// The command runs once the menu has closed, since it may replace the menu.
QAction* MainWindow::addCommand(QMenu* menu, const QString& icon, const QString& text, const QKeySequence& keys,
                                std::function<void()> command) {
    QAction* action = menu->addAction(lineIcon(icon), text);
    action->setObjectName(icon);
    action->setShortcut(keys);
    connect(
        action, &QAction::triggered, this,
        [command = std::move(command)] {
            finishTyping();
            command();
        },
        Qt::QueuedConnection);
    return action;
}

void MainWindow::createFileMenu() {
    QMenu* file = menuBar()->addMenu(Tr::tr("&File"));
    addCommand(file, "new", Tr::tr("New project…"), QKeySequence::New, [this] { newProject(); });
    addCommand(file, "open", Tr::tr("Open…"), QKeySequence::Open, [this] { browse(); });
    QMenu* recent = file->addMenu(Tr::tr("Recent"));
    for (const QString& path : recentProjects())
        addCommand(recent, {}, withoutMnemonic(QDir::toNativeSeparators(path)), {}, [this, path] { open(path); });
    recent->setEnabled(!recent->isEmpty());
    if (m_workspace) {
        file->addSeparator();
        QAction* baseline =
            addCommand(file, "baseline", Tr::tr("Name a baseline…"), QKeySequence::Save, [this] { nameBaseline(); });
        baseline->setToolTip(
            Tr::tr("Every change is already saved. A baseline is a version to compare with or go back to."));
        QAction* restore = addCommand(file, "restore", Tr::tr("Go back to the baseline"), {}, [this] {
            const QString name = m_workspace->baselineName();
            m_workspace->apply(Tr::tr("Go back to %1").arg(name.isEmpty() ? Tr::tr("Baseline") : name),
                               [this](const Snapshot&) { return m_workspace->baseline(); });
        });
        restore->setToolTip(Tr::tr("One step, which Undo takes back."));
        addCommand(file, "saveCopy", Tr::tr("Save a copy…"), QKeySequence::SaveAs, [this] {
            const QString name = QFileInfo(m_workspace->document().location()).completeBaseName();
            if (const QString path = askNewProjectPath(this, Tr::tr("Save a copy"), name); !path.isEmpty())
                m_workspace->report(m_workspace->document().saveCopy(path));
        });
        file->addSeparator();
        QAction* importing = addCommand(file, "import", Tr::tr("Import…"), {Qt::CTRL | Qt::Key_I}, [this] { promptImport(this, *m_workspace); });
        QAction* exporting = addCommand(file, "export", Tr::tr("Export"), {Qt::CTRL | Qt::Key_E}, [this] {
            if (const std::vector<RecordId> profiles = activeProfiles(m_workspace->snapshot()); profiles.empty())
                exportTables();
            else
                emit m_workspace->exportRequested(profiles);
        });
        exporting->setToolTip(Tr::tr("Run every export profile. With none, choose tables to write."));
        addCommand(file, "exportTables", Tr::tr("Export whole tables…"), {}, [this] { exportTables(); });
        addCommand(file, "proposeProfile", Tr::tr("New export profile from a game's file…"), {}, [this] { proposeProfileFrom(this, *m_workspace, {}); });
        file->addSeparator();
        addCommand(file, "closeProject", Tr::tr("Close the project"), QKeySequence::Close, [this] { closeProject(); });
        m_toolBar->addActions({baseline, importing, exporting});
    }
    addCommand(file, "quit", Tr::tr("Quit"), {Qt::CTRL | Qt::Key_Q}, [this] { close(); });
}

void MainWindow::createEditMenu() {
    QMenu* edit = menuBar()->addMenu(Tr::tr("&Edit"));
    const auto travel = [this](Direction direction) {
        return [this, direction] {
            if ((direction == Direction::Undo ? m_undo : m_redo)->isEnabled())
                m_workspace->report(m_workspace->document().travel(direction));
        };
    };
    m_undo = addCommand(edit, "undo", Tr::tr("Undo"), QKeySequence::Undo, travel(Direction::Undo));
    m_redo = addCommand(edit, "redo", Tr::tr("Redo"), {}, travel(Direction::Redo));
    m_redo->setShortcuts({QKeySequence(Qt::CTRL | Qt::Key_Y), QKeySequence(Qt::CTRL | Qt::SHIFT | Qt::Key_Z)});
    edit->addSeparator();
    addCommand(edit, "find", Tr::tr("Find and replace…"), QKeySequence::Find, [this] { showFindDialog(m_view, *m_workspace); });
    addCommand(edit, "goTo", Tr::tr("Go to anything…"), {Qt::CTRL | Qt::Key_K}, [this] { promptGoTo(this, *m_workspace); });
    edit->addSeparator();
    edit->addActions(m_view->recordActions());
    addCommand(edit, "table", Tr::tr("New table…"), {}, [this] { promptNewTable(this, *m_workspace); });
    addCommand(edit, "chart", Tr::tr("New chart…"), {}, [this] { emit m_workspace->chartRequested({}); });
    QAction* first = m_toolBar->actions().front();
    m_toolBar->insertActions(first, {m_undo, m_redo});
    m_toolBar->insertSeparator(first);
    updateUndoActions();
}

void MainWindow::createViewMenu() {
    QMenu* view = menuBar()->addMenu(Tr::tr("&View"));
    if (m_view) {
        addCommand(view, "problem", Tr::tr("Problems"), {Qt::Key_F8}, [this] { m_view->toggleProblems(); });
        addCommand(view, "history", Tr::tr("History"), {Qt::CTRL | Qt::Key_H}, [this] { m_view->toggleHistory(); });
        addCommand(view, "resetLayout", Tr::tr("Reset the layout"), {}, [this] { m_view->resetLayout(); });
        view->addSeparator();
    }
    // Each language is named in itself, so that it can be found from the other.
    QMenu* languages = view->addMenu("Language / Язык");
    auto* group = new QActionGroup(languages);
    for (const auto& entry : {std::pair(Language::English, "English"), std::pair(Language::Russian, "Русский")}) {
        QAction* action =
            addCommand(languages, entry.second, entry.second, {}, [this, entry] { switchLanguage(entry.first); });
        action->setCheckable(true);
        action->setChecked(entry.first == chosenLanguage());
        group->addAction(action);
    }
    addCommand(menuBar()->addMenu(Tr::tr("&Help")), "about", Tr::tr("About Steelyard"), {}, [this] {
        QMessageBox::about(this, Tr::tr("About Steelyard"),
                           "Steelyard " + QApplication::applicationVersion() + "\n\n" +
                               Tr::tr("Steelyard edits a game's content, simulates it, and exports it."));
    });
}

void MainWindow::updateUndoActions() {
    const Result<std::vector<HistoryStep>> steps = m_workspace->document().history();
    if (!steps)
        return;
    const auto next = std::ranges::find(*steps, true, &HistoryStep::undone);
    m_undo->setEnabled(next != steps->begin());
    m_redo->setEnabled(next != steps->end());
    m_undo->setToolTip(plainToolTip(m_undo->isEnabled() ? Tr::tr("Undo: %1").arg(std::prev(next)->label) : QString()));
    m_redo->setToolTip(plainToolTip(m_redo->isEnabled() ? Tr::tr("Redo: %1").arg(next->label) : QString()));
}

void MainWindow::newProject() {
    const QString path = askNewProjectPath(this, Tr::tr("New project"), Tr::tr("My game"));
    if (path.isEmpty())
        return;
    const Result<Snapshot> content = readProject(sampleLocation("starter"));
    if (const Status created = content ? createProject(path, *content) : content.error(); created)
        open(path);
    else
        showFailure(this, created.error().message);
}

void MainWindow::browse() {
    if (const QString path = askProjectToOpen(this); !path.isEmpty())
        open(path);
}

void MainWindow::nameBaseline() {
    const std::optional<QString> name = askText(this, Tr::tr("Name a baseline"), Tr::tr("Name"),
                                                QDateTime::currentDateTime().toString("yyyy-MM-dd hh:mm:ss"));
    if (name && m_workspace->report(m_workspace->document().saveBaseline(*name)))
        m_workspace->setBaseline(m_workspace->snapshot(), *name);
}

void MainWindow::takeDroppedFiles(const QStringList& paths) {
    for (const QString& path : paths) {
        if (path.endsWith(projectSuffix, Qt::CaseInsensitive) || QFileInfo(path).isDir())
            open(path);
        else if (!m_workspace)
            showFailure(this, Tr::tr("Open or create a project first, and then drop the file on it."));
        else if (m_workspace->selection().table == tables::exports)
            proposeProfileFrom(this, *m_workspace, path);
        else
            promptImport(this, *m_workspace, path);
    }
}

void MainWindow::exportTables() {
    ExportDialog dialog(*m_workspace, this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path =
        dialog.files().size() == 1 ? dialog.files().front().path : QFileInfo(dialog.files().front().path).path();
    statusBar()->showMessage(Tr::tr("Exported to %1").arg(QDir::toNativeSeparators(path)), 15'000);
}

} // namespace steelyard
