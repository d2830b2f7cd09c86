#include "views/shell/sheet_wizard.h"

#include "model/game/labels.h"
#include "model/inspection/trial.h"
#include "views/fights/rule_sentences.h"
#include "views/kit/form_parts.h"
#include "views/kit/record_look.h"
#include "views/shell/role_lists.h"

#include <QDialogButtonBox>
#include <QDir>
#include <QListWidget>
#include <QPushButton>
#include <QStackedWidget>

namespace steelyard {
namespace {

enum WizardPage { RolesPage, RulePage };

} // namespace

SheetWizard::SheetWizard(const QString& path, QString location, QWidget* parent)
    : QDialog(parent),
      m_location(std::move(location)),
      m_heading(plainLabel()),
      m_advice(hintLabel()),
      m_pages(new QStackedWidget),
      m_roles(new RoleLists),
      m_sentences(new RuleSentences),
      m_example(hintLabel()),
      m_steps(new QListWidget),
      m_notes(new QListWidget),
      m_summary(hintLabel()),
      m_back(new QPushButton(Tr::tr("Back"))),
      m_next(new QPushButton) {
    setWindowTitle(Tr::tr("Start from %1").arg(QFileInfo(path).fileName()));
    resize(1040, 660);
    setBold(m_heading, 1.3);
    m_summary->setObjectName("summary");
    m_example->setObjectName("example");
    setBold(m_example);
    setTextColour(m_example, palette().color(QPalette::Text));
    m_notes->setAccessibleName(Tr::tr("Bad cells and notes"));
    m_notes->hide();
    auto* rulePage = new QWidget;
    auto* ruleColumn = tightLayout<QVBoxLayout>(rulePage);
    ruleColumn->addSpacing(6);
    ruleColumn->addWidget(m_sentences, 1);
    ruleColumn->addWidget(m_example);
    ruleColumn->addWidget(m_steps, 1);
    m_steps->setAccessibleName(Tr::tr("Steps"));
    m_steps->setFlow(QListView::TopToBottom);
    m_steps->setWrapping(true);
    m_steps->setResizeMode(QListView::Adjust);
    m_steps->setSelectionMode(QAbstractItemView::NoSelection);
    m_pages->addWidget(m_roles);
    m_pages->addWidget(rulePage);
    m_next->setObjectName("next");
    auto* cancel = new QPushButton(QDialogButtonBox(QDialogButtonBox::Cancel).button(QDialogButtonBox::Cancel)->text());
    auto* buttons = new QHBoxLayout;
    buttons->addStretch();
    for (QPushButton* button : {m_back, m_next, cancel}) {
        // Enter belongs to the rule's boxes.
        button->setAutoDefault(false);
        buttons->addWidget(button);
    }
    auto* column = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{m_heading, m_advice, m_pages, m_notes, m_summary})
        column->addWidget(part, part == m_pages ? 1 : 0);
    column->addLayout(buttons);

    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(m_next, &QPushButton::clicked, this, &SheetWizard::goOn);
    connect(m_back, &QPushButton::clicked, this, [this] { showPage(RolesPage); });
    connect(m_roles, &RoleLists::changed, this, &SheetWizard::plan);
    connect(m_sentences, &RuleSentences::edited, this, &SheetWizard::takeRecipe, Qt::QueuedConnection);
    connect(m_sentences, &RuleSentences::refused, this, [this](const QString& cause) { say(cause, true); });
    showPage(RolesPage);
    read(path);
}

void SheetWizard::read(const QString& path) {
    say(Tr::tr("Reading…"));
    m_task.start([this, path](const Execution& execution, const LiveTask::Deliver& deliver) {
        Result<SourceFiles> source = readSource(path, {}, execution.stop);
        const auto shared = source ? std::make_shared<const SourceFiles>(std::move(*source)) : nullptr;
        deliver([this, shared, tables = shared ? guessRoles(*shared) : source.error()] {
            if (!tables)
                return say(tables.error().text(), true);
            m_source = shared;
            m_roles->showTables(*tables);
            plan();
        });
    });
}

void SheetWizard::plan() {
    m_outcome.reset();
    m_next->setEnabled(false);
    say(Tr::tr("Reading…"));
    m_task.start([this, source = m_source, tables = m_roles->tables()](const Execution& execution,
                                                                       const LiveTask::Deliver& deliver) {
        deliver([this, outcome = importByRoles(*source, tables, execution)] {
            if (!m_task.isOvertaken())
                takeOutcome(outcome);
        });
    });
}

void SheetWizard::takeOutcome(const ImportOutcome& outcome) {
    constexpr std::size_t mostListed = 200;
    m_outcome = outcome;
    m_notes->clear();
    for (const TableReport& report : outcome.tables) {
        for (const BadCell& cell : std::span(report.faults).first(std::min(report.faults.size(), mostListed)))
            new QListWidgetItem(lineIcon("problem", errorColour()), report.source->describe(cell), m_notes);
    }
    m_notes->addItems(outcome.formulas.notes());
    for (const TableReport& report : outcome.tables)
        m_notes->addItems(report.notes);
    m_notes->setFixedHeight(std::min(m_notes->count(), 3) * m_notes->sizeHintForRow(0) + 22);
    if (outcome.after)
        m_recipe = proposedRecipe(*outcome.after);
    showPage(RolesPage);
}

bool SheetWizard::asksForRule() const {
    return m_outcome && m_outcome->after && canFight(*m_outcome->after);
}

void SheetWizard::showPage(int page) {
    const bool isRoles = page == RolesPage;
    m_pages->setCurrentIndex(page);
    m_heading->setText(isRoles ? Tr::tr("What is in your spreadsheet?") : Tr::tr("How is an attack worked out?"));
    m_advice->setText(isRoles ? Tr::tr("These are guesses. Select a table to see its columns, and change what is "
                                       "wrong. Every column comes in, whatever you choose.")
                              : Tr::tr("Pick the preset that is nearest to your game, and its words from your own "
                                       "columns. You can change the rule at any time."));
    m_notes->setVisible(isRoles && m_notes->count() > 0);
    m_back->setVisible(!isRoles);
    m_next->setText(isRoles && (!m_outcome || asksForRule()) ? Tr::tr("Next") : Tr::tr("Create the project"));
    m_next->setEnabled(m_outcome && m_outcome->after);
    if (!isRoles)
        return takeRecipe(m_recipe);
    if (!m_outcome || !m_outcome->after)
        return say(m_outcome ? m_outcome->after.error().text() : QString(), true);
    const QString formulas = m_outcome->formulas.total() > 0 ? m_outcome->formulas.summary() + u' ' : QString();
    say(formulas + (asksForRule()
                        ? QString()
                        : Tr::tr("For a fight, mark a table as Characters, and one of its columns as Health.")));
}

void SheetWizard::takeRecipe(const AttackRecipe& recipe) {
    const Result<Snapshot> game = withFirstFight(*m_outcome->after, recipe);
    if (!game)
        return say(game.error().text(), true);
    m_recipe = recipe;
    m_sentences->showRecipe(*m_outcome->after, recipe);
    showExample(*game);
    say(Tr::tr("The project stays linked to your spreadsheet, which changes only when you press Export."));
}

/// One attack by the game's only rule, so that the designer can compare it with their own.
void SheetWizard::showExample(const Snapshot& game) {
    const Path rule{tables::formulas, game.table(tables::formulas)->records().back()->id, fields::text};
    const TrialCast cast = usualCast(game, rule.record, {});
    m_example->setText(Tr::tr("For example, %1 with %2 against %3")
                           .arg(recordTitle(game, {tables::characters, cast.attacker}),
                                recordTitle(game, {tables::abilities, cast.ability}),
                                recordTitle(game, {tables::characters, cast.defender})));
    m_steps->clear();
    Evaluator evaluator;
    for (const StepTrial& step : trySteps(evaluator, game, rule, game.value(rule).text(), cast)) {
        auto* item = new QListWidgetItem(step.name + " = " + step.text, m_steps);
        if (step.isFault)
            item->setForeground(errorColour());
    }
}

void SheetWizard::goOn() {
    if (m_pages->currentIndex() == RolesPage && asksForRule())
        showPage(RulePage);
    else
        create();
}

void SheetWizard::create() {
    const Result<Snapshot> game = asksForRule() ? withFirstFight(*m_outcome->after, m_recipe) : m_outcome->after;
    const Result<QString> whyUnlinked =
        game ? createLinkedProject(m_location, *game, *m_source, m_outcome->tables) : game.error();
    if (!whyUnlinked)
        return say(whyUnlinked.error().text(), true);
    if (!whyUnlinked->isEmpty())
        showFailure(this, *whyUnlinked);
    const auto largest =
        std::ranges::max_element(m_outcome->tables, {}, [](const TableReport& it) { return it.ids.size(); });
    m_firstPlace = {game->table(tables::tierLists)->records().empty() && largest != m_outcome->tables.end()
                        ? largest->table
                        : tables::tierLists};
    accept();
}

void SheetWizard::say(const QString& text, bool isRefusal) {
    m_summary->setText(text);
    setTextColour(m_summary, isRefusal ? errorColour() : palette().color(QPalette::Text));
}

} // namespace steelyard
