#include "views/editors/field_dialog.h"

#include "model/base/tr.h"
#include "model/project/cell_formula.h"
#include "model/project/definition.h"
#include "model/project/typed_formula.h"
#include "model/project/value_text.h"
#include "views/editors/formula_editor.h"
#include "views/kit/display_text.h"
#include "views/kit/look.h"
#include "views/kit/record_combo.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QListWidget>
#include <QToolButton>

namespace steelyard {
namespace {

std::optional<double> typedLimit(const QLineEdit* line) {
    const Data number = parseTyped({}, line->text());
    return number.isNumber() ? std::optional(number.number()) : std::nullopt;
}

} // namespace

FieldDialog::FieldDialog(QWidget* parent, Workspace& workspace, TableId table, FieldDef def, bool isPart)
    : FormDialog(parent, def.id.isEmpty() ? Tr::tr("New field") : Tr::tr("Change field"), Tr::tr("OK")),
      m_workspace(workspace),
      m_table(std::move(table)),
      m_original(std::move(def)),
      m_type(new QComboBox),
      m_count(new QComboBox),
      m_keys(new RecordCombo),
      m_target(new RecordCombo),
      m_formula(new FormulaEditor(workspace, {m_table}, {.type = FieldType::Computed}, EditorHome::Form)) {
    using enum FieldType;
    const bool holdsMany = m_original.type == List || m_original.type == Map;
    const FieldDef& value = holdsMany ? m_original.element() : m_original;
    std::tie(m_label, m_id) = addNameAndId([](const QString& id) { return id; });
    m_id->setEnabled(m_original.id.isEmpty());
    m_label->setText(m_original.label);
    m_id->setText(m_original.id.text());

    for (const FieldType option :
         {Number, Integer, Text, Boolean, Choice, Reference, Formula, Computed, SubRecord, value.type}) {
        if ((option != Computed || !isPart) && m_type->findData(static_cast<int>(option)) < 0)
            m_type->addItem(typeLabel(option), static_cast<int>(option));
    }
    m_type->setObjectName("type");
    m_type->setCurrentIndex(m_type->findData(static_cast<int>(value.type)));
    m_count->addItems({Tr::tr("one value"), Tr::tr("a list of values"), Tr::tr("a value for each key")});
    const Count many = m_original.type == List ? Count::List : Count::Map;
    m_count->setCurrentIndex(static_cast<int>(holdsMany ? many : Count::One));
    m_keys->offer(tableOptions(workspace.snapshot()), Tr::tr("any text"));
    m_keys->setCurrentId(m_original.keyTable.text());
    m_target->offer(tableOptions(workspace.snapshot()));
    m_target->setCurrentId(value.table.isEmpty() ? m_target->currentId() : value.table.text());
    form()->addRow(Tr::tr("Type"), m_type);
    form()->addRow(Tr::tr("Holds"), m_count);
    form()->addRow(Tr::tr("Keys"), m_keys);
    form()->addRow(Tr::tr("Points at"), m_target);
    form()->addRow(Tr::tr("Formula"), m_formula);

    // The formula is tried on the table's first record, in a copy of the project that has the field.
    const FieldDef probe{.id = FieldId("?"), .type = Computed};
    const auto& records = workspace.snapshot().table(m_table)->records();
    if (const Result<Snapshot> draft = addField(workspace.snapshot(), m_table, probe); draft && !records.empty())
        m_formula->setDraft(*draft, {m_table, records.front()->id, probe.id});
    m_formula->showValue(formulaBehind(value, value.defaultValue), true);

    QStringList options;
    for (const Option& option : value.options)
        options << option.id;
    m_options = addLine(Tr::tr("Options"), options.join(", "));
    m_options->setPlaceholderText(Tr::tr("Separated by commas"));
    m_parts = value.parts;
    addPartsEditor();
    m_unit = addLine(Tr::tr("Unit"), value.unit);
    m_min = addLine(Tr::tr("Lowest"), value.min ? numberText(*value.min) : QString());
    m_max = addLine(Tr::tr("Highest"), value.max ? numberText(*value.max) : QString());
    m_default = addLine(Tr::tr("Default"), isCellFormula(value.defaultValue) ? formulaBehind(value, value.defaultValue)
                                                                             : valueText(value.defaultValue));
    m_help = addLine(Tr::tr("Help text"), m_original.help);
    connect(m_type, &QComboBox::currentIndexChanged, this, &FieldDialog::showRelevantRows);
    connect(m_count, &QComboBox::currentIndexChanged, this, &FieldDialog::showRelevantRows);
    showRelevantRows();
}

void FieldDialog::addPartsEditor() {
    m_partsEditor = new QWidget;
    m_partList = new QListWidget;
    m_partList->setAccessibleName(Tr::tr("Fields"));
    m_partList->setMaximumHeight(110);
    for (const FieldDef& part : m_parts)
        m_partList->addItem(part.title());
    QToolButton* add = iconButton("add", Tr::tr("Add"));
    QToolButton* remove = iconButton("close", Tr::tr("Remove"));
    connect(add, &QToolButton::clicked, this, [this] { editPart(m_partList->count()); });
    connect(m_partList, &QListWidget::itemActivated, this, [this] { editPart(m_partList->currentRow()); });
    connect(remove, &QToolButton::clicked, this, [this] {
        if (const int row = m_partList->currentRow(); row >= 0) {
            m_parts.erase(m_parts.begin() + row);
            delete m_partList->takeItem(row);
        }
    });
    auto* line = new QHBoxLayout(m_partsEditor);
    line->setContentsMargins({});
    line->addWidget(m_partList);
    line->addWidget(add, 0, Qt::AlignTop);
    line->addWidget(remove, 0, Qt::AlignTop);
    form()->addRow(Tr::tr("Fields"), m_partsEditor);
}

void FieldDialog::editPart(int index) {
    const bool isNew = index == m_partList->count();
    FieldDialog dialog(this, m_workspace, m_table, isNew ? FieldDef() : m_parts[index], true);
    if (!dialog.run([&dialog] {
            return dialog.definition().id.isEmpty() ? Failure{Tr::tr("a field needs an id")} : Result<void>();
        }))
        return;
    if (isNew) {
        m_parts.emplace_back();
        m_partList->addItem(QString());
    }
    m_parts[index] = dialog.definition();
    m_partList->item(index)->setText(m_parts[index].title());
}

FieldType FieldDialog::type() const {
    return static_cast<FieldType>(m_type->currentData().toInt());
}

void FieldDialog::showRelevantRows() {
    using enum FieldType;
    const bool isNumeric = type() == Number || type() == Integer;
    form()->setRowVisible(m_count, type() != Computed);
    form()->setRowVisible(m_keys, type() != Computed && m_count->currentIndex() == static_cast<int>(Count::Map));
    form()->setRowVisible(m_target, type() == Reference);
    form()->setRowVisible(m_formula, type() == Computed);
    form()->setRowVisible(m_options, type() == Choice);
    form()->setRowVisible(m_partsEditor, type() == SubRecord);
    form()->setRowVisible(m_unit, isNumeric || type() == Formula || type() == Computed);
    form()->setRowVisible(m_min, isNumeric);
    form()->setRowVisible(m_max, isNumeric);
    form()->setRowVisible(m_default, type() != Computed && type() != SubRecord);
    adjustSize();
}

FieldDef FieldDialog::definition() const {
    const auto applies = [](const QWidget* row) { return !row->isHidden(); };
    FieldDef value{
        .type = type(), .unit = applies(m_unit) ? m_unit->text() : QString(), .multiline = m_original.multiline};
    if (applies(m_min)) {
        value.min = typedLimit(m_min);
        value.max = typedLimit(m_max);
    }
    for (const QString& option : applies(m_options) ? m_options->text().split(u',') : QStringList()) {
        if (!option.trimmed().isEmpty())
            value.options.push_back({option.trimmed(), option.trimmed()});
    }
    value.table = TableId(applies(m_target) ? m_target->currentId() : QString());
    value.formula = applies(m_formula) ? valueText(m_formula->value()) : QString();
    value.parts = value.isComposite() ? m_parts : std::vector<FieldDef>();
    value.emptyIsBlank = m_original.emptyIsBlank;
    value.defaultValue = applies(m_default) ? parseTyped(value, m_default->text()) : Data();
    const bool keepsFormula =
        isCellFormula(m_original.defaultValue) && value.defaultValue.isText() && mayHoldCellFormula(value);
    if (applies(m_default) && (keepsFormula || startsCellFormula(value, m_default->text()))) {
        const Result<QString> formula =
            typedFormula(m_workspace.snapshot(), {Path{m_table}, &cellFormulaSite()}, m_default->text());
        value.defaultValue = formula ? cellFormula(*formula) : value.defaultValue;
    }

    FieldDef def = value;
    if (const auto count = static_cast<Count>(m_count->currentIndex()); applies(m_count) && count != Count::One) {
        def = {.type = count == Count::List ? FieldType::List : FieldType::Map, .parts = {value}};
        def.keyTable = TableId(applies(m_keys) ? m_keys->currentId() : QString());
        def.defaultValue = def.type == m_original.type ? m_original.defaultValue : Data();
    }
    def.id = FieldId(m_id->text());
    def.label = m_label->text();
    def.help = m_help->text();
    def.group = m_original.group;
    return def;
}

void promptField(QWidget* parent, Workspace& workspace, const TableId& table, const FieldId& field) {
    const FieldDef* existing = workspace.snapshot().table(table)->schema().field(field);
    FieldDialog dialog(parent, workspace, table, existing ? *existing : FieldDef());
    dialog.run([&] {
        const FieldDef def = dialog.definition();
        return workspace.document().apply(
            Tr::tr("Define %1").arg(Path{table, {}, def.id}.text()), [&](const Snapshot& now) {
                return field.isEmpty() ? addField(now, table, def) : changeField(now, table, def);
            });
    });
}

} // namespace steelyard
