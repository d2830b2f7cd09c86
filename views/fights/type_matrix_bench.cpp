#include "views/fights/type_matrix_bench.h"

#include "model/game/rule_fields.h"
#include "model/import/grid_edits.h"
#include "model/import/matrix_cells.h"
#include "views/kit/look.h"
#include "views/kit/sheet_prompt.h"

#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QHeaderView>
#include <QTableWidget>
#include <QToolButton>

namespace steelyard {
namespace {

void showMultiplier(QTableWidgetItem& item, const Data& stored) {
    item.setText(valueText(stored));
    item.setTextAlignment(Qt::AlignCenter);
    QBrush background;
    if (stored.isNumber() && stored.number() == 0)
        background = tinted(mutedColour(), 0.5);
    else if (stored.isNumber() && stored.number() != 1)
        background = tinted(seriesColour(stored.number() > 1 ? 0 : 1), 0.4);
    item.setBackground(background);
}

} // namespace

TypeMatrixBench::TypeMatrixBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("Type matrix"), {tables::damageTypes}), m_table(new QTableWidget) {
    showWholeTable();
    m_table->setObjectName("matrix");
    m_table->setAccessibleName(title());
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 6);
    m_table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_table->horizontalHeader()->setMinimumSectionSize(3 * fontMetrics().height());
    const auto copy = [this] { QApplication::clipboard()->setText(toClipboard(matrixCells(snapshot()))); };
    auto* top = new QHBoxLayout;
    top->addWidget(plainLabel(Tr::tr("Damage of the row's type, against a defender of the column's")), 1);
    addToolButton(top, "import", Tr::tr("Paste"), ButtonLook::Labelled, [this] {
        paste();
    })->setObjectName("pasteMatrix");
    addToolButton(top, "open", Tr::tr("From a file…"), ButtonLook::Labelled, [this] { takeFile(); });
    addToolButton(top, "copy", Tr::tr("Copy"), ButtonLook::Labelled, copy);
    auto* column = new QVBoxLayout;
    column->addLayout(top);
    column->addWidget(m_table);
    setContent(
        column,
        Tr::tr("Type 2, 0.5 or 0 into the selected cells; empty means 1. Or copy your chart from a spreadsheet, with "
               "the types' names, and paste it here."));

    const auto onKey = [this](QKeySequence::StandardKey keys, const std::function<void()>& act) {
        m_table->addAction(QString(), keys, this, act)->setShortcutContext(Qt::WidgetShortcut);
    };
    onKey(QKeySequence::Paste, [this] { paste(); });
    onKey(QKeySequence::Copy, copy);
    onKey(QKeySequence::Delete, [this] { fill({}); });
    connect(m_table, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) { fill(item->text()); });
}

void TypeMatrixBench::fill(const QString& text) {
    const std::optional<double> multiplier = parseMultiplier(text);
    if (!multiplier) {
        say(Tr::tr("\"%1\" is not a multiplier, such as 2 or 0.5").arg(text), true);
        refresh();
        return;
    }
    QList<QTableWidgetItem*> cells = m_table->selectedItems();
    if (m_table->currentItem() && !cells.contains(m_table->currentItem()))
        cells = {m_table->currentItem()};
    std::vector<std::pair<Path, Data>> values;
    for (const QTableWidgetItem* cell : cells) {
        const RecordId& attacking = m_types[cell->row()];
        const bool isBonus = cell->column() == std::ssize(m_types);
        values.push_back(matrixEntry(attacking, isBonus ? attacking : m_types[cell->column()], *multiplier));
        if (isBonus)
            values.back().first = Path{tables::damageTypes, attacking} / &DamageTypeFields::ownBonus;
    }
    attempt(Tr::tr("Change the type matrix"), [&values](const Snapshot& now) { return setValues(now, values); });
    refresh();
}

void TypeMatrixBench::paste() {
    const std::vector<QStringList> block = parseClipboard(QApplication::clipboard()->text());
    if (block.size() == 1 && block.front().size() == 1) {
        fill(block.front().front());
        return;
    }
    const QList<QTableWidgetSelectionRange> ranges = m_table->selectedRanges();
    const CellPlace corner =
        ranges.isEmpty() ? CellPlace() : CellPlace{ranges.front().topRow(), ranges.front().leftColumn()};
    attempt(Tr::tr("Paste into the type matrix"), [&](const Snapshot& now) { return pasteMatrix(now, block, corner); });
}

void TypeMatrixBench::takeFile() {
    if (const auto cells = askSheetCells(window(), title()))
        attempt(Tr::tr("Paste into the type matrix"),
                [&](const Snapshot& now) { return *cells ? pasteMatrix(now, **cells) : cells->error(); });
}

void TypeMatrixBench::refresh() {
    const Table& types = *snapshot().table(tables::damageTypes);
    QStringList names;
    m_types.clear();
    for (const RecordPtr& type : types.records()) {
        m_types.push_back(type->id);
        names << types.titleOf(*type);
    }
    const QSignalBlocker quiet(m_table);
    const auto count = static_cast<int>(m_types.size());
    m_table->setRowCount(count);
    m_table->setColumnCount(count + 1);
    m_table->setVerticalHeaderLabels(names);
    m_table->setHorizontalHeaderLabels(names << Tr::tr("Own-type bonus"));
    for (int row = 0; row < count; ++row) {
        const Path type{tables::damageTypes, m_types[row]};
        for (int column = 0; column <= count; ++column) {
            if (!m_table->item(row, column))
                m_table->setItem(row, column, new QTableWidgetItem);
            showMultiplier(*m_table->item(row, column),
                           snapshot().value(column == count ? type / &DamageTypeFields::ownBonus
                                                            : type / &DamageTypeFields::against / m_types[column]));
        }
    }
}

} // namespace steelyard
