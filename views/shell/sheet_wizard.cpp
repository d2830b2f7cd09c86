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

/// One attack by the game's only rule, so that its size can be judged against the health that it meets.
QString exampleAttack(const Snapshot& game) {
    const Path rule{tables::formulas, game.table(tables::formulas)->records().back()->id, fields::text};
    const TrialCast cast = usualCast(game, rule.record, {});
    Evaluator evaluator;
    const std::vector<StepTrial> steps = trySteps(evaluator, game, rule, game.value(rule).text(), cast);
    return Tr::tr("For example, %1 with %2 against %3: %4")
        .arg(recordTitle(game, {tables::characters, cast.attacker}),
             recordTitle(game, {tables::abilities, cast.ability}),
             recordTitle(game, {tables::characters, cast.defender}),
             steps.back().isFault ? steps.back().text : Tr::tr("damage %1").arg(steps.back().text));
}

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
      m_notes(new QListWidget),
      m_summary(hintLabel()) {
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
    ruleColumn->addWidget(m_example);
    ruleColumn->addSpacing(8);
    ruleColumn->addWidget(m_sentences, 1);
    m_pages->addWidget(m_roles);
    m_pages->addWidget(rulePage);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_back = buttons->addButton(Tr::tr("Back"), QDialogButtonBox::ActionRole);
    m_next = buttons->addButton(Tr::tr("Next"), QDialogButtonBox::AcceptRole);
    m_next->setObjectName("next");
    // Enter belongs to the rule's boxes.
    for (QAbstractButton* button : buttons->buttons())
        static_cast<QPushButton*>(button)->setAutoDefault(false);
    auto* column = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{m_heading, m_advice, m_pages, m_notes, m_summary, buttons})
        column->addWidget(part, part == m_pages ? 1 : 0);

    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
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
    m_example->setText(exampleAttack(*game));
    say(Tr::tr("The project stays linked to your spreadsheet, which changes only when you press Export."));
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
