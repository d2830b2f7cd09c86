#include "views/records/cell_actions.h"

#include "model/base/tr.h"
#include "model/game/labels.h"
#include "model/import/grid_edits.h"
#include "model/project/cell_formula.h"
#include "model/project/value_text.h"
#include "views/kit/display_text.h"
#include "views/kit/form_dialog.h"
#include "views/kit/look.h"
#include "views/records/record_filter.h"
#include "views/records/record_table_model.h"
#include "views/records/sheet_view.h"

#include <QAction>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>

namespace steelyard {

CellActions::CellActions(Workspace& workspace, SheetView& grid, const RecordFilter& rows, const RecordTableModel& model)
    : QObject(&grid), m_workspace(workspace), m_grid(grid), m_rows(rows), m_model(model) {
    const auto add = [this](const char* name, const QString& text, const QKeySequence& keys,
                            const std::function<void()>& action) {
        QAction* created = m_actions.emplace_back(new QAction(text, this));
        created->setObjectName(name);
        created->setShortcut(keys);
        created->setShortcutContext(Qt::WidgetShortcut);
        connect(created, &QAction::triggered, this, action);
        m_grid.addAction(created);
    };
    add("cutCells", Tr::tr("Cut"), QKeySequence::Cut, [this] {
        copy();
        clear();
    });
    add("copyCells", Tr::tr("Copy"), QKeySequence::Copy, [this] { copy(); });
    add("pasteCells", Tr::tr("Paste"), QKeySequence::Paste, [this] { paste(); });
    add("fillDown", Tr::tr("Fill down"), {Qt::CTRL | Qt::Key_D}, [this] { fillDown(); });
    add("changeNumbers", Tr::tr("Change the numbers…"), {Qt::CTRL | Qt::Key_M}, [this] { promptChange(); });
}

Path CellActions::pathAt(int row, int column) const {
    return m_model.pathAt(m_rows.mapToSource(m_rows.index(row, column)));
}

std::vector<Path> CellActions::selectedCells() const {
    std::vector<Path> cells;
    const auto [rows, columns] = m_grid.selectedBlock();
    const QItemSelection selection = m_grid.selectionModel()->selection();
    for (const int row : rows) {
        for (const int column : columns) {
            const FieldDef* def = m_model.fieldAt(column);
            if (def && def->type != FieldType::Computed &&
                (selection.isEmpty() || selection.contains(m_rows.index(row, column))))
                cells.push_back(pathAt(row, column));
        }
    }
    return cells;
}

QString CellActions::labelFor(const QString& action, const std::vector<Path>& cells) const {
    return action.arg(
        describePath(m_workspace.snapshot(), cells.size() == 1 ? cells.front() : Path{m_model.tableId()}));
}

void CellActions::setSelected(const Path& typedInto, const Data& value) {
    const std::vector<Path> cells = selectedCells();
    if (cells.size() < 2 || std::ranges::count(cells, typedInto) == 0) {
        m_workspace.setValue(typedInto, value);
        return;
    }
    m_workspace.apply(labelFor(Tr::tr("Change %1"), cells), [&](const Snapshot& now) {
        std::vector<std::pair<Path, Data>> values;
        for (const Path& path : cells) {
            if (const Result<Cell> cell = now.cell(path))
                values.emplace_back(path, holdsCellFormula(cell->def, value) ? value
                                                                             : parseValue(cell->def, valueText(value)));
        }
        return setValues(now, values);
    });
}

void CellActions::clear() {
    const std::vector<Path> cells = selectedCells();
    std::vector<std::pair<Path, Data>> values;
    for (const Path& cell : cells)
        values.emplace_back(cell, Data());
    m_workspace.apply(labelFor(Tr::tr("Clear %1"), cells), [&](const Snapshot& now) { return setValues(now, values); });
}

void CellActions::copy() {
    const auto [rows, columns] = m_grid.selectedBlock();
    std::vector<QStringList> block(rows.size());
    for (const int column : columns) {
        const FieldDef* def = m_model.fieldAt(column);
        for (std::size_t i = 0; i < rows.size(); ++i) {
            const Path path = pathAt(rows[i], column);
            Data value = def ? m_workspace.snapshot().value(path) : Data();
            if (!def || def->type == FieldType::Computed || isCellFormula(value))
                value = m_model.valueAt(m_rows.mapToSource(m_rows.index(rows[i], 0)).row(), column);
            // A spreadsheet reads a pasted number by the system's decimal mark.
            block[i] << (value.isNumber() ? valueText(value).replace(u'.', QLocale().decimalPoint())
                                          : valueText(value));
        }
    }
    QApplication::clipboard()->setText(toClipboard(block));
}

void CellActions::paste() {
    const auto [rows, columns] = m_grid.selectedBlock();
    PasteTarget target{m_model.tableId(),
                       {},
                       {},
                       std::max<qsizetype>(std::ssize(rows), 1),
                       std::max<qsizetype>(std::ssize(columns), 1),
                       QLocale().decimalPoint().front()};
    const std::vector<QStringList> block = parseClipboard(QApplication::clipboard()->text());
    // One row fills the selected rows, however scattered. A taller block runs on from the first of them.
    for (std::size_t i = 0; !rows.empty() && i < std::max(block.size(), rows.size()); ++i) {
        if (const int row = block.size() <= rows.size() ? rows[i] : rows.front() + static_cast<int>(i);
            row < m_rows.rowCount())
            target.rows.push_back(pathAt(row, 0).record);
    }
    for (const int column : m_grid.shownColumns()) {
        if (!target.columns.empty() || columns.empty() || column == columns.front())
            target.columns.push_back(m_model.columnAt(column).isWorkedOut()
                                         ? QStringList{m_model.columnAt(column).added.formula}
                                         : m_model.columnAt(column).place());
    }
    m_workspace.apply(labelFor(Tr::tr("Paste into %1"), {}),
                      [&](const Snapshot& now) { return pasteCells(now, target, block); });
}

void CellActions::fillDown() {
    const auto [rows, columns] = m_grid.selectedBlock();
    // With one row selected, the one above it is the source.
    const int source = rows.empty() ? -1 : rows.front() - (rows.size() == 1 ? 1 : 0);
    if (source < 0)
        return;
    std::vector<std::pair<Path, Data>> values;
    const RecordId from = pathAt(source, 0).record;
    for (const Path& cell : selectedCells()) {
        if (cell.record != from)
            values.emplace_back(cell, m_workspace.snapshot().value({cell.table, from, cell.field, cell.keys}));
    }
    m_workspace.apply(labelFor(Tr::tr("Fill down in %1"), {}),
                      [&](const Snapshot& now) { return setValues(now, values); });
}

void CellActions::promptChange() {
    const std::vector<Path> cells = selectedCells();
    FormDialog dialog(m_grid.window(), Tr::tr("Change the numbers"), Tr::tr("Change"));
    QLineEdit* change = dialog.addLine(Tr::tr("Change"));
    change->setObjectName("change");
    change->setPlaceholderText(Tr::tr("* 1.15, or + 10%, or a formula such as x + level * 2"));
    auto* rounding = new QComboBox;
    rounding->setObjectName("rounding");
    rounding->addItems({Tr::tr("not at all"), Tr::tr("to the nearest whole number"), Tr::tr("down"), Tr::tr("up")});
    dialog.form()->addRow(Tr::tr("Round"), rounding);
    QLabel* examples = hintLabel(Tr::tr("Cells selected: %1").arg(cells.size()));
    dialog.form()->addRow(examples);
    const auto changed = [&](const Snapshot& now, const std::vector<Path>& some) {
        return changeNumbers(now, some, change->text(), static_cast<Rounding>(rounding->currentIndex()));
    };
    const auto showExamples = [&] {
        const std::vector<Path> first(cells.begin(), cells.begin() + std::min<std::ptrdiff_t>(std::ssize(cells), 4));
        const Result<Snapshot> tried = changed(m_workspace.snapshot(), first);
        QStringList pairs;
        for (const Path& cell : tried ? first : std::vector<Path>()) {
            if (!tried->value(cell).isEmpty())
                pairs << valueText(m_workspace.snapshot().value(cell)) + " → " + valueText(tried->value(cell));
        }
        examples->setText(tried ? pairs.join(";   ") + (first.size() < cells.size() ? " …" : "")
                                : m_workspace.inWords(tried.error().text()));
    };
    connect(change, &QLineEdit::textChanged, &dialog, showExamples);
    connect(rounding, &QComboBox::currentIndexChanged, &dialog, showExamples);
    dialog.run([&] {
        return m_workspace.document().apply(labelFor(Tr::tr("Change %1"), cells) + ": " + change->text(),
                                            [&](const Snapshot& now) { return changed(now, cells); });
    });
}

} // namespace steelyard
