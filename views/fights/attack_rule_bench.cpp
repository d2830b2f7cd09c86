#include "views/fights/attack_rule_bench.h"

#include "model/fights/study/recipe_choices.h"
#include "model/game/character_fields.h"
#include "views/fights/rule_sentences.h"
#include "views/kit/look.h"
#include "views/kit/record_look.h"

#include <QBoxLayout>
#include <QPushButton>

namespace steelyard {
namespace {

/// The rule that other abilities already use, if a preset wrote it.
RecordId presetInUse(const Snapshot& snapshot) {
    for (const RecordPtr& formula : snapshot.table(tables::formulas)->records()) {
        if (const QString text = (*formula)[fields::text].text(); text.contains(u"strike.own_type") && recipeOf(text))
            return formula->id;
    }
    return {};
}

} // namespace

AttackRuleBench::AttackRuleBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("Attack rule"), {tables::abilities, tables::formulas}),
      m_sentences(new RuleSentences),
      m_write(new QPushButton),
      m_give(new QPushButton) {
    connect(m_sentences, &RuleSentences::edited, this, &AttackRuleBench::change);
    connect(m_sentences, &RuleSentences::refused, this, [this](const QString& cause) { say(cause, true); });
    m_write->setObjectName("writeRule");
    m_give->setObjectName("giveRule");
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(m_write);
    buttons->addWidget(m_give);
    buttons->addStretch();
    auto* column = new QVBoxLayout;
    column->addWidget(m_sentences, 1);
    column->addLayout(buttons);
    setContent(column, {});
    connect(m_write, &QPushButton::clicked, this, &AttackRuleBench::writeRule);
    connect(m_give, &QPushButton::clicked, this, &AttackRuleBench::giveRule);
}

bool AttackRuleBench::edits(const Path& place) const {
    return place.table == tables::abilities && place.field == idOf(&AbilityFields::rule);
}

RecordId AttackRuleBench::shownRule() const {
    if (record().table == tables::formulas)
        return record().record;
    const RecordId own(snapshot().value(record() / &AbilityFields::rule).text());
    return snapshot().record(tables::formulas, own) ? own : presetInUse(snapshot());
}

void AttackRuleBench::refresh() {
    const Path rule{tables::formulas, shownRule()};
    const std::optional<AttackRecipe> stored = recipeOf(snapshot().value(rule / fields::text).text());
    const bool isOtherRule = std::exchange(m_rule, rule.record) != rule.record;
    if (stored || isOtherRule || m_isStored)
        m_recipe = stored ? *stored : guessedRecipe(snapshot());
    m_isStored = stored.has_value();
    m_sentences->showRecipe(snapshot(), m_recipe);

    const bool isAbility = record().table == tables::abilities;
    const bool usesIt = !isAbility || (!rule.record.isEmpty() &&
                                       snapshot().value(record() / &AbilityFields::rule).text() == rule.record.text());
    const QString name = recordTitle(snapshot(), rule);
    m_write->setText(withoutMnemonic(isAbility ? Tr::tr("Let %1 attack by this").arg(recordTitle(snapshot(), record()))
                                               : Tr::tr("Replace the formula with this")));
    m_write->setVisible(!m_isStored || !usesIt);
    const std::size_t waiting = abilitiesWithoutRule(snapshot(), m_recipe).size();
    m_give->setText(Tr::tr("Give it to the abilities that do nothing yet: %1").arg(waiting));
    m_give->setVisible(waiting > 0 && (m_isStored || isAbility));
    if (m_isStored)
        say(Tr::tr("This is the formula \"%1\". A change here holds for every ability that uses it. Pick from the "
                   "lists, or type a number or a formula.")
                .arg(name));
    else if (rule.record.isEmpty())
        say(Tr::tr("A proposal from the names of your stats and columns. Nothing changes until you press a button."));
    else
        say(Tr::tr("The formula \"%1\" was written by hand. This is only a proposal, and nothing changes until you "
                   "press a button.")
                .arg(name));
}

void AttackRuleBench::change(const AttackRecipe& recipe) {
    if (const Result<QString> formula = formulaOf(recipe); !formula) {
        say(formula.error().text(), true);
        return;
    }
    m_recipe = recipe;
    if (m_isStored)
        attempt(Tr::tr("Change %1").arg(recordTitle(snapshot(), {tables::formulas, *m_rule})),
                [this](const Snapshot& now) { return withAttackRule(now, *m_rule, m_recipe); });
    else
        QTimer::singleShot(0, this, &AttackRuleBench::refresh);
}

Result<Snapshot> AttackRuleBench::withRuleFor(const Snapshot& now, const std::vector<RecordId>& abilities) const {
    // An ability's formula that was written by hand stays, for whatever else uses it.
    const bool isNew = !m_isStored && record().table == tables::abilities;
    const RecordId rule = isNew ? unusedId(*now.table(tables::formulas), "attack_rule") : *m_rule;
    const Result<Snapshot> written = withAttackRule(now, rule, m_recipe);
    return written ? attackingBy(*written, rule, abilities) : written;
}

void AttackRuleBench::writeRule() {
    const std::vector<RecordId> own =
        record().table == tables::abilities ? std::vector{record().record} : std::vector<RecordId>();
    attempt(Tr::tr("Write an attack rule"), [&](const Snapshot& now) { return withRuleFor(now, own); });
}

void AttackRuleBench::giveRule() {
    attempt(Tr::tr("Write an attack rule"),
            [this](const Snapshot& now) { return withRuleFor(now, abilitiesWithoutRule(now, m_recipe)); });
}

} // namespace steelyard
