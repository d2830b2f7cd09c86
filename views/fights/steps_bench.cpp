#include "views/fights/steps_bench.h"

#include "model/game/character_fields.h"
#include "model/project/name_advice.h"
#include "model/project/value_text.h"
#include "views/editors/formula_edit.h"
#include "views/kit/form_parts.h"
#include "views/kit/record_combo.h"
#include "views/kit/record_look.h"

#include <QBoxLayout>
#include <QLabel>
#include <QLineEdit>
#include <QTextBlock>

namespace steelyard {
namespace {

FormulaSite siteOfRule(const Snapshot& snapshot, const Path& rule) {
    return {rule, snapshot.table(tables::formulas)->schema().field(fields::text)};
}

} // namespace

StepsBench::StepsBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("Steps"), {tables::abilities, tables::formulas}),
      m_castLine(new QWidget),
      m_attacker(new RecordCombo),
      m_ability(new RecordCombo),
      m_defender(new RecordCombo),
      m_arguments(new QLineEdit),
      m_edit(new FormulaEdit(
          [this](const QString& owner) { return namesAfter(snapshot(), siteOfRule(snapshot(), m_rule), owner); },
          true)),
      m_margin(new QWidget),
      m_trial(workspace.background()) {
    auto* cast = tightLayout<QHBoxLayout>(m_castLine);
    const auto addChoice = [&](RecordCombo* combo, const char* name, const QString& label, RecordId TrialCast::* role) {
        combo->setObjectName(name);
        combo->setAccessibleName(label);
        cast->addWidget(plainLabel(label));
        cast->addWidget(combo, 1);
        connect(combo, &QComboBox::activated, this, [this, combo, role] {
            m_cast.*role = RecordId(combo->currentId());
            tryOut();
        });
    };
    addChoice(m_attacker, "attacker", Tr::tr("Attacker"), &TrialCast::attacker);
    addChoice(m_ability, "ability", Tr::tr("Ability"), &TrialCast::ability);
    addChoice(m_defender, "defender", Tr::tr("Defender"), &TrialCast::defender);
    m_arguments->setAccessibleName(Tr::tr("Values to try"));
    m_edit->setObjectName("steps");
    m_edit->setAccessibleName(Tr::tr("Formula"));
    m_edit->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    m_edit->setMinimumHeight(m_edit->heightForLines(2));
    m_edit->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    m_margin->setObjectName("stepValues");
    m_margin->installEventFilter(this);
    auto* body = new QHBoxLayout;
    body->addWidget(m_edit, 7);
    body->addWidget(m_margin, 3);
    auto* column = new QVBoxLayout;
    column->addWidget(m_castLine);
    column->addWidget(m_arguments);
    column->addLayout(body, 1);
    setContent(
        column,
        Tr::tr("One step a line. Ctrl+Enter stores it. A step with dice shows its mean over all rolls, misses too."));
    followPreviews();

    connect(m_arguments, &QLineEdit::textEdited, this, &StepsBench::tryOut);
    connect(m_edit, &FormulaEdit::finished, this, &StepsBench::commit);
    connect(m_edit, &QPlainTextEdit::updateRequest, this, &StepsBench::placeValues);
    // The highlighter sets this off too, with the text unchanged.
    connect(m_edit, &QPlainTextEdit::textChanged, this, [this, last = QString()]() mutable {
        if (std::exchange(last, m_edit->toPlainText()) != m_edit->toPlainText() && m_edit->hasFocus())
            tryOut();
    });
}

bool StepsBench::edits(const Path& place) const {
    return place.table == tables::formulas && place.field == fields::text;
}

void StepsBench::refresh() {
    const bool isAbility = record().table == tables::abilities;
    const Path rule{tables::formulas,
                    isAbility ? RecordId(snapshot().value(record() / &AbilityFields::rule).text()) : record().record,
                    fields::text};
    const bool isOther = std::exchange(m_rule, rule) != rule;
    const bool exists = snapshot().record(rule.table, rule.record) != nullptr;
    if (isAbility || isOther)
        m_cast.ability = isAbility ? record().record : RecordId();
    m_cast = usualCast(snapshot(), rule.record, m_cast);
    for (const auto& [combo, table, id] : {std::tuple(m_attacker, tables::characters, m_cast.attacker),
                                           std::tuple(m_ability, tables::abilities, m_cast.ability),
                                           std::tuple(m_defender, tables::characters, m_cast.defender)}) {
        combo->offer(snapshot(), table);
        combo->setCurrentId(id.text());
    }
    m_castLine->setVisible(!m_cast.attacker.isEmpty() && exists);
    const QStringList parameters = parametersOf(snapshot(), siteOfRule(snapshot(), rule));
    m_arguments->setVisible(!parameters.isEmpty());
    m_arguments->setPlaceholderText(Tr::tr("Try it with: %1").arg(parameters.join(", ")));
    m_edit->setReadOnly(!exists);
    m_edit->setPlaceholderText(exists ? QString()
                                      : Tr::tr("This ability has no attack rule. The tab Attack rule gives it one."));
    const QString text = valueText(m_workspace.shown().value(rule));
    if (isOther || (!m_edit->document()->isModified() && m_edit->toPlainText() != text))
        m_edit->setPlainText(text);
    tryOut();
}

Result<Data> StepsBench::typed() const {
    if (!m_edit->document()->isModified())
        return m_workspace.shown().value(m_rule);
    return parseTypedAt(snapshot(), m_rule, *siteOfRule(snapshot(), m_rule).def, m_edit->toPlainText());
}

void StepsBench::tryOut() {
    const Result<Data> value = typed();
    const QString text = value ? valueText(*value) : QString();
    const std::vector<Failure> errors =
        text.isEmpty() ? std::vector<Failure>() : formulaErrors(snapshot(), siteOfRule(snapshot(), m_rule), text);
    m_edit->underline(!errors.empty() && text == m_edit->toPlainText() ? std::optional(errors.front().span)
                                                                       : std::nullopt);
    if (!value || !errors.empty())
        say(value ? errors.front().textWithinField() : value.error().cause, true);
    else
        advise();
    if (text.isEmpty()) {
        m_trial.cancel();
        return showSteps({});
    }
    m_trial.start([this, evaluators = m_workspace.evaluators(), shown = m_workspace.shown(), rule = m_rule, text,
                   cast = m_cast,
                   arguments = m_arguments->text()](const Execution& execution, const LiveTask::Deliver& deliver) {
        Evaluator evaluator = evaluators(execution, Effort::Glance);
        deliver([this, steps = trySteps(evaluator, shown, rule, text, cast, arguments)] {
            if (!m_trial.isOvertaken())
                showSteps(steps);
        });
    });
    // The charts follow what is typed. That brings another refresh, which finds the preview in place.
    if (m_edit->document()->isModified() && errors.empty() && m_workspace.shown().value(m_rule) != *value)
        m_workspace.preview(m_rule, *value);
}

void StepsBench::showSteps(const std::vector<StepTrial>& steps) {
    for (const auto& value : std::exchange(m_values, {}))
        delete value.second;
    for (const StepTrial& step : steps) {
        QLabel* label = plainLabel({}, m_margin);
        label->setObjectName("step " + step.name);
        label->setAccessibleDescription(m_workspace.inWords(step.text));
        label->setToolTip(plainToolTip(label->accessibleDescription()));
        if (step.isFault)
            setTextColour(label, errorColour());
        if (&step == &steps.back() && !step.isFault)
            setBold(label);
        m_values.emplace_back(step.line, label);
    }
    placeValues();
}

void StepsBench::placeValues() {
    for (const auto& [line, label] : m_values) {
        const QTextBlock block = m_edit->document()->findBlockByNumber(line);
        const QRect place = block.isValid() ? m_edit->cursorRect(QTextCursor(block)) : QRect();
        label->setText(
            label->fontMetrics().elidedText(label->accessibleDescription(), Qt::ElideRight, m_margin->width()));
        label->setGeometry(0, place.top() + m_edit->frameWidth(), m_margin->width(),
                           std::max(place.height(), label->sizeHint().height()));
        label->setVisible(block.isValid() && m_margin->rect().contains(label->geometry()));
    }
}

bool StepsBench::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize)
        placeValues();
    return false;
}

void StepsBench::commit() {
    const Result<Data> value = typed();
    if (!m_edit->document()->isModified() || !value)
        return;
    m_edit->document()->setModified(false);
    attempt(Tr::tr("Change %1").arg(recordTitle(snapshot(), m_rule.recordPath())),
            [&](const Snapshot& now) { return setValue(now, m_rule, *value); });
    m_workspace.endPreview();
}

} // namespace steelyard
