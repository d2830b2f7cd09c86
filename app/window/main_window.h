#pragma once

#include "app/window/language.h"
#include "app/window/theme.h"
#include "views/kit/workspace.h"

#include <QMainWindow>

namespace steelyard {

enum class Exported;
class ProjectView;

/// The welcome page or one open project, with the menus. It only assembles parts.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow();
    ~MainWindow() override;

    /// A sample opens as a copy. If it fails, it says why and what was open stays open.
    bool open(const QString& location);
    void closeProject();
    void switchLanguage(Language language);
    void switchTheme(Theme theme);
    /// Null on the welcome page.
    Workspace* workspace() const { return m_workspace.get(); }

protected:
    void closeEvent(QCloseEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void dismantle();
    void assemble(std::unique_ptr<Workspace> workspace);
    void reassemble();
    void placeToolBar();
    void showWelcome();
    void showProject();
    void createFileMenu();
    void createEditMenu();
    void createViewMenu();
    void createHelpMenu();
    QAction* addCommand(QMenu* menu, const QString& icon, const QString& text, const QKeySequence& keys,
                        std::function<void()> command);
    void updateUndoActions();
    static void finishTyping();
    void newProject();
    /// With no path, it asks for one.
    void startFromSpreadsheet(QString path);
    /// With no path, it asks for one.
    void openGameFolder(QString path);
    bool showNewProject(const QString& path);
    void startTour();
    void browse();
    void nameBaseline();
    void exportPlainly(Exported what);
    bool startProjectFor(const QString& file);
    void takeDroppedFiles(const QStringList& paths);

    Translation m_translation;
    std::unique_ptr<Workspace> m_workspace;
    ProjectView* m_view = nullptr;
    QToolBar* m_toolBar = nullptr;
    QAction* m_undo = nullptr;
    QAction* m_redo = nullptr;
};

} // namespace steelyard
