#include "views/editors/record_form.h"

#include "model/analysis/labels.h"
#include "model/base/tr.h"
#include "views/dialogs/prompts.h"
#include "views/display_text.h"
#include "views/editors/form_structure.h"
#include "views/look.h"
#include "views/value_menu.h"

#include <QApplication>
#include <QBoxLayout>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace steelyard {
namespace {

template <typename Layout>
Layout* tightLayout(QWidget* owner = nullptr) {
    auto* layout = new Layout(owner);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    return layout;
}

QFormLayout* addForm(QBoxLayout* column) {
    auto* form = tightLayout<QFormLayout>();
    form->setHorizontalSpacing(8);
    form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    column->addLayout(form);
    return form;
}

QLabel* fieldLabel(const QString& text, const QString& help) {
    QLabel* label = plainLabel(text);
    label->setToolTip(plainToolTip(help));
    label->setWordWrap(label->sizeHint().width() > 130);
    label->setMaximumWidth(130);
    return label;
}

QToolButton* addButton(const QString& text) {
    QToolButton* button = iconButton("add", text);
    button->setText(withoutMnemonic(text));
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    return button;
}

} // namespace

RecordForm::RecordForm(Workspace& workspace, Path record, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_record(std::move(record)),
      m_structure(formStructure(workspace.snapshot(), m_record)) {
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(8, 6, 6, 8);
    const Table& table = *workspace.snapshot().table(m_record.table);
    QLabel* heading = hintLabel(m_record.text());
    heading->setTextInteractionFlags(Qt::TextSelectableByMouse);
    column->addWidget(heading);
    std::vector<FieldDef> defs = table.schema().fields;
    for (const auto& entry : table.find(m_record.record)->fields.map()) {
        if (!table.schema().field(FieldId(entry.first)))
            defs.push_back({.id = FieldId(entry.first), .group = Tr::tr("Unknown fields")});
    }
    addFields(column, m_record, defs);
    column->addStretch();
    refresh();
}

bool RecordForm::fits() const {
    return formStructure(m_workspace.snapshot(), m_record) == m_structure;
}

void RecordForm::addFields(QBoxLayout* column, const Path& owner, const std::vector<FieldDef>& defs) {
    std::vector<const FieldDef*> shown;
    QStringList groups{QString()};
    for (const FieldDef& def : defs) {
        if (isShown(m_workspace.snapshot(), owner, def)) {
            shown.push_back(&def);
            groups << def.group;
        }
    }
    groups.removeDuplicates();
    for (const QString& group : groups) {
        if (!group.isEmpty()) {
            QLabel* heading = hintLabel(group.toUpper());
            setBold(heading, 0.85);
            column->addSpacing(8);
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
    const FieldDef& def = cell->def;
    // A list that holds something else is shown as its text, so that it can be seen and mended.
    const bool isStructure = def.isComposite() && !cell->value.isText();
    if (!isStructure && !def.multiline) {
        form->addRow(fieldLabel(label, fieldHelp(def)), plainValue(path, def));
        return;
    }
    QLabel* heading = plainLabel(label);
    heading->setToolTip(plainToolTip(fieldHelp(def)));
    heading->setContentsMargins(0, 4, 0, 0);
    form->addRow(heading);
    if (!isStructure) {
        form->addRow(plainValue(path, def));
        return;
    }
    setBold(heading);
    form->addRow(watchProblem({path}));
    form->addRow(def.type == FieldType::List  ? listValue(path, *cell)
                 : def.type == FieldType::Map ? mapValue(path, *cell)
                                              : subRecordCard(path, def, nullptr));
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
    if (def.isNumeric() || def.type == FieldType::Formula || def.type == FieldType::Computed) {
        QToolButton* more = iconButton("more", Tr::tr("Slider, chart or explanation"));
        more->setFocusPolicy(Qt::NoFocus);
        connect(more, &QToolButton::clicked, this, [this, more, path] {
            if (QWidget* typing = QApplication::focusWidget())
                typing->clearFocus();
            auto* menu = new QMenu(window());
            menu->setAttribute(Qt::WA_DeleteOnClose);
            addValueActions(*menu, m_workspace, path);
            menu->popup(more->mapToGlobal(more->rect().bottomLeft()));
        });
        line->addWidget(more, 0, Qt::AlignTop);
    }
    if (trailing)
        line->addWidget(trailing, 0, Qt::AlignTop);
    column->addWidget(watchProblem(row));
    return box;
}

QWidget* RecordForm::entryControls(const Path& entry, bool canMove) {
    auto* box = new QWidget;
    auto* line = tightLayout<QHBoxLayout>(box);
    line->setSpacing(0);
    if (canMove) {
        QToolButton* up = iconButton("up", Tr::tr("Move up"));
        connect(up, &QToolButton::clicked, this, [this, entry] {
            Data::List entries = m_workspace.snapshot().value(entry.parent()).list();
            const std::size_t index = entry.keys.back().toUInt() - 1;
            std::swap(entries.at(index), entries.at(index - 1));
            m_workspace.setValue(entry.parent(), entries);
        });
        line->addWidget(up);
    }
    QToolButton* remove = iconButton("close", Tr::tr("Remove"));
    connect(remove, &QToolButton::clicked, this, [this, entry] { m_workspace.setValue(entry, {}); });
    line->addWidget(remove);
    return box;
}

QWidget* RecordForm::subRecordCard(const Path& path, const FieldDef& def, QWidget* controls) {
    auto* card = new QFrame;
    card->setFrameShape(QFrame::StyledPanel);
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(6, controls ? 0 : 6, 4, 6);
    column->setSpacing(0);
    if (controls) {
        auto* top = tightLayout<QHBoxLayout>();
        top->addWidget(hintLabel(path.keys.back()), 1);
        top->addWidget(controls);
        column->addLayout(top);
    }
    if (def.type == FieldType::Record)
        addFields(column, path, def.parts);
    else
        addField(addForm(column), path, {});
    return card;
}

QWidget* RecordForm::listValue(const Path& path, const Cell& cell) {
    auto* box = new QWidget;
    auto* column = tightLayout<QVBoxLayout>(box);
    const FieldDef& element = cell.def.element();
    for (std::size_t i = 0; i < cell.value.list().size(); ++i) {
        QWidget* controls = entryControls(path.entry(i), i > 0);
        column->addWidget(element.isComposite() ? subRecordCard(path.entry(i), element, controls)
                                                : plainValue(path.entry(i), element, controls));
    }
    QToolButton* add = addButton(Tr::tr("Add"));
    add->setObjectName("add " + path.text());
    connect(add, &QToolButton::clicked, this, [this, path, element] {
        const Snapshot& snapshot = m_workspace.snapshot();
        if (const Data entry = newEntry(snapshot, element); !entry.isEmpty())
            m_workspace.setValue(path.entry(snapshot.value(path).list().size()), entry);
        else if (const Table* target = snapshot.table(element.table))
            showFailure(window(), Tr::tr("There is nothing in %1 to choose yet. Add a record there first.")
                                      .arg(target->schema().title()));
    });
    column->addWidget(add, 0, Qt::AlignLeft);
    return box;
}

QWidget* RecordForm::mapValue(const Path& path, const Cell& cell) {
    const Snapshot& snapshot = m_workspace.snapshot();
    auto* box = new QWidget;
    auto* column = tightLayout<QVBoxLayout>(box);
    QFormLayout* form = addForm(column);
    const FieldDef& element = cell.def.element();
    const bool offersAll = offersEveryKey(snapshot, cell.def);
    const QStringList keys = shownKeys(snapshot, cell);
    for (const QString& key : keys) {
        const QString title = displayText(snapshot, {.type = FieldType::Reference, .table = cell.def.keyTable}, key);
        const bool isOffered = offersAll && snapshot.record(cell.def.keyTable, RecordId(key));
        QWidget* controls = isOffered ? nullptr : entryControls(path / key, false);
        FieldDef entry = element;
        entry.id = FieldId(key);
        entry.label = title;
        if (element.isComposite())
            form->addRow(subRecordCard(path / key, element, controls ? controls : entryControls(path / key, false)));
        else
            form->addRow(fieldLabel(title, fieldHelp(entry)), plainValue(path / key, entry, controls));
    }
    if (!offersAll)
        column->addWidget(mapKeyAdder(path, cell), 0, Qt::AlignLeft);
    else if (keys.isEmpty())
        column->addWidget(
            hintLabel(Tr::tr("Add records to %1 first.").arg(snapshot.table(cell.def.keyTable)->schema().title())));
    return box;
}

QWidget* RecordForm::mapKeyAdder(const Path& path, const Cell& cell) {
    QToolButton* add = addButton(Tr::tr("Add"));
    add->setObjectName("add " + path.text());
    connect(
        add, &QToolButton::clicked, this,
        [&workspace = m_workspace, parent = window(), path, def = cell.def] {
            const std::optional<QString> key = def.keyTable.isEmpty()
                                                   ? askText(parent, def.title(), Tr::tr("Name"))
                                                   : askRecord(parent, def.title(), workspace.snapshot(), def.keyTable);
            if (key && workspace.snapshot().value(path / *key).isEmpty())
                workspace.setValue(path / *key, newEntry(workspace.snapshot(), def.element()));
        },
        Qt::QueuedConnection);
    return add;
}

void RecordForm::refresh() {
    for (const Row& row : m_rows)
        refreshRow(row);
}

void RecordForm::refreshRow(const Row& row) {
    const Result<Cell> cell = m_workspace.snapshot().cell(row.path);
    if (cell && row.editor)
        row.editor->showValue(cell->value, cell->isOwn);
    if (row.computed) {
        const Evaluated<Answer> answer = Evaluator().valueAt(m_workspace.snapshot(), row.path);
        row.computed->setText(answer ? "= " + answer->value.displayText() : answer.error().cause);
        setTextColour(row.computed, answer ? mutedColour() : errorColour());
    }
    const Problem* problem = m_workspace.problemAt(row.path);
    const bool isFormula = cell && cell->def.type == FieldType::Formula && cell->value.isText();
    const bool isHere =
        problem && problem->place == row.path && !row.computed && !(isFormula && row.editor->showsProblems());
    row.problem->setVisible(isHere);
    if (isHere) {
        row.problem->setText(problem->message);
        setTextColour(row.problem, problem->severity == Severity::Error ? errorColour() : warningColour());
    }
}

QWidget* RecordForm::editorFor(const Path& path) const {
    const auto row =
        std::ranges::find_if(m_rows, [&path](const Row& it) { return it.editor && path.contains(it.path); });
    return row == m_rows.end() ? nullptr : row->editor;
}

Path RecordForm::focusedPlace() const {
    const auto row = std::ranges::find_if(m_rows, [](const Row& it) { return it.editor && it.editor->hasFocus(); });
    return row == m_rows.end() ? Path() : row->path;
}

} // namespace steelyard
