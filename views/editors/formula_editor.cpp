#include "views/editors/formula_editor.h"

#include "model/base/tr.h"
#include "model/inspection/trial.h"
#include "model/project/builtin_ids.h"
#include "model/project/cell_formula.h"
#include "model/project/name_advice.h"
#include "model/project/value_text.h"
#include "views/kit/display_text.h"
#include "views/kit/look.h"

#include <QLabel>
#include <QLayout>
#include <QLineEdit>
#include <QRegularExpression>

namespace steelyard {

FormulaEditor::FormulaEditor(Workspace& workspace, Path site, FieldDef def, EditorHome home, QWidget* parent)
    : ValueEditor(parent),
      m_workspace(workspace),
      m_site(std::move(site)),
      m_def(std::move(def)),
      m_home(home),
      m_edit(new FormulaEdit([this](const QString& owner) { return namesAfter(project(), {m_site, &rights()}, owner); },
                             m_def.multiline)),
      m_feedback(hintLabel()),
      m_arguments(new QLineEdit),
      m_trial(workspace.background()) {
    hold(m_edit);
    m_edit->setAccessibleName(Tr::tr("Formula"));
    layout()->addWidget(m_arguments);
    layout()->addWidget(m_feedback);
    m_arguments->hide();
    m_arguments->setAccessibleName(Tr::tr("Values to try"));
    m_feedback->hide();
    m_feedback->setObjectName("feedback");
    if (home == EditorHome::Cell) {
        setAutoFillBackground(true);
        m_feedback->setContentsMargins(4, 0, 4, 2);
    }
    connect(m_edit, &FormulaEdit::finished, this, &FormulaEditor::finishTyping);
    // The highlighter sets this off too, with the text unchanged.
    connect(m_edit->document(), &QTextDocument::contentsChanged, this, [this, last = QString()]() mutable {
        if (std::exchange(last, m_edit->toPlainText()) == m_edit->toPlainText() || signalsBlocked())
            return;
        m_edit->setMuted(false);
        check();
        emit typing(value());
    });
    connect(m_arguments, &QLineEdit::textEdited, this, &FormulaEditor::check);
}

void FormulaEditor::showValue(const Data& value, bool isOwn) {
    m_stored = value;
    m_shown = isCellFormula(value) ? value[cellFormulaKey].text() : valueText(value);
    if (isModified())
        return;
    m_edit->setMuted(!isOwn);
    if (m_edit->toPlainText() == m_shown)
        check();
    else
        revert();
}

void FormulaEditor::revert() {
    {
        const QSignalBlocker quiet(this);
        m_edit->setPlainText(m_shown);
        markUnmodified();
    }
    check();
}

const FieldDef& FormulaEditor::rights() const {
    return holdsCellFormula(m_def, project().value(m_site)) ? cellFormulaSite() : m_def;
}

Result<Data> FormulaEditor::typed() const {
    const QString text = m_edit->toPlainText();
    if (text == m_shown && (m_stored.isText() || isCellFormula(m_stored)) && !parseNumber(text))
        return m_stored;
    FieldDef def = m_def;
    def.type = def.type == FieldType::Computed ? FieldType::Formula : def.type;
    return parseTypedAt(project(), m_site, def, text);
}

/// What cannot be read is kept as it was typed, unless it would then pass for a formula with another meaning.
Data FormulaEditor::value() const {
    if (const Result<Data> value = typed())
        return *value;
    return project().parse(m_edit->toPlainText()) ? m_stored : m_edit->toPlainText();
}

void FormulaEditor::setDraft(const Snapshot& draft, const Path& site) {
    m_draft = draft;
    m_site = site;
    check();
}

void FormulaEditor::setText(const QString& text) {
    m_edit->selectAll();
    m_edit->insertPlainText(text);
}

void FormulaEditor::check() {
    const Result<Data> read = this->typed();
    if (!read) {
        m_trial.cancel();
        return showFeedback(m_workspace.inWords(read.error().cause), true);
    }
    const bool isWords = m_def.type == FieldType::Text || m_def.type == FieldType::Any;
    const Data typed = isCellFormula(*read) || isWords ? (*read)[cellFormulaKey] : *read;
    const FormulaSite site{m_site, isCellFormula(*read) ? &cellFormulaSite() : &m_def};
    const QStringList parameters = m_site.table == tables::formulas ? parametersOf(project(), site) : QStringList();
    m_arguments->setVisible(m_home == EditorHome::Form && !parameters.isEmpty());
    m_arguments->setPlaceholderText(Tr::tr("Try it with: %1").arg(parameters.join(", ")));
    const std::vector<Failure> errors =
        typed.isText() ? formulaErrors(project(), site, typed.text()) : std::vector<Failure>();
    if (!errors.empty() || !typed.isText() || !project().cell(m_site)) {
        m_trial.cancel();
        showFeedback(errors.empty() ? QString() : m_workspace.inWords(errors.front().cause), !errors.empty(),
                     errors.empty() || typed.text() != m_edit->toPlainText() ? std::nullopt
                                                                             : std::optional(errors.front().span));
        return;
    }
    QStringList tried;
    for (const QString& name : parametersOf(project(), site)) {
        const QString given = m_arguments->text().section(u',', tried.size(), tried.size()).trimmed();
        if (typed.text().contains(QRegularExpression(R"((?<![\w.]))" + QRegularExpression::escape(name) + R"((?!\w))",
                                                     QRegularExpression::UseUnicodePropertiesOption)))
            tried << name + " = " + (given.isEmpty() ? "1" : given);
        else
            tried << QString();
    }
    tried.removeAll(QString());
    m_trial.start([this, evaluators = m_workspace.evaluators(), snapshot = project(), path = m_site,
                   text = typed.text(), arguments = m_arguments->text(),
                   tried](const Execution& execution, const LiveTask::Deliver& deliver) {
        for (const Effort effort : {Effort::Glance, Effort::Settled}) {
            Evaluator evaluator = evaluators(execution, effort);
            deliver([this, trial = tryFormula(evaluator, snapshot, path, text, arguments), text, tried] {
                if (!m_trial.isOvertaken())
                    showTrial(trial, text, tried);
            });
            if (!evaluator.hasGlanced())
                return;
        }
    });
}

void FormulaEditor::showTrial(const Trial& trial, const QString& formula, const QStringList& arguments) {
    const QString given = arguments.isEmpty() ? QString() : " (" + arguments.join(", ") + u')';
    const bool isAsTyped = formula == m_edit->toPlainText();
    const QString stored = isAsTyped ? QString() : "\n" + Tr::tr("Stored as: %1").arg(formula.simplified().left(200));
    if (!trial.error)
        showFeedback(trial.text.isEmpty() ? QString() : "= " + trial.text + given + stored, false);
    else if (trial.error->source == formula)
        showFeedback(m_workspace.inWords(trial.error->cause) + given, arguments.isEmpty(),
                     isAsTyped ? std::optional(trial.error->span) : std::nullopt);
    else
        showFeedback(m_workspace.inWords(trial.error->text()) + given, arguments.isEmpty());
}

void FormulaEditor::showFeedback(const QString& text, bool isFaulty, const std::optional<Span>& span) {
    // A draft may read what only the records that are based on it fill in.
    const bool isUnfinished = isFaulty && m_edit->toPlainText() == m_shown &&
                              project().value({m_site.table, m_site.record, fields::draft}).isTrue();
    m_isFaulty = isFaulty;
    m_edit->underline(isFaulty && !isUnfinished ? span : std::nullopt);
    m_feedback->setText(isUnfinished ? Tr::tr("No value in this draft. Point here to see why.") : text);
    m_feedback->setToolTip(plainToolTip(isUnfinished ? text : QString()));
    m_feedback->setVisible(!text.isEmpty());
    setTextColour(m_feedback, isFaulty && !isUnfinished ? errorColour() : mutedColour());
    // Over a cell the editor grows downwards, as no layout manages it.
    if (m_home == EditorHome::Cell)
        resize(width(), std::max(sizeHint().height(), heightForWidth(width())));
}

} // namespace steelyard
