#include "views/economy/list_grid.h"

#include "model/base/tr.h"
#include "model/import/grid_edits.h"
#include "views/kit/look.h"
#include "views/kit/record_look.h"
#include "views/kit/sheet_prompt.h"

#include <QAction>
#include <QApplication>
#include <QBoxLayout>
#include <QClipboard>
#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QStyledItemDelegate>
#include <QTableWidget>
#include <QToolButton>

#include <set>

namespace steelyard {

/// A cell is edited as its text. Where that names something, the names drop down.
class ListGrid::Delegate final : public QStyledItemDelegate {
public:
    explicit Delegate(ListGrid& grid) : QStyledItemDelegate(&grid), m_grid(grid) {}

    QWidget* createEditor(QWidget* parent, const QStyleOptionViewItem& /*option*/,
                          const QModelIndex& index) const override {
        const QStringList names = namesFor(index.column());
        auto* combo = names.isEmpty() ? nullptr : new QComboBox(parent);
        if (combo) {
            combo->setEditable(true);
            combo->setInsertPolicy(QComboBox::NoInsert);
            combo->setCompleter(nullptr);
            combo->addItems(names);
            connect(combo, &QComboBox::activated, this, [self = const_cast<Delegate*>(this), combo] {
                emit self->commitData(combo);
                emit self->closeEditor(combo);
            });
        }
        QLineEdit* line = combo ? combo->lineEdit() : new QLineEdit(parent);
        connect(line, &QLineEdit::textEdited, this,
                [this, row = index.row(), column = index.column()](const QString& text) {
                    m_grid.preview(row, column, text);
                });
        QWidget* editor = combo ? static_cast<QWidget*>(combo) : line;
        editor->setAccessibleName(m_grid.m_cells.front()[index.column()]);
        return editor;
    }

    void setEditorData(QWidget* editor, const QModelIndex& index) const override {
        lineOf(editor)->setText(index.data().toString());
        lineOf(editor)->selectAll();
    }

    void setModelData(QWidget* editor, QAbstractItemModel* /*model*/, const QModelIndex& index) const override {
        m_grid.type(index.row(), index.column(), lineOf(editor)->text());
    }

    void updateEditorGeometry(QWidget* editor, const QStyleOptionViewItem& option,
                              const QModelIndex& /*index*/) const override {
        QRect place = option.rect;
        place.setWidth(std::max(place.width(), qobject_cast<QComboBox*>(editor) ? 170 : 90));
        place.moveRight(std::min(place.right(), editor->parentWidget()->width() - 1));
        editor->setGeometry(place);
    }

private:
    static QLineEdit* lineOf(QWidget* editor) {
        const auto* combo = qobject_cast<QComboBox*>(editor);
        return combo ? combo->lineEdit() : static_cast<QLineEdit*>(editor);
    }

    QStringList namesFor(int column) const {
        const ListLayout& layout = m_grid.m_layout;
        QStringList names = column == 0 ? QStringList() : layout.columns[column - 1].choices;
        const TableId& table = column == 0 ? layout.table : layout.columns[column - 1].linksTo;
        const Snapshot& snapshot = m_grid.m_workspace.snapshot();
        for (const Path& record : table.isEmpty() ? std::vector<Path>() : finishedRecords(snapshot, table))
            names << recordTitle(snapshot, record);
        return names;
    }

    ListGrid& m_grid;
};

ListGrid::ListGrid(Workspace& workspace, const QString& title, Attempt attempt)
    : m_workspace(workspace), m_attempt(std::move(attempt)), m_buttons(new QHBoxLayout), m_table(new QTableWidget) {
    m_table->setAccessibleName(title);
    m_table->setWordWrap(false);
    m_table->setAlternatingRowColors(true);
    m_table->verticalHeader()->hide();
    m_table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 8);
    m_table->horizontalHeader()->setDefaultAlignment(Qt::AlignLeft | Qt::AlignVCenter);
    m_table->setEditTriggers(m_table->editTriggers() | QAbstractItemView::SelectedClicked);
    auto* delegate = new Delegate(*this);
    m_table->setItemDelegate(delegate);
    connect(delegate, &QAbstractItemDelegate::closeEditor, &workspace, &Workspace::endPreview);

    auto* top = new QHBoxLayout;
    top->addLayout(m_buttons);
    addToolButton(top, "delete", Tr::tr("Remove the row"), ButtonLook::Icon, [this] {
        removeRows();
    })->setObjectName("removeRows");
    top->addStretch();
    addToolButton(top, "import", Tr::tr("Paste"), ButtonLook::Labelled, [this] {
        pasteClipboard();
    })->setObjectName("pasteList");
    addToolButton(top, "open", Tr::tr("From a file…"), ButtonLook::Icon, [this, title] {
        const auto cells = askSheetCells(window(), title);
        if (cells && *cells)
            paste(**cells, std::nullopt);
        else if (cells)
            m_attempt(title, [&cells](const Snapshot&) { return cells->error(); });
    });
    addToolButton(top, "copy", Tr::tr("Copy"), ButtonLook::Icon, [this] { copy(true); });
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(2);
    column->addLayout(top);
    column->addWidget(m_table);

    const auto onKey = [this](QKeySequence::StandardKey keys, const std::function<void()>& act) {
        m_table->addAction(QString(), keys, this, act)->setShortcutContext(Qt::WidgetShortcut);
    };
    onKey(QKeySequence::Paste, [this] { pasteClipboard(); });
    onKey(QKeySequence::Copy, [this] { copy(false); });
    onKey(QKeySequence::Delete, [this] { clearCells(); });
}

void ListGrid::showList(const ListLayout& layout) {
    m_layout = layout;
    m_rows = listRows(m_workspace.snapshot(), layout);
    const std::vector<QStringList> before = std::exchange(m_cells, listCells(m_workspace.snapshot(), layout));
    m_table->setRowCount(static_cast<int>(m_rows.size()));
    m_table->setColumnCount(static_cast<int>(m_cells.front().size()));
    if (before.empty())
        m_table->setHorizontalHeaderLabels(m_cells.front());
    for (int column = 0; column < m_table->columnCount(); ++column) {
        m_table->horizontalHeaderItem(column)->setToolTip(column == 0 ? QString()
                                                                      : plainToolTip(layout.columns[column - 1].help));
        for (int row = 0; row < m_table->rowCount(); ++row) {
            if (!m_table->item(row, column))
                m_table->setItem(row, column, new QTableWidgetItem);
            QTableWidgetItem& item = *m_table->item(row, column);
            item.setText(m_cells[row + 1][column]);
            if (column == 0 && !layout.record.isEmpty())
                item.setFlags(item.flags() & ~Qt::ItemIsEditable);
        }
    }
    if (before != m_cells)
        m_table->resizeColumnsToContents();
}

Path ListGrid::currentEntry() const {
    return m_table->currentRow() < 0 ? Path() : m_rows[m_table->currentRow()];
}

void ListGrid::goTo(const Path& entry, bool startsEditing) {
    showList(m_layout);
    const auto row = std::ranges::find(m_rows, entry);
    if (row == m_rows.end())
        return;
    m_table->setCurrentCell(static_cast<int>(row - m_rows.begin()), 1);
    if (startsEditing) {
        m_table->setFocus();
        m_table->editItem(m_table->currentItem());
    }
}

void ListGrid::type(int row, int column, const QString& text) {
    if (row < std::ssize(m_rows) && text != m_cells[row + 1][column])
        m_attempt(Tr::tr("Change %1").arg(m_cells.front()[column]),
                  [&](const Snapshot& now) { return typeListCell(now, m_layout, m_rows[row], column, text); });
}

void ListGrid::preview(int row, int column, const QString& text) {
    if (const Result<Snapshot> typed =
            column == 0 ? Failure() : typeListCell(m_workspace.snapshot(), m_layout, m_rows[row], column, text))
        m_workspace.preview(m_rows[row].parent(), typed->value(m_rows[row].parent()));
}

void ListGrid::paste(const std::vector<QStringList>& block, std::optional<CellPlace> corner) {
    QStringList unused;
    const bool isDone = m_attempt(Tr::tr("Paste"), [&](const Snapshot& now) -> Result<Snapshot> {
        const Result<PastedList> pasted = pasteList(now, m_layout, block, corner);
        unused = pasted ? pasted->unusedColumns : QStringList();
        return pasted ? Result<Snapshot>(pasted->snapshot) : pasted.error();
    });
    if (isDone && !unused.isEmpty())
        emit noticed(Tr::tr("These columns were not used: %1").arg(unused.join(", ")));
}

/// With nothing selected, the block goes below the last row.
void ListGrid::pasteClipboard() {
    const QList<QTableWidgetSelectionRange> ranges = m_table->selectedRanges();
    const CellPlace below{m_table->rowCount(), m_layout.record.isEmpty() ? 0 : 1};
    paste(parseClipboard(QApplication::clipboard()->text()),
          ranges.isEmpty() ? below : CellPlace{ranges.front().topRow(), ranges.front().leftColumn()});
}

void ListGrid::copy(bool isWhole) {
    std::vector<QStringList> block;
    const QTableWidgetSelectionRange range = m_table->selectedRanges().value(0);
    for (int row = range.topRow(); row <= range.bottomRow(); ++row)
        block.push_back(m_cells[row + 1].mid(range.leftColumn(), range.columnCount()));
    QApplication::clipboard()->setText(toClipboard(isWhole || block.empty() ? m_cells : block));
}

void ListGrid::clearCells() {
    m_attempt(Tr::tr("Clear"), [this](const Snapshot& now) {
        Result<Snapshot> cleared = now;
        for (const QTableWidgetItem* item : m_table->selectedItems()) {
            if (cleared && item->column() > 0)
                cleared = typeListCell(*cleared, m_layout, m_rows[item->row()], item->column(), {});
        }
        return cleared;
    });
}

void ListGrid::removeRows() {
    std::set<int, std::greater<>> rows;
    for (const QTableWidgetItem* item : m_table->selectedItems())
        rows.insert(item->row());
    m_attempt(Tr::tr("Remove the row"), [&](const Snapshot& now) {
        Result<Snapshot> shorter = rows.empty() ? Failure{Tr::tr("Select a row first.")} : Result<Snapshot>(now);
        for (const int row : rows)
            shorter = shorter ? setValue(*shorter, m_rows[row], {}) : shorter;
        return shorter;
    });
}

} // namespace steelyard
