#include "app/window/main_window.h"

#include "app/window/new_project_dialog.h"
#include "app/window/project_files.h"
#include "app/window/project_versions.h"
#include "app/window/project_view.h"
#include "model/base/tr.h"
#include "model/links/kit_link.h"
#include "model/project/builtin_ids.h"
#include "model/store/format.h"
#include "model/store/location.h"
#include "model/store/text_form.h"
#include "views/balance/observed_dialog.h"
#include "views/exchange/export_dialog.h"
#include "views/exchange/file_prompts.h"
#include "views/kit/drop_target.h"
#include "views/kit/form_dialog.h"
#include "views/kit/look.h"
#include "views/shell/help_window.h"
#include "views/shell/sheet_wizard.h"
#include "views/shell/status_strip.h"
#include "views/shell/welcome_page.h"

#include <QApplication>
#include <QDir>
#include <QFileDialog>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QMenuBar>
#include <QMessageBox>
#include <QScreen>
#include <QSettings>
#include <QStatusBar>
#include <QToolBar>

namespace steelyard {

/// Losing the focus makes an editor store what was typed.
void MainWindow::finishTyping() {
    if (QWidget* focused = QApplication::focusWidget()) {
        focused->clearFocus();
        focused->setFocus();
    }
}

MainWindow::MainWindow() {
    m_translation.use(chosenLanguage());
    useTheme(chosenTheme());
    if (!restoreGeometry(QSettings().value("layout/window").toByteArray()))
        resize(QSize(1500, 900).boundedTo(screen()->availableSize() - QSize(0, 30)));
    setContextMenuPolicy(Qt::NoContextMenu);
    new DropTarget(
        this, [](const QMimeData* mime, const QPoint&) { return !droppedDataFiles(mime).isEmpty(); },
        [this](const QMimeData* mime, const QPoint&) {
            // The program that the file comes from waits until the drop is over.
            QTimer::singleShot(0, this, [this, paths = droppedDataFiles(mime)] { takeDroppedFiles(paths); });
        });
    QCoreApplication::instance()->installEventFilter(this);
    assemble(nullptr);
}

/// On X11 a text box takes Ctrl+E and Ctrl+K for itself, just when a number has been typed.
bool MainWindow::eventFilter(QObject* watched, QEvent* event) {
    const auto* key = event->type() == QEvent::ShortcutOverride ? static_cast<QKeyEvent*>(event) : nullptr;
    return key && watched->isWidgetType() && key->modifiers() == Qt::ControlModifier &&
           (key->key() == Qt::Key_E || key->key() == Qt::Key_K);
}

MainWindow::~MainWindow() {
    dismantle();
}

bool MainWindow::open(const QString& location) {
    const Result<QString> path = isSample(location) ? copySample(location) : location;
    Result<std::unique_ptr<Document>> document = path ? Document::open(*path) : path.error();
    if (!document) {
        const QString restored = offerRecovery(this, location, document.error().text());
        return !restored.isEmpty() && open(restored);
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
    reassemble();
}

void MainWindow::switchTheme(Theme theme) {
    finishTyping();
    rememberTheme(theme);
    useTheme(theme);
    reassemble();
}

/// Makes all views anew, with the same baseline and selection.
void MainWindow::reassemble() {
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
        showFailure(this, document.error().text());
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
    delete findChild<HelpWindow*>();
    delete takeCentralWidget();
    menuBar()->setCornerWidget(nullptr);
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
    createHelpMenu();
    if (m_toolBar)
        placeToolBar();
}

/// Beside the menus it takes no height, but a system's own menu bar has no room for it.
void MainWindow::placeToolBar() {
    if (menuBar()->isNativeMenuBar())
        addToolBar(m_toolBar);
    else
        menuBar()->setCornerWidget(m_toolBar);
    m_toolBar->show();
}

void MainWindow::showWelcome() {
    auto* page = new WelcomePage(recentProjects());
    setCentralWidget(page);
    setWindowTitle("Steelyard");
    // Queued, because opening a project removes the button that asked for it.
    connect(page, &WelcomePage::newRequested, this, &MainWindow::newProject, Qt::QueuedConnection);
    connect(
        page, &WelcomePage::importRequested, this,
        [this] {
            if (const QString path = askDataFile(this, Tr::tr("One of the game's files"), {}); !path.isEmpty())
                takeDroppedFiles({path});
        },
        Qt::QueuedConnection);
    connect(page, &WelcomePage::spreadsheetRequested, this, [this] { startFromSpreadsheet({}); }, Qt::QueuedConnection);
    connect(page, &WelcomePage::gameRequested, this, [this] { openGameFolder({}); }, Qt::QueuedConnection);
    connect(page, &WelcomePage::browseRequested, this, &MainWindow::browse, Qt::QueuedConnection);
    connect(page, &WelcomePage::openRequested, this, &MainWindow::open, Qt::QueuedConnection);
}

void MainWindow::showProject() {
    m_view = new ProjectView(*m_workspace);
    setCentralWidget(m_view);
    m_view->restoreLayout();
    setWindowTitle(QFileInfo(QDir::cleanPath(m_workspace->document().location())).completeBaseName() + " — Steelyard");
    m_toolBar = new QToolBar(Tr::tr("Tools"), this);
    m_toolBar->setMovable(false);
    m_toolBar->setIconSize({16, 16});
    m_toolBar->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    auto* strip = new StatusStrip(*m_workspace);
    statusBar()->addPermanentWidget(strip);
    statusBar()->setSizeGripEnabled(false);
    connect(m_view, &ProjectView::goalsJudged, strip, &StatusStrip::showGoals);
    connect(strip, &StatusStrip::goalsClicked, m_view, &ProjectView::showOverview);
    connect(strip, &StatusStrip::problemsClicked, m_view, [this] { m_view->toggle(ProjectView::Panel::Problems); });
    connect(strip, &StatusStrip::historyClicked, m_view, [this] { m_view->toggle(ProjectView::Panel::History); });
    connect(m_workspace.get(), &Workspace::failed, this,
            [this](const QString& message) { showFailure(this, message); });
    connect(m_workspace.get(), &Workspace::noticed, this, [this](const QString& message) {
        statusBar()->showMessage(m_workspace->inWords(message).simplified(), 15'000);
    });
    connect(m_workspace.get(), &Workspace::edited, this, &MainWindow::updateUndoActions);
    keepBackups(*m_workspace, m_view);
    if (!QSettings().value("tourSeen").toBool())
        startTour();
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
    if (const QString path = promptNewProject(this); !path.isEmpty())
        open(path);
}

void MainWindow::startFromSpreadsheet(QString path) {
    if (path.isEmpty())
        path = QFileDialog::getOpenFileName(this, Tr::tr("Your spreadsheet"), {},
                                            Tr::tr("Spreadsheets") + " (*.xlsx *.xlsm *.csv *.tsv);;" +
                                                Tr::tr("All files") + " (*)");
    if (path.isEmpty())
        return;
    SheetWizard wizard(path, newProjectPath(QFileInfo(path).completeBaseName()), this);
    if (wizard.exec() != QDialog::Accepted || !showNewProject(wizard.location()))
        return;
    // With no fight, the overview has the checklist as its next steps.
    if (m_workspace->snapshot().table(tables::fights)->records().empty())
        return;
    m_view->showBottom(ProjectView::Panel::Checklist);
    m_view->reveal(wizard.firstPlace());
}

void MainWindow::openGameFolder(QString path) {
    if (path.isEmpty())
        path = QFileDialog::getExistingDirectory(this, Tr::tr("Your game's folder"));
    if (path.isEmpty())
        return;
    const std::optional<FoundGame> found = findGame(path);
    if (!found) {
        showFailure(this, noGameCause(path));
        return;
    }
    QGuiApplication::setOverrideCursor(Qt::WaitCursor);
    const Result<OpenedGame> opened = openGame(*found);
    const QString location = opened ? newProjectPath(opened->title()) : QString();
    const Result<void> created = opened ? createGameProject(location, *opened) : opened.error();
    QGuiApplication::restoreOverrideCursor();
    if (created)
        showNewProject(location);
    else
        showFailure(this, created.error().text());
}

/// What it holds is what the designer came for, so the tour must not cover it.
bool MainWindow::showNewProject(const QString& path) {
    QSettings().setValue("tourSeen", true);
    if (!open(path))
        return false;
    statusBar()->showMessage(Tr::tr("Your new project is at %1").arg(QDir::toNativeSeparators(path)), 15'000);
    return true;
}

void MainWindow::startTour() {
    QSettings().setValue("tourSeen", true);
    delete m_view->findChild<Tour*>();
    new Tour(m_view, m_view->tourStops());
}

void MainWindow::browse() {
    if (const QString path = askProjectToOpen(this); !path.isEmpty())
        open(path);
}

void MainWindow::nameBaseline() {
    const std::optional<QString> name = askText(this, Tr::tr("Name a baseline"), Tr::tr("Name"),
                                                QDateTime::currentDateTime().toString("yyyy-MM-dd hh:mm:ss"));
    if (!name)
        return;
    if (m_workspace->document().baseline(*name)) {
        QMessageBox question(QMessageBox::Question, Tr::tr("Name a baseline"),
                             Tr::tr("There is already a baseline \"%1\". Give its name to the project as it is now? "
                                    "The older one stays, with its time added to its name.")
                                 .arg(*name),
                             QMessageBox::Yes | QMessageBox::Cancel, this);
        question.setTextFormat(Qt::PlainText);
        if (question.exec() != QMessageBox::Yes)
            return;
    }
    if (m_workspace->report(m_workspace->document().saveBaseline(*name, TakenName::RenameOld)))
        m_workspace->setBaseline(m_workspace->snapshot(), *name);
}

bool MainWindow::startProjectFor(const QString& file) {
    const Result<QString> path = createBlankProject(QFileInfo(QDir::cleanPath(file)).completeBaseName());
    if (!path)
        showFailure(this, path.error().text());
    return path && showNewProject(*path);
}

void MainWindow::takeDroppedFiles(const QStringList& paths) {
    for (const QString& path : paths) {
        const bool isFolder = QFileInfo(path).isDir();
        if (path.endsWith(projectSuffix, Qt::CaseInsensitive) || (isFolder && QDir(path).exists(manifestName)))
            open(path);
        else if (findGame(path))
            openGameFolder(path);
        else if (!m_workspace && !startProjectFor(path))
            return;
        else if (m_workspace->selection().table == tables::exports && !isFolder)
            proposeProfileFrom(this, *m_workspace, path);
        else if (!isFolder && holdsObservations(m_workspace->snapshot(), m_workspace->selection().recordPath(), path))
            promptObservations(this, *m_workspace, m_workspace->selection().recordPath(), path);
        else
            promptImport(this, *m_workspace, path);
    }
}

void MainWindow::exportPlainly(Exported what) {
    ExportDialog dialog(*m_workspace, what, this);
    if (dialog.exec() != QDialog::Accepted)
        return;
    const QString path =
        dialog.files().size() == 1 ? dialog.files().front().path : QFileInfo(dialog.files().front().path).path();
    statusBar()->showMessage(Tr::tr("Exported to %1").arg(QDir::toNativeSeparators(path)), 15'000);
}

} // namespace steelyard
