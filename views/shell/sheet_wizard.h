#pragma once

#include "model/setup/first_fight.h"
#include "model/setup/sheet_game.h"
#include "model/simulation/background.h"

#include <QDialog>

class QLabel;
class QListWidget;
class QPushButton;
class QStackedWidget;

namespace steelyard {

class RoleLists;
class RuleSentences;

/// Makes a project from a spreadsheet: asks what its tables and columns are, and then how an attack is worked out.
/// Nothing is stored until it is accepted.
class SheetWizard final : public QDialog {
    Q_OBJECT

public:
    SheetWizard(const QString& path, QString location, QWidget* parent = nullptr);

    const QString& location() const { return m_location; }
    /// What to show first in the new project.
    const Path& firstPlace() const { return m_firstPlace; }

private:
    void read(const QString& path);
    void plan();
    void takeOutcome(const ImportOutcome& outcome);
    void showPage(int page);
    void takeRecipe(const AttackRecipe& recipe);
    void showExample(const Snapshot& game);
    void goOn();
    void create();
    void say(const QString& text, bool isRefusal = false);
    bool asksForRule() const;

    QString m_location;
    Path m_firstPlace;
    std::shared_ptr<const SourceFiles> m_source;
    std::optional<ImportOutcome> m_outcome;
    AttackRecipe m_recipe;
    QLabel* m_heading;
    QLabel* m_advice;
    QStackedWidget* m_pages;
    RoleLists* m_roles;
    RuleSentences* m_sentences;
    QLabel* m_example;
    QListWidget* m_steps;
    QListWidget* m_notes;
    QLabel* m_summary;
    QPushButton* m_back;
    QPushButton* m_next;
    Background m_background;
    LiveTask m_task{m_background};
};

} // namespace steelyard
