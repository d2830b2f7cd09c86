#include "views/fights/rule_sentences.h"

#include "model/base/tr.h"
#include "model/fights/study/recipe_choices.h"
#include "model/project/value_text.h"
#include "views/kit/flow_layout.h"
#include "views/kit/form_parts.h"

#include <QAbstractItemView>
#include <QComboBox>
#include <QLineEdit>

namespace steelyard {
namespace {

void addWords(QLayout* line, const QString& text) {
    QLabel* label = plainLabel(text);
    label->setMinimumHeight(QComboBox().sizeHint().height());
    line->addWidget(label);
}

} // namespace

RuleSentences::RuleSentences(QWidget* parent) : QScrollArea(parent) {
    setWidgetResizable(true);
    setFrameShape(NoFrame);
}

QComboBox* RuleSentences::optionEditor(const std::vector<Option>& options, int current,
                                       const std::function<void(int)>& choose) {
    auto* combo = new QComboBox;
    for (const Option& option : options)
        combo->addItem(option.label, option.value);
    combo->setCurrentIndex(combo->findData(current));
    ignoreWheelUnlessFocused(combo);
    connect(combo, &QComboBox::activated, this, [combo, choose] { choose(combo->currentData().toInt()); });
    return combo;
}

QWidget* RuleSentences::partEditor(RulePart part) {
    const std::vector<Option> parts = ruleParts();
    const Option& named = *std::ranges::find(parts, static_cast<int>(part), &Option::value);
    const std::vector<Option> choices = choicesFor(m_snapshot, part);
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
        const Result<QString> own = chosen == choices.end() ? typedRulePart(m_snapshot, typed) : chosen->id;
        if (!own)
            return emit refused(own.error().text());
        changed.parts[part] = *own;
        if (changed[part] != m_recipe[part])
            emit edited(changed);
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

void RuleSentences::showRecipe(const Snapshot& snapshot, const AttackRecipe& recipe) {
    using enum RulePart;
    m_snapshot = snapshot;
    m_recipe = recipe;
    QStringList shown{QString::number(static_cast<int>(m_recipe.shape)),
                      QString::number(static_cast<int>(m_recipe.rounding))};
    for (const Option& part : ruleParts()) {
        shown << m_recipe[static_cast<RulePart>(part.value)];
        for (const Option& choice : choicesFor(m_snapshot, static_cast<RulePart>(part.value)))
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
                changed.parts[part] = guessedRecipe(m_snapshot)[part];
        }
        emit edited(changed);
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
        emit edited(changed);
    });
    rounding->setAccessibleName(Tr::tr("Rounded"));
    FlowLayout* last = addSentence(Tr::tr("Rounded"), {});
    last->addWidget(rounding);
    addWords(last, Tr::tr("and at least"));
    last->addWidget(partEditor(Least));

    const QWidget* focused = widget() ? widget()->focusWidget() : nullptr;
    const QString focusedName = focused && focused->hasFocus() ? focused->objectName() : QString();
    // The change may have come from one of the old page's editors.
    if (QWidget* old = takeWidget()) {
        old->hide();
        old->setParent(this);
        old->deleteLater();
    }
    setWidget(page);
    if (auto* same = focusedName.isEmpty() ? nullptr : page->findChild<QWidget*>(focusedName))
        same->setFocus();
}

} // namespace steelyard
