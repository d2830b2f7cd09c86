#include "app/window/main_window.h"
#include "app/window/project_files.h"
#include "app/window/project_versions.h"
#include "app/window/project_view.h"
#include "model/base/tr.h"
#include "model/links/kit_link.h"
#include "model/links/link_refresh.h"
#include "model/project/builtin_ids.h"
#include "views/exchange/export_dialog.h"
#include "views/exchange/file_prompts.h"
#include "views/kit/look.h"
#include "views/kit/prompts.h"
#include "views/records/find_dialog.h"
#include "views/records/go_to_dialog.h"
#include "views/shell/help_window.h"

#include <QAction>
#include <QApplication>
#include <QMenuBar>
#include <QMessageBox>
#include <QToolBar>

namespace steelyard {
namespace {

QString helpPageFor(const TableId& table) {
    const std::vector<std::pair<QString, std::vector<TableId>>> pages{
        {"overview", {TableId()}},
        {"items", {tables::items, tables::containers, tables::upgrades, tables::itemKinds, tables::rarities}},
        {"characters",
         {tables::characters, tables::classes, tables::perks, tables::inventories, tables::slotKinds, tables::bodies,
          tables::stats}},
        {"abilities",
         {tables::abilities, tables::statuses, tables::layers, tables::damageTypes, tables::formulas,
          tables::variables}},
        {"fights", {tables::fights, tables::tierLists}},
        {"levelling", {tables::journeys, tables::tracks, tables::areas}},
        {"money", {tables::currencies, tables::purchases, tables::recipes}},
        {"drops", {tables::loot, tables::affixes, tables::randomGear}},
        {"charts", {tables::charts, tables::sliders}},
        {"tuning", {tables::goals, tables::tunings, tables::searches}},
        {"observed", {tables::observations}},
        {"export", {tables::exports}}};
    const auto found =
        std::ranges::find_if(pages, [&](const auto& page) { return std::ranges::count(page.second, table) > 0; });
    return "guide/" + (found == pages.end() ? "tables" : found->first) + ".md";
}

/// Each such choice makes the menus anew, so the ticks need no group.
void tickIf(QAction* action, bool isChosen) {
    action->setCheckable(true);
    action->setChecked(isChosen);
}

} // namespace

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
    addCommand(file, "fromSheet", Tr::tr("Start from my spreadsheet…"), {}, [this] { startFromSpreadsheet({}); });
    addCommand(file, "fromGame", Tr::tr("Open my %1 game…").arg(kitNames()), {}, [this] { openGameFolder({}); });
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
        addCommand(file, "restoreBackup", Tr::tr("Restore a backup…"), {},
                   [this] { promptRestore(this, *m_workspace); });
        addCommand(file, "merge", Tr::tr("Merge another copy…"), {}, [this] { promptMerge(this, *m_workspace); });
        file->addSeparator();
        QAction* importing = addCommand(file, "import", Tr::tr("Import…"), {Qt::CTRL | Qt::Key_I},
                                        [this] { promptImport(this, *m_workspace); });
        addCommand(file, "importFolder", Tr::tr("Import a folder…"), {},
                   [this] { promptImportFolder(this, *m_workspace); });
        addCommand(file, "refresh", Tr::tr("Refresh from the game's files"), {Qt::Key_F5},
                   [this] { emit m_workspace->refreshRequested(linkedProfiles(m_workspace->snapshot())); });
        QAction* exporting = addCommand(file, "export", Tr::tr("Export"), {Qt::CTRL | Qt::Key_E}, [this] {
            if (const std::vector<RecordId> profiles = activeProfiles(m_workspace->snapshot()); profiles.empty())
                exportPlainly(Exported::Tables);
            else
                emit m_workspace->exportRequested(profiles);
        });
        exporting->setToolTip(Tr::tr("Run every export profile. With none, choose tables to write."));
        addCommand(file, "exportTables", Tr::tr("Export whole tables…"), {},
                   [this] { exportPlainly(Exported::Tables); });
        addCommand(file, "exportRules", Tr::tr("Export the rules as code…"), {},
                   [this] { exportPlainly(Exported::Rules); });
        addCommand(file, "proposeProfile", Tr::tr("New export profile from a game's file…"), {},
                   [this] { proposeProfileFrom(this, *m_workspace, {}); });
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
    addCommand(edit, "find", Tr::tr("Find and replace…"), QKeySequence::Find,
               [this] { showFindDialog(m_view, *m_workspace); });
    addCommand(edit, "goTo", Tr::tr("Go to anything…"), {Qt::CTRL | Qt::Key_K},
               [this] { promptGoTo(this, *m_workspace); });
    edit->addSeparator();
    edit->addActions(m_view->recordActions());
    addCommand(edit, "table", Tr::tr("New table…"), {}, [this] { promptNewTable(this, *m_workspace); });
    addCommand(edit, "chart", Tr::tr("New chart…"), {}, [this] { emit m_workspace->chartRequested({}); });
    addCommand(edit, "newGoal", Tr::tr("New goal…"), {}, [this] { emit m_workspace->goalRequested({}); });
    QAction* first = m_toolBar->actions().front();
    m_toolBar->insertActions(first, {m_undo, m_redo});
    m_toolBar->insertSeparator(first);
    updateUndoActions();
}

void MainWindow::createViewMenu() {
    QMenu* view = menuBar()->addMenu(Tr::tr("&View"));
    if (m_view) {
        addCommand(view, "overview", Tr::tr("Overview"), {Qt::Key_F6}, [this] { m_view->showOverview(); });
        addCommand(view, "problem", Tr::tr("Problems"), {Qt::Key_F8},
                   [this] { m_view->toggle(ProjectView::Panel::Problems); });
        addCommand(view, "history", Tr::tr("History"), {Qt::CTRL | Qt::Key_H},
                   [this] { m_view->toggle(ProjectView::Panel::History); });
        addCommand(view, "changes", Tr::tr("Changes since the baseline"), {Qt::Key_F7},
                   [this] { m_view->toggle(ProjectView::Panel::Changes); });
        addCommand(view, "checklist", Tr::tr("Checklist"), {},
                   [this] { m_view->toggle(ProjectView::Panel::Checklist); });
        view->addSeparator();
        addCommand(view, "up", Tr::tr("More room for the tabs"), {Qt::ALT | Qt::Key_PageUp},
                   [this] { m_view->moveTabs(1); });
        addCommand(view, "down", Tr::tr("More room for the table"), {Qt::ALT | Qt::Key_PageDown},
                   [this] { m_view->moveTabs(-1); });
        addCommand(view, "resetLayout", Tr::tr("Reset the layout"), {}, [this] { m_view->resetLayout(); });
        view->addSeparator();
    }
    QMenu* themes = view->addMenu(Tr::tr("Colours"));
    for (const auto& [theme, name, text] : {std::tuple(Theme::System, "systemTheme", Tr::tr("As the system")),
                                            std::tuple(Theme::Light, "lightTheme", Tr::tr("Light")),
                                            std::tuple(Theme::Dark, "darkTheme", Tr::tr("Dark"))})
        tickIf(addCommand(themes, name, text, {}, [this, theme] { switchTheme(theme); }), theme == chosenTheme());
    // Each language is named in itself, so that it can be found from the other.
    QMenu* languages = view->addMenu("Language / Язык");
    for (const auto& [language, name] :
         {std::pair(Language::English, "English"), std::pair(Language::Russian, "Русский")}) {
        tickIf(addCommand(languages, name, name, {}, [this, language] { switchLanguage(language); }),
               language == chosenLanguage());
    }
}

void MainWindow::createHelpMenu() {
    QMenu* help = menuBar()->addMenu(Tr::tr("&Help"));
    addCommand(help, "manual", Tr::tr("Manual"), {Qt::Key_F1}, [this] {
        showHelp(this, m_workspace ? helpPageFor(m_workspace->selection().table) : "guide/spreadsheet.md");
    });
    addCommand(help, "tutorial", Tr::tr("Tutorial"), {}, [this] { showHelp(this, "tutorial.md"); });
    addCommand(help, "glossary", Tr::tr("Glossary"), {}, [this] { showHelp(this, "glossary.md"); });
    addCommand(help, "startTour", Tr::tr("Take the tour"), {}, [this] { startTour(); })->setEnabled(m_view != nullptr);
    help->addSeparator();
    addCommand(help, "about", Tr::tr("About Steelyard"), {}, [this] {
        QMessageBox::about(this, Tr::tr("About Steelyard"),
                           "Steelyard " + QApplication::applicationVersion() + "\n\n" +
                               Tr::tr("Steelyard edits a game's content, simulates it, and exports it."));
    });
}

} // namespace steelyard
