#include "views/exchange/key_table.h"

#include "model/base/tr.h"
#include "model/export/profile.h"
#include "model/project/builtin_ids.h"
#include "model/project/value_text.h"
#include "views/editors/form_structure.h"
#include "views/kit/display_text.h"
#include "views/kit/look.h"

#include <QApplication>
#include <QComboBox>
#include <QHeaderView>
#include <QStyledItemDelegate>

namespace steelyard {
namespace {

enum KeyColumn { NameColumn, ValueColumn, TypeColumn };

const QStringList keyColumnFields{"key", "value", "type"};

/// Formulas that name a field, a stat or a constant.
QStringList valueOffers(const Snapshot& snapshot, const Path& part) {
    const Table* table = snapshot.table(TableId(snapshot.value(part / "table").text()));
    QStringList offers;
    if (!table) {
        for (const RecordPtr& constant : snapshot.table(tables::constants)->records())
            offers << Path{tables::constants, constant->id}.text();
        return offers;
    }
    offers << fields::id.text();
    for (const auto* defs : {&table->schema().fields, &table->schema().derived}) {
        for (const FieldDef& def : *defs) {
            const bool isDerived = defs == &table->schema().derived;
            const QString whole =
                isDerived ? "this." + def.id.text() : formulaFor(snapshot, table->id(), {def.id.text()});
            if (!isDerived || def.isNumeric())
                offers << whole;
            if (def.keyTable != tables::stats)
                continue;
            for (const RecordPtr& stat : snapshot.table(tables::stats)->records())
                offers << whole + Path{{}, stat->id}.text();
        }
    }
    return offers;
}

class KeyDelegate final : public QStyledItemDelegate {
public:
    KeyDelegate(const Workspace& workspace, const Path& part, QObject* parent)
        : QStyledItemDelegate(parent), m_workspace(workspace), m_part(part) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override {
        QStyledItemDelegate::paint(painter, option, index);
        QStyleOptionViewItem arrow = option;
        arrow.rect.setLeft(option.rect.right() - 14);
        if (index.column() != NameColumn)
            QApplication::style()->drawPrimitive(QStyle::PE_IndicatorArrowDown, &arrow, painter);
    }

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& option,
                          const QModelIndex& index) const override {
        if (index.column() == NameColumn)
            return QStyledItemDelegate::createEditor(parent, option, index);
        auto* combo = new QComboBox(parent);
        combo->setEditable(index.column() == ValueColumn);
        combo->setInsertPolicy(QComboBox::NoInsert);
        combo->setMaxVisibleItems(20);
        if (index.column() == ValueColumn) {
            combo->addItems(valueOffers(m_workspace.snapshot(), m_part));
        } else if (const Result<Cell> type =
                       m_workspace.snapshot().cell((m_part / "keys").entry(index.row()) / "type")) {
            for (const Option& choice : type->def.options)
                combo->addItem(choice.label, choice.id);
        }
        combo->view()->setMinimumWidth(combo->view()->sizeHintForColumn(0) + 30);
        auto* self = const_cast<KeyDelegate*>(this);
        connect(combo, &QComboBox::activated, self, [self, combo] {
            emit self->commitData(combo);
            emit self->closeEditor(combo);
        });
        if (index.column() == TypeColumn)
            QTimer::singleShot(0, combo, &QComboBox::showPopup);
        return combo;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        if (auto* combo = qobject_cast<QComboBox*>(editor))
            combo->setCurrentText(index.data().toString());
        else
            QStyledItemDelegate::setEditorData(editor, index);
    }

    void setModelData(QWidget* editor, QAbstractItemModel* model, const QModelIndex& index) const override {
        if (const auto* combo = qobject_cast<QComboBox*>(editor);
            combo && combo->currentText() != index.data().toString())
            model->setData(index, index.column() == TypeColumn ? combo->currentData() : combo->currentText());
        else if (!combo)
            QStyledItemDelegate::setModelData(editor, model, index);
    }

private:
    const Workspace& m_workspace;
    const Path& m_part;
};

} // namespace

KeyTable::KeyTable(Workspace& workspace, QWidget* parent) : QTableWidget(0, 3, parent), m_workspace(workspace) {
    setObjectName("keys");
    setAccessibleName(Tr::tr("Keys"));
    setHorizontalHeaderLabels({Tr::tr("Key"), Tr::tr("Value"), Tr::tr("Type")});
    horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    horizontalHeader()->setSectionResizeMode(TypeColumn, QHeaderView::Interactive);
    horizontalHeader()->setHighlightSections(false);
    setColumnWidth(TypeColumn, 115);
    verticalHeader()->hide();
    verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 9);
    setWordWrap(false);
    setSelectionMode(SingleSelection);
    setItemDelegate(new KeyDelegate(workspace, m_part, this));
    connect(this, &QTableWidget::itemChanged, this, &KeyTable::store);
    connect(this, &QTableWidget::itemClicked, this, [this](QTableWidgetItem* cell) {
        if (cell->column() != NameColumn)
            editItem(cell);
    });
    connect(&workspace, &Workspace::problemsChanged, this, [this] { showPart(m_part); });
}

void KeyTable::showPart(const Path& part) {
    const QSignalBlocker quiet(this);
    const Snapshot& snapshot = m_workspace.snapshot();
    m_part = part;
    setRowCount(static_cast<int>(snapshot.value(part / "keys").list().size()));
    for (int row = 0; row < rowCount(); ++row) {
        for (int column = 0; column < columnCount(); ++column) {
            const Path place = (part / "keys").entry(row) / keyColumnFields[column];
            const Result<Cell> cell = snapshot.cell(place);
            const Problem* problem = m_workspace.problemAt(place);
            if (!item(row, column))
                setItem(row, column, new QTableWidgetItem);
            QTableWidgetItem& shown = *item(row, column);
            if (cell)
                shown.setText(column == TypeColumn ? displayText(snapshot, cell->def, cell->value)
                                                   : valueText(cell->value));
            else
                shown.setText({});
            shown.setToolTip(plainToolTip(problem ? problem->message : shown.text()));
            const QBrush sound = shown.text().isEmpty() ? QBrush(tinted(warningColour())) : QBrush();
            shown.setBackground(problem ? tinted(errorColour(), 0.22) : sound);
        }
    }
}

Path KeyTable::currentKey() const {
    return currentRow() < 0 ? Path() : (m_part / "keys").entry(currentRow());
}

void KeyTable::store(const QTableWidgetItem* cell) {
    const Path place = (m_part / "keys").entry(cell->row()) / keyColumnFields[cell->column()];
    m_workspace.setValue(place, cell->text().isEmpty() ? Data() : cell->text());
}

void KeyTable::addKey() {
    const int row = rowCount();
    if (!m_workspace.setValue((m_part / "keys").entry(row), Data::Map{{"key", "key_" + QString::number(row + 1)}}))
        return;
    showPart(m_part);
    setCurrentCell(row, NameColumn);
    editItem(item(row, NameColumn));
}

void KeyTable::addFields() {
    const Snapshot& snapshot = m_workspace.snapshot();
    const Table* table = snapshot.table(TableId(snapshot.value(m_part / "table").text()));
    Data::List keys = snapshot.value(m_part / "keys").list();
    const auto add = [&keys](const QString& name, const QString& formula) {
        if (std::ranges::none_of(
                keys, [&](const Data& it) { return it[u"value"].text() == formula || it[u"key"].text() == name; }))
            keys.emplace_back(Data::Map{{"key", name}, {"value", formula}});
    };
    for (const RecordPtr& constant : table ? std::vector<RecordPtr>() : snapshot.table(tables::constants)->records())
        add(constant->id.text(), Path{tables::constants, constant->id}.text());
    if (table)
        add(fields::id.text(), fields::id.text());
    for (const FieldDef& def : table ? table->schema().fields : std::vector<FieldDef>()) {
        const auto isSet = [&def](const RecordPtr& record) { return !(*record)[def.id].isEmpty(); };
        if (def.inherited && def.id != fields::notes &&
            (def.type == FieldType::Computed || std::ranges::any_of(table->records(), isSet)))
            add(def.id.text(), formulaFor(snapshot, table->id(), {def.id.text()}));
    }
    m_workspace.setValue(m_part / "keys", keys);
}

} // namespace steelyard
