#include "views/editors/record_form.h"

#include "model/base/tr.h"
#include "model/game/labels.h"
#include "model/project/cell_formula.h"
#include "views/editors/form_structure.h"
#include "views/kit/display_text.h"
#include "views/kit/form_parts.h"
#include "views/kit/look.h"
#include "views/kit/value_menu.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace steelyard {
RecordForm::RecordForm(Workspace& workspace, Path record, const FieldId& only, Path unfolded, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_record(std::move(record)),
      m_unfolded(std::move(unfolded)),
      m_structure(formStructure(workspace.snapshot(), m_record)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 8, 8, 8);
    if (const Result<Cell> part = workspace.snapshot().cell(m_record)) {
        addFields(column, m_record, part->def.parts);
        addMoreButton(column, m_record, part->def);
        column->addStretch();
        refresh();
        return;
    }
    const Table& table = *workspace.snapshot().table(m_record.table);
    std::vector<FieldDef> defs = table.schema().fields;
    for (const auto& entry : table.find(m_record.record)->fields.map()) {
        if (!table.schema().field(FieldId(entry.first)))
            defs.push_back({.id = FieldId(entry.first), .group = Tr::tr("Unknown fields")});
    }
    if (only.isEmpty()) {
        QLabel* heading = hintLabel(Tr::tr("Id: %1").arg(m_record.record.text()));
        heading->setToolTip(plainToolTip(Tr::tr("In formulas: %1").arg(m_record.text())));
        heading->setTextInteractionFlags(Qt::TextSelectableByMouse);
        column->addWidget(heading);
    } else {
        column->setContentsMargins(0, 0, 2, 0);
        defs = {*table.schema().field(only)};
    }
    addFields(column, m_record, defs);
    if (only.isEmpty())
        addMoreButton(column, m_record, {.parts = defs});
    column->addStretch();
    refresh();
}

void RecordForm::addMoreButton(QBoxLayout* column, const Path& path, const FieldDef& def) {
    if (QToolButton* more = moreButton(path, def)) {
        more->setText(more->accessibleName());
        more->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        column->addWidget(more);
    }
}

bool RecordForm::fits() const {
    return formStructure(m_workspace.snapshot(), m_record) == m_structure;
}

void RecordForm::addFields(QBoxLayout* column, const Path& owner, const std::vector<FieldDef>& defs) {
    std::vector<const FieldDef*> shown;
    QStringList groups{QString()};
    for (const FieldDef& def : defs) {
        if (isShown(m_workspace.snapshot(), owner, def) || owner / def.id == m_unfolded) {
            shown.push_back(&def);
            groups << def.group;
        }
    }
    groups.removeDuplicates();
    for (const QString& group : groups) {
        if (!group.isEmpty()) {
            QLabel* heading = hintLabel(group.toUpper());
            setBold(heading, 0.85);
            column->addSpacing(pageGap);
            column->addWidget(heading);
        }
        QFormLayout* form = addForm(column);
        for (const FieldDef* def : shown) {
            if (def->group == group)
                addField(form, owner / def->id, def->title());
        }
    }
}

void RecordForm::addField(QFormLayout* form, const Path& path, const QString& label) {
    const Result<Cell> cell = m_workspace.snapshot().cell(path);
    if (!cell)
        return;
    // A list that holds something else is shown as its text, so that it can be seen and mended.
    if (cell->def.isComposite() && !cell->value.isText())
        addStructure(form, path, *cell, label);
    else
        addValue(form, path, cell->def, label);
}

/// Beside its label, or under it if it needs the whole width.
void RecordForm::addValue(QFormLayout* form, const Path& path, const FieldDef& def, const QString& label,
                          QWidget* trailing) {
    constexpr int longestBesideLabel = 24;
    const bool isLongFormula = def.type == FieldType::Formula && def.presentation != Presentation::Condition &&
                               m_workspace.snapshot().value(path).text().size() > longestBesideLabel;
    if (def.multiline || isLongFormula || isCellFormula(m_workspace.snapshot().value(path))) {
        form->addRow(formHeading(label, def));
        form->addRow(plainValue(path, def, trailing));
    } else {
        form->addRow(fieldLabel(label, fieldHelp(def)), plainValue(path, def, trailing));
    }
}

QLabel* RecordForm::watchProblem(Row row) {
    row.problem = hintLabel();
    m_rows.push_back(row);
    return row.problem;
}

QWidget* RecordForm::plainValue(const Path& path, const FieldDef& def, QWidget* trailing) {
    auto* box = new QWidget;
    auto* column = tightLayout<QVBoxLayout>(box);
    auto* line = tightLayout<QHBoxLayout>();
    line->setSpacing(2);
    column->addLayout(line);
    Row row{path};
    if (def.type == FieldType::Computed) {
        line->addWidget(row.computed = hintLabel(), 1);
    } else {
        row.editor = createValueEditor(m_workspace, path, def, EditorHome::Form);
        row.editor->setObjectName(path.text());
        line->addWidget(row.editor, 1);
        connect(row.editor, &ValueEditor::typing, this,
                [this, path](const Data& value) { m_workspace.preview(path, value); });
        connect(row.editor, &ValueEditor::abandoned, &m_workspace, &Workspace::endPreview);
        connect(row.editor, &ValueEditor::finished, &m_workspace, &Workspace::endPreview);
        connect(row.editor, &ValueEditor::committed, this, [this, path](const Data& value) {
            if (const std::optional<Data> effect = withEffectKind(m_workspace.snapshot(), path, value))
                m_workspace.setValue(path.parent(), *effect);
            else
                m_workspace.setValue(path, value);
            refresh();
        });
    }
    if (const QString unit = unitAt(m_workspace.snapshot(), path); !unit.isEmpty()) {
        QLabel* label = plainLabel(unit);
        label->setContentsMargins(2, 4, 0, 0);
        setTextColour(label, mutedColour());
        line->addWidget(label, 0, Qt::AlignTop);
    }
    if ((def.presentation == Presentation::Plain || def.presentation == Presentation::Share) &&
        (def.isNumeric() || def.type == FieldType::Formula || def.type == FieldType::Computed)) {
        line->addWidget(valueMenuButton(path, row.editor), 0, Qt::AlignTop);
        offerValueMenu(row.editor ? row.editor->focusProxy() : row.computed, m_workspace, path);
    }
    if (trailing)
        line->addWidget(trailing, 0, Qt::AlignTop);
    column->addWidget(watchProblem(row));
    return box;
}

QWidget* RecordForm::valueMenuButton(const Path& path, QWidget* editor) {
    QToolButton* more = iconButton("more", Tr::tr("Slider, chart or explanation"));
    auto* action = new QAction(more->icon(), more->accessibleName(), more);
    if (editor) {
        // Tab goes from number to number, so the button has a key instead.
        action->setShortcut({Qt::ALT | Qt::Key_Return});
        action->setShortcutContext(Qt::WidgetWithChildrenShortcut);
        action->setToolTip(action->text() + " (" + action->shortcut().toString(QKeySequence::NativeText) + u')');
        editor->addAction(action);
        more->setFocusPolicy(Qt::NoFocus);
    }
    more->setDefaultAction(action);
    connect(action, &QAction::triggered, this, [this, more, path] {
        if (QWidget* typing = QApplication::focusWidget()) {
            typing->clearFocus();
            typing->setFocus();
        }
        auto* menu = new QMenu(window());
        menu->setAttribute(Qt::WA_DeleteOnClose);
        addValueActions(*menu, m_workspace, path);
        menu->popup(more->mapToGlobal(more->rect().bottomLeft()));
    });
    return more;
}

void RecordForm::refresh() {
    for (const Row& row : m_rows)
        refreshRow(row);
}

void RecordForm::refreshRow(const Row& row) {
    const Result<Cell> cell = m_workspace.snapshot().cell(row.path);
    if (cell && row.editor)
        row.editor->showValue(shownValue(m_workspace.snapshot(), row.path, *cell), cell->isOwn);
    if (row.computed) {
        const Result<Answer> answer = Evaluator().valueAt(m_workspace.snapshot(), row.path);
        row.computed->setText(answer ? "= " + numberTextAt(m_workspace.snapshot(), row.path, answer->value)
                                     : answer.error().cause);
        setTextColour(row.computed, answer ? mutedColour() : errorColour());
    }
    const Problem* problem = m_workspace.problemAt(row.path);
    const bool isFormula =
        cell && ((cell->def.type == FieldType::Formula && cell->value.isText()) || isCellFormula(cell->value));
    const bool isHere = problem && problem->place == row.path && !row.computed &&
                        !(isFormula && row.editor && row.editor->showsProblems());
    const bool isUnread = cell && !cell->value.isEmpty() && row.path.keys.isEmpty() && m_workspace.isUnread(row.path);
    row.problem->setVisible(isHere || isUnread);
    if (isUnread && !isHere) {
        row.problem->setText(Tr::tr("No rule reads this."));
        setTextColour(row.problem, mutedColour());
    }
    if (isHere) {
        row.problem->setText(m_workspace.inWords(problem->message));
        setTextColour(row.problem, problem->severity == Severity::Error ? errorColour() : warningColour());
    }
}

QWidget* RecordForm::editorFor(const Path& path) const {
    const auto row =
        std::ranges::find_if(m_rows, [&path](const Row& it) { return it.editor && path.contains(it.path); });
    return row == m_rows.end() ? findChild<QToolButton*>("add " + path.text()) : static_cast<QWidget*>(row->editor);
}

Path RecordForm::focusedPlace() const {
    const auto row = std::ranges::find_if(m_rows, [](const Row& it) { return it.editor && it.editor->hasFocus(); });
    return row == m_rows.end() ? Path() : row->path;
}

} // namespace steelyard
