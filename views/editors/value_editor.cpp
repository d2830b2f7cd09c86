#include "views/editors/value_editor.h"

#include "model/base/tr.h"
#include "model/game/labels.h"
#include "model/project/cell_formula.h"
#include "model/project/value_text.h"
#include "views/editors/condition_editor.h"
#include "views/editors/form_structure.h"
#include "views/editors/formula_editor.h"
#include "views/editors/picture_editors.h"
#include "views/kit/display_text.h"
#include "views/kit/look.h"
#include "views/kit/record_combo.h"

#include <QApplication>
#include <QBoxLayout>
#include <QCheckBox>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPlainTextEdit>

namespace steelyard {
namespace {

void showOwnership(QWidget* control, bool isOwn) {
    setTextColour(control, isOwn ? QApplication::palette().color(QPalette::Text) : mutedColour());
}

/// Numbers too: a spin box would round what it shows, and could not hold a faulty value.
class LineEditor final : public ValueEditor {
public:
    LineEditor(const Workspace& workspace, Path site, FieldDef def, QWidget* parent)
        : ValueEditor(parent), m_workspace(workspace), m_site(std::move(site)), m_def(std::move(def)) {
        hold(m_line);
        m_line->setMaxLength(std::numeric_limits<int>::max());
        m_line->setMinimumWidth(40);
        connect(m_line, &QLineEdit::textEdited, this, [this] {
            showOwnership(m_line, true);
            emit typing(value());
        });
        connect(m_line, &QLineEdit::editingFinished, this, &LineEditor::finishTyping);
    }

    void showValue(const Data& value, bool isOwn) override {
        m_shown = valueText(value);
        if (value.isList() &&
            std::ranges::none_of(value.list(), [](const Data& it) { return valueText(it).contains(u','); })) {
            QStringList entries;
            for (const Data& entry : value.list())
                entries << valueText(entry);
            m_shown = entries.join(", ");
        }
        if (!isModified() && m_line->text() != m_shown)
            revert();
        showOwnership(m_line, isOwn);
    }
    /// A formula that cannot be read is kept as text, which is flagged.
    Data value() const override {
        const Result<Data> typed = parseTypedAt(m_workspace.snapshot(), m_site, m_def, m_line->text());
        return typed ? *typed : parseTyped(m_def, m_line->text());
    }
    bool isModified() const override { return m_line->isModified(); }
    void beginEditing() override { m_line->selectAll(); }

private:
    void revert() override {
        m_line->setText(m_shown);
        m_line->setCursorPosition(0);
    }
    void markUnmodified() override { m_line->setModified(false); }

    const Workspace& m_workspace;
    Path m_site;
    FieldDef m_def;
    QString m_shown;
    QLineEdit* m_line = new QLineEdit;
};

class ParagraphEditor final : public ValueEditor {
public:
    explicit ParagraphEditor(QWidget* parent) : ValueEditor(parent) {
        hold(m_text);
        m_text->setTabChangesFocus(true);
        m_text->setFixedHeight(fontMetrics().lineSpacing() * 5 + 12);
    }

    void showValue(const Data& value, bool isOwn) override {
        m_shown = valueText(value);
        if (!isModified() && m_text->toPlainText() != m_shown)
            revert();
        showOwnership(m_text, isOwn);
    }
    Data value() const override {
        // Not toPlainText(), which would turn no-break spaces into plain ones.
        const QString text = m_text->document()
                                 ->toRawText()
                                 .replace(QChar::ParagraphSeparator, u'\n')
                                 .replace(QChar::LineSeparator, u'\n');
        return text.isEmpty() ? Data() : text;
    }
    bool isModified() const override { return m_text->document()->isModified(); }

private:
    void revert() override { m_text->setPlainText(m_shown); }
    void markUnmodified() override { m_text->document()->setModified(false); }
    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() == QEvent::FocusOut && static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason)
            finishTyping();
        return ValueEditor::eventFilter(watched, event);
    }

    QString m_shown;
    QPlainTextEdit* m_text = new QPlainTextEdit;
};

class CheckEditor final : public ValueEditor {
public:
    explicit CheckEditor(QWidget* parent) : ValueEditor(parent) {
        hold(m_box);
        connect(m_box, &QCheckBox::clicked, this, [this] { emit committed(value()); });
    }

    void showValue(const Data& value, bool /*isOwn*/) override { m_box->setChecked(value.isTrue()); }
    Data value() const override { return m_box->isChecked(); }

private:
    QCheckBox* m_box = new QCheckBox;
};

/// A choice or a reference. An id that is not on offer is shown as it is, not replaced.
class PickEditor final : public ValueEditor {
public:
    PickEditor(const Workspace& workspace, FieldDef def, QWidget* parent)
        : ValueEditor(parent), m_workspace(workspace), m_def(std::move(def)) {
        hold(m_combo);
        if (m_def.type == FieldType::Choice)
            m_combo->offer(m_def.options, m_def.defaultValue.isEmpty() ? Tr::tr("none") : QString());
        connect(m_combo, &QComboBox::activated, this, [this] {
            emit committed(value());
            emit finished();
        });
    }

    void showValue(const Data& value, bool isOwn) override {
        if (m_def.type == FieldType::Reference)
            m_combo->offer(m_workspace.snapshot(), m_def.table, m_def.id.isEmpty() ? QString() : Tr::tr("none"));
        else if (!m_def.fieldsOf.isEmpty())
            m_combo->offer(numberFields(m_workspace.snapshot(), m_def.fieldsOf),
                           m_def.id.isEmpty() ? QString() : Tr::tr("none"));
        else if (m_def.namesTable)
            m_combo->offer(tableOptions(m_workspace.snapshot()), Tr::tr("none"));
        m_combo->setCurrentId(valueText(value));
        showOwnership(m_combo, isOwn || m_def.type == FieldType::Choice);
    }
    Data value() const override { return m_combo->currentId().isEmpty() ? Data() : m_combo->currentId(); }
    void beginEditing() override { QTimer::singleShot(0, m_combo, &QComboBox::showPopup); }

private:
    const Workspace& m_workspace;
    FieldDef m_def;
    RecordCombo* m_combo = new RecordCombo;
};

} // namespace

void ValueEditor::hold(QWidget* control) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addWidget(control);
    setFocusProxy(control);
    control->installEventFilter(this);
}

void ValueEditor::finishTyping() {
    if (isModified()) {
        const Data typed = value();
        markUnmodified();
        emit committed(typed);
    }
    emit finished();
}

bool ValueEditor::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        // With nothing typed, Undo means the project's history and not the text box's.
        const auto* key = static_cast<QKeyEvent*>(event);
        return !isModified() && (key->matches(QKeySequence::Undo) || key->matches(QKeySequence::Redo));
    }
    const auto* formula = qobject_cast<FormulaEdit*>(watched);
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_Escape &&
        (!formula || !formula->isCompleting())) {
        const bool hadTyped = isModified();
        revert();
        markUnmodified();
        emit abandoned();
        return hadTyped;
    }
    return false;
}

ValueEditor* createValueEditor(Workspace& workspace, const Path& site, const FieldDef& def, EditorHome home,
                               QWidget* parent) {
    ValueEditor* editor = nullptr;
    if (holdsCellFormula(def, workspace.snapshot().value(site)) ||
        (def.type == FieldType::Formula && def.presentation != Presentation::Condition))
        editor = new FormulaEditor(workspace, site, def, home, parent);
    else if (def.presentation == Presentation::Icon && home == EditorHome::Form)
        editor = new IconEditor(parent);
    else if (def.presentation == Presentation::Colour && home == EditorHome::Form)
        editor = new ColourEditor(parent);
    else if (def.presentation == Presentation::Condition)
        editor = new ConditionEditor(workspace, site, def, parent);
    else if (def.type == FieldType::Boolean)
        editor = new CheckEditor(parent);
    else if (def.type == FieldType::Choice || def.type == FieldType::Reference || !def.fieldsOf.isEmpty() ||
             def.namesTable)
        editor = new PickEditor(workspace, def, parent);
    else if (def.multiline)
        editor = new ParagraphEditor(parent);
    else
        editor = new LineEditor(workspace, site, def, parent);
    editor->focusProxy()->setAccessibleName(def.title().isEmpty() ? describePath(workspace.snapshot(), site)
                                                                  : def.title());
    editor->setToolTip(plainToolTip(fieldHelp(def)));
    return editor;
}

} // namespace steelyard
