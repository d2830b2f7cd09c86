#include "views/fights/attack_rule_bench.h"

#include "model/fights/study/recipe_choices.h"
#include "model/game/character_fields.h"
#include "model/project/value_text.h"
#include "views/kit/flow_layout.h"
#include "views/kit/form_parts.h"
#include "views/kit/record_look.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>
#include <QPushButton>
#include <QScrollArea>

namespace steelyard {
namespace {

void addWords(QLayout* line, const QString& text) {
    QLabel* label = plainLabel(text);
    label->setMinimumHeight(QComboBox().sizeHint().height());
    line->addWidget(label);
}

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
      m_sentences(new QScrollArea),
      m_write(new QPushButton),
      m_give(new QPushButton) {
    m_sentences->setWidgetResizable(true);
    m_sentences->setFrameShape(QFrame::NoFrame);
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
    showSentences();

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

QComboBox* AttackRuleBench::optionEditor(const std::vector<Option>& options, int current,
                                         const std::function<void(int)>& choose) {
    auto* combo = new QComboBox;
    for (const Option& option : options)
        combo->addItem(option.label, option.value);
    combo->setCurrentIndex(combo->findData(current));
    ignoreWheelUnlessFocused(combo);
    connect(combo, &QComboBox::activated, this, [combo, choose] { choose(combo->currentData().toInt()); });
    return combo;
}

QWidget* AttackRuleBench::partEditor(RulePart part) {
    const std::vector<Option> parts = ruleParts();
    const Option& named = *std::ranges::find(parts, static_cast<int>(part), &Option::value);
    const std::vector<Option> choices = choicesFor(snapshot(), part);
    const QString formula = m_recipe[part];
    const auto known = std::ranges::find(choices, formula, &Option::id);
    const QString shown = known == choices.end() ? formula : known->label;
    QWidget* editor = nullptr;
    QLineEdit* line = nullptr;
    const auto take = [this, part, choices](const QString& text) {
        const auto chosen = std::ranges::find(choices, text, &Option::label);
        AttackRecipe changed = m_recipe;
        const Data number = parseTyped({.type = FieldType::Number}, text);
        const QString typed = number.isNumber() && text.contains(u',') ? valueText(number) : text;
        changed.parts[part] = chosen == choices.end() ? typed : chosen->id;
        if (changed[part] != m_recipe[part])
            change(changed);
    };
    if (choices.empty()) {
        editor = line = new QLineEdit;
    } else {
        auto* combo = new QComboBox;
        combo->setEditable(true);
        combo->setCompleter(nullptr);
        combo->setInsertPolicy(QComboBox::NoInsert);
        for (const Option& choice : choices)
            combo->addItem(choice.label);
        combo->setCurrentIndex(combo->findText(shown));
        combo->view()->setMinimumWidth(combo->view()->sizeHintForColumn(0) + 24);
        ignoreWheelUnlessFocused(combo);
        connect(combo, &QComboBox::textActivated, this, take);
        editor = combo;
        line = combo->lineEdit();
    }
    line->setText(shown);
    line->setCursorPosition(0);
    line->setPlaceholderText(part == RulePart::Accuracy ? Tr::tr("always") : Tr::tr("none"));
    connect(line, &QLineEdit::editingFinished, this, [line, take] {
        if (line->isModified())
            take(line->text());
    });
    editor->setObjectName("part " + named.id);
    editor->setAccessibleName(named.label);
    editor->setToolTip(plainToolTip(named.label + (formula.isEmpty() ? QString() : ": " + formula)));
    editor->setFixedWidth(
        std::clamp(fontMetrics().horizontalAdvance(shown.isEmpty() ? line->placeholderText() : shown) +
                       (choices.empty() ? 20 : 44),
                   48, 440));
    return editor;
}

void AttackRuleBench::showSentences() {
    using enum RulePart;
    QStringList shown{QString::number(static_cast<int>(m_recipe.shape)),
                      QString::number(static_cast<int>(m_recipe.rounding))};
    for (const Option& part : ruleParts()) {
        shown << m_recipe[static_cast<RulePart>(part.value)];
        for (const Option& choice : choicesFor(snapshot(), static_cast<RulePart>(part.value)))
            shown << choice.id + choice.label;
    }
    if (std::exchange(m_shown, shown) == shown)
        return;

    auto* page = new QWidget;
    auto* column = tightLayout<QVBoxLayout>(page);
    QFormLayout* form = addForm(column);
    column->addStretch();
    const auto addSentence = [&](const QString& label, const std::vector<SentenceWord>& words) {
        auto* holder = new QWidget;
        auto* line = new FlowLayout(holder);
        line->setContentsMargins({});
        for (const SentenceWord& word : words) {
            if (const auto* part = std::get_if<RulePart>(&word))
                line->addWidget(partEditor(*part));
            else
                addWords(line, std::get<QString>(word));
        }
        form->addRow(label, holder);
        return line;
    };
    QComboBox* shape = optionEditor(damageShapes(), static_cast<int>(m_recipe.shape), [this](int value) {
        AttackRecipe changed = m_recipe;
        changed.shape = static_cast<DamageShape>(value);
        for (const RulePart part : {Power, Level}) {
            if (changed[part].isEmpty())
                changed.parts[part] = guessedRecipe(snapshot())[part];
        }
        change(changed);
    });
    shape->setObjectName("shape");
    shape->setAccessibleName(Tr::tr("Preset"));
    shape->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    form->addRow(Tr::tr("Preset"), shape);
    addSentence(Tr::tr("Damage"), sentenceOf(m_recipe.shape));
    std::vector<SentenceWord> special{Special};
    if (!m_recipe[Special].isEmpty())
        special.insert(special.end(),
                       {Tr::tr("then", "the other stats follow"), SpecialAttack, Tr::tr("against"), SpecialDefence});
    addSentence(Tr::tr("Other stats when"), special);
    addSentence(Tr::tr("Chance to hit"), {Accuracy, Tr::tr("less evasion of"), Evasion});
    addSentence(Tr::tr("Critical chance"),
                m_recipe[CritChance].isEmpty()
                    ? std::vector<SentenceWord>{CritChance}
                    : std::vector<SentenceWord>{CritChance, Tr::tr("for damage ×"), CritTimes});
    addSentence(Tr::tr("Spread"), {SpreadLow, Tr::tr("% to"), SpreadHigh, QString("%")});
    addSentence(Tr::tr("Also multiplied by"), {Factor});
    QComboBox* rounding = optionEditor(damageRoundings(), static_cast<int>(m_recipe.rounding), [this](int value) {
        AttackRecipe changed = m_recipe;
        changed.rounding = static_cast<DamageRounding>(value);
        change(changed);
    });
    rounding->setAccessibleName(Tr::tr("Rounded"));
    FlowLayout* last = addSentence(Tr::tr("Rounded"), {});
    last->addWidget(rounding);
    addWords(last, Tr::tr("and at least"));
    last->addWidget(partEditor(Least));

    const QWidget* focused = m_sentences->widget() ? m_sentences->widget()->focusWidget() : nullptr;
    const QString focusedName = focused && focused->hasFocus() ? focused->objectName() : QString();
    // The change may have come from one of the old page's editors.
    if (QWidget* old = m_sentences->takeWidget()) {
        old->hide();
        old->setParent(this);
        old->deleteLater();
    }
    m_sentences->setWidget(page);
    if (auto* same = focusedName.isEmpty() ? nullptr : page->findChild<QWidget*>(focusedName))
        same->setFocus();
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
