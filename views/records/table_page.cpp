#include "views/records/table_page.h"

#include "model/base/tr.h"
#include "model/game/labels.h"
#include "model/inspection/shown_values.h"
#include "model/project/builtin_ids.h"
#include "views/editors/field_dialog.h"
#include "views/kit/card_view.h"
#include "views/kit/empty_state.h"
#include "views/kit/look.h"
#include "views/kit/prompts.h"
#include "views/kit/record_combo.h"
#include "views/kit/value_menu.h"
#include "views/records/cell_actions.h"
#include "views/records/cell_delegate.h"
#include "views/records/column_layout.h"
#include "views/records/column_menu.h"
#include "views/records/formula_bar.h"
#include "views/records/record_filter.h"
#include "views/records/record_table_model.h"
#include "views/records/sheet_view.h"

#include <QAction>
#include <QBoxLayout>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPushButton>
#include <QSettings>
#include <QToolBar>
#include <QToolButton>

namespace steelyard {

TablePage::TablePage(Workspace& workspace, QWidget* parent)
    : QWidget(parent),
      m_workspace(workspace),
      m_model(new RecordTableModel(workspace, this)),
      m_filter(new RecordFilter(*m_model, this)),
      m_grid(new SheetView),
      m_cellActions(new CellActions(workspace, *m_grid, *m_filter, *m_model)),
      m_columns(new ColumnLayout(*m_grid, *m_model, "columns/" + workspace.settingsKey())),
      m_cards(new CardView(workspace, [this](const QModelIndex& index) { return pathAt(index); })),
      m_bar(new FormulaBar(workspace)),
      m_title(pageTitle()),
      m_picker(new RecordCombo),
      m_empty(new EmptyState),
      m_search(new QLineEdit) {
    m_title->setContentsMargins(2, 0, 8, 0);
    m_picker->setObjectName("picker");
    m_picker->setAccessibleName(Tr::tr("Records"));
    m_picker->setMinimumWidth(150);
    m_picker->setMaximumWidth(380);
    connect(m_picker, &QComboBox::activated, this, [this] {
        if (const Path record{m_model->tableId(), RecordId(m_picker->currentId())}; !record.record.isEmpty())
            m_workspace.select(record);
    });
    m_search->setObjectName("filter");
    m_search->setPlaceholderText(Tr::tr("Filter: words, or price > 10"));
    m_search->setAccessibleName(Tr::tr("Filter"));
    m_search->setClearButtonEnabled(true);
    m_search->setMinimumWidth(110);
    m_search->setMaximumWidth(210);
    connect(m_search, &QLineEdit::textChanged, this, &TablePage::applyFilter);

    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    createActions(bar);
    setUpGrid();
    auto* top = new QHBoxLayout;
    top->addWidget(m_title);
    top->addWidget(m_picker, 100);
    top->addWidget(bar);
    top->addStretch(1);
    top->addWidget(m_search, 100);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(0, 4, 0, 0);
    column->setSpacing(4);
    column->addLayout(top);
    column->addWidget(m_bar);
    column->addWidget(m_grid);
    column->addWidget(m_cards);
    connect(&workspace, &Workspace::selectionChanged, this, [this] {
        const Path selected = m_workspace.selection();
        if (!selected.table.isEmpty() && selected.table != m_model->tableId())
            openTable(selected.table);
        else if (selected == Path{m_model->tableId()} && m_grid->currentIndex().isValid())
            m_workspace.select(pathAt(m_grid->currentIndex()));
        else
            followRecord(selected.recordPath());
        m_picker->setCurrentId(m_workspace.selection().record.text());
        updateActions();
    });
    connect(&workspace, &Workspace::edited, this, &TablePage::offerRecords);
    updateActions();
}

void TablePage::createActions(QToolBar* bar) {
    const auto add = [&](const QString& icon, const QString& text, const QKeySequence& keys,
                         const std::function<void()>& action) {
        QAction* created = bar->addAction(lineIcon(icon), text, this, action);
        created->setObjectName(icon);
        created->setShortcut(keys);
        created->setToolTip(keys.isEmpty() ? text : text + " (" + keys.toString(QKeySequence::NativeText) + u')');
        m_actions << created;
        return created;
    };
    QAction* addRow = add("add", Tr::tr("Add…"), {Qt::Key_Insert}, [this] { addRecord(); });
    m_needSelection << add("copy", Tr::tr("Duplicate"), {Qt::CTRL | Qt::SHIFT | Qt::Key_D}, [this] { duplicate(); });
    m_needSelection << add("rename", Tr::tr("Rename…"), {Qt::CTRL | Qt::Key_R},
                           [this] { promptRename(this, m_workspace, pathAt(m_grid->currentIndex()).recordPath()); });
    m_needSelection << add("delete", Tr::tr("Delete"), {Qt::CTRL | Qt::Key_Minus},
                           [this] { promptDelete(this, m_workspace, selectedRecords()); });
    bar->addSeparator();
    m_showAll = bar->addAction(lineIcon("table"), Tr::tr("All in a grid"), this, &TablePage::unfoldRequested);
    QAction* addColumn =
        add("field", Tr::tr("Add field…"), {}, [this] { promptField(this, m_workspace, m_model->tableId()); });
    QToolButton* show = iconButton("column", Tr::tr("Show a column"));
    show->setObjectName("showColumn");
    show->setPopupMode(QToolButton::InstantPopup);
    show->setMenu(new QMenu(this));
    m_ofColumns = {addColumn, bar->addWidget(show)};
    connect(show->menu(), &QMenu::aboutToShow, this, [this, menu = show->menu()] {
        qDeleteAll(menu->findChildren<QMenu*>(Qt::FindDirectChildrenOnly));
        menu->clear();
        addColumnOffers(*menu, m_workspace, m_model->tableId());
    });
    m_asGrid = bar->addAction(lineIcon("table"), Tr::tr("Grid"), this, [this](bool on) {
        QSettings().setValue("layout/grid/" + m_model->tableId().text(), on);
        chooseView();
        emit shapeChanged();
    });
    m_asGrid->setObjectName("asGrid");
    m_asGrid->setCheckable(true);
    m_asGrid->setShortcut({Qt::CTRL | Qt::Key_G});
    m_asGrid->setToolTip(Tr::tr("Switch between cards and the grid (Ctrl+G)"));
    for (QAction* labelled : {addRow, addColumn, m_asGrid, m_showAll})
        static_cast<QToolButton*>(bar->widgetForAction(labelled))->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);

    auto* clear = new QAction(m_grid);
    clear->setShortcut(QKeySequence::Delete);
    clear->setShortcutContext(Qt::WidgetShortcut);
    m_grid->addAction(clear);
    m_cards->addAction(clear);
    connect(clear, &QAction::triggered, this, &TablePage::clearCells);
}

void TablePage::setUpGrid() {
    m_grid->setObjectName("grid");
    m_grid->setAccessibleName(Tr::tr("Records"));
    m_grid->setModel(m_filter);
    auto* delegate = new CellDelegate(m_workspace, [this](const QModelIndex& index) { return pathAt(index); }, m_grid);
    m_grid->setItemDelegate(delegate);
    connect(delegate, &CellDelegate::typed, m_cellActions, &CellActions::setSelected);
    connect(delegate, &CellDelegate::entered, m_grid, &SheetView::moveDown);
    m_grid->setContextMenuPolicy(Qt::CustomContextMenu);
    QHeaderView* header = m_grid->horizontalHeader();
    header->setSortIndicator(-1, Qt::AscendingOrder);
    header->setSortIndicatorClearable(true);
    header->setContextMenuPolicy(Qt::CustomContextMenu);
    m_grid->setSortingEnabled(true);
    m_empty->addStep(Tr::tr("Add the first…"), [this] { addRecord(); });
    m_empty->addStep(Tr::tr("Import…"), [this] { emit m_workspace.importRequested(); });
    (new QVBoxLayout(m_grid->viewport()))->addWidget(m_empty);

    m_cards->setModel(m_filter);
    m_cards->setSelectionModel(m_grid->selectionModel());
    m_cards->setContextMenuPolicy(Qt::CustomContextMenu);

    connect(m_cards, &QWidget::customContextMenuRequested, this, &TablePage::showCellMenu);
    connect(m_grid, &QWidget::customContextMenuRequested, this, &TablePage::showCellMenu);
    connect(header, &QWidget::customContextMenuRequested, this, &TablePage::showHeaderMenu);
    connect(m_filter, &QAbstractItemModel::modelReset, this, &TablePage::afterReset);
    connect(m_grid->selectionModel(), &QItemSelectionModel::currentChanged, this, [this](const QModelIndex& current) {
        // The rows may change while the overview is in front.
        if (current.isValid() && m_workspace.selection().table == m_model->tableId())
            m_workspace.select(pathAt(current));
        updateActions();
        showCurrentCell();
    });
    m_summarising.setSingleShot(true);
    connect(&m_summarising, &QTimer::timeout, this, &TablePage::summariseSelection);
    connect(m_grid->selectionModel(), &QItemSelectionModel::selectionChanged, this, [this] { m_summarising.start(); });
    connect(m_filter, &QAbstractItemModel::dataChanged, this, [this] { m_summarising.start(); });
    connect(m_bar, &FormulaBar::left, m_grid, qOverload<>(&QWidget::setFocus));
    connect(m_grid, &QAbstractItemView::doubleClicked, this, [this](const QModelIndex& index) {
        const FieldDef* def = m_model->fieldAt(index.column());
        if (def && def->type == FieldType::Computed)
            promptField(this, m_workspace, m_model->tableId(), def->id);
        else if (!index.flags().testFlag(Qt::ItemIsEditable))
            emit m_workspace.revealRequested(pathAt(index));
    });
}

/// An empty table shows the grid, which says what to do.
void TablePage::chooseView() {
    const TableId& table = m_model->tableId();
    m_asGrid->setVisible(CardView::suits(table) && !m_isFolded);
    m_showAll->setVisible(m_isFolded);
    m_picker->setVisible(m_isFolded);
    m_search->setVisible(!m_isFolded);
    for (QAction* action : m_ofColumns)
        action->setVisible(!m_isFolded);
    m_asGrid->setChecked(QSettings().value("layout/grid/" + table.text()).toBool());
    const bool asCards = CardView::suits(table) && !m_asGrid->isChecked() && m_model->rowCount() > 0;
    const bool hadFocus = m_grid->hasFocus() || m_cards->hasFocus();
    m_cards->setVisible(asCards && !m_isFolded);
    m_grid->setVisible(!asCards && !m_isFolded);
    m_bar->setVisible(!asCards && !m_isFolded && m_model->rowCount() > 0);
    setMaximumHeight(m_isFolded ? layout()->itemAt(0)->sizeHint().height() + 6 : QWIDGETSIZE_MAX);
    if (asCards && m_grid->currentIndex().column() > 0)
        m_cards->setCurrentIndex(m_grid->currentIndex().siblingAtColumn(0));
    if (hadFocus)
        shownView()->setFocus();
}

QAbstractItemView* TablePage::shownView() const {
    return m_cards->isHidden() ? static_cast<QAbstractItemView*>(m_grid) : m_cards;
}

void TablePage::setFolded(bool isFolded) {
    m_isFolded = isFolded;
    if (isFolded)
        m_search->clear();
    chooseView();
    offerRecords();
    updateActions();
}

void TablePage::offerRecords() {
    if (!m_isFolded || !m_workspace.snapshot().table(m_model->tableId()))
        return;
    m_picker->offer(m_workspace.snapshot(), m_model->tableId());
    m_picker->setCurrentId(m_workspace.selection().record.text());
}

int TablePage::wholeHeight() const {
    const int heading = layout()->itemAt(0)->sizeHint().height() + 10;
    const int rows = m_model->rowCount();
    if (CardView::suits(m_model->tableId()) && !m_asGrid->isChecked() && rows > 0) {
        const QSize card = m_cards->sizeHintForIndex(m_filter->index(0, 0));
        const int across = std::max(1, m_cards->width() / std::max(1, card.width()));
        return heading + (rows + across - 1) / across * card.height();
    }
    return heading + m_bar->sizeHint().height() + m_grid->horizontalHeader()->sizeHint().height() +
           rows * m_grid->verticalHeader()->defaultSectionSize() + 22;
}

void TablePage::openTable(const TableId& table) {
    m_search->clear();
    m_grid->sortByColumn(-1, Qt::AscendingOrder);
    m_addedColumns = extraColumns(m_workspace.snapshot(), table).size();
    m_model->setTable(table);
}

/// Rows or columns have changed, so the selection is looked up again by its path.
void TablePage::afterReset() {
    const Table* table = m_workspace.snapshot().table(m_model->tableId());
    if (!table) {
        QTimer::singleShot(0, this, [this] { m_workspace.select({}); });
        return;
    }
    m_title->setText(table->schema().title());
    m_title->setToolTip(plainToolTip(table->schema().help));
    const QString advice = table->id() == tables::exports
                               ? Tr::tr("You can also drop one of the game's files on the window, to copy its shape.")
                               : Tr::tr("You can also paste cells here, or drop a spreadsheet on the window.");
    m_empty->explain(lineIcon(table->schema().builtIn ? "table-" + table->id().text() : "table", accentColour()),
                     Tr::tr("Nothing here yet"), (table->schema().help + u'\n' + advice).trimmed());
    m_empty->setVisible(table->records().empty());
    m_columns->restore();
    const QModelIndex selected = m_filter->mapFromSource(m_model->indexOf(m_workspace.selection()));
    m_grid->setCurrentIndex(selected.isValid() ? selected : m_filter->index(0, 0));
    chooseView();
    updateActions();
    showCurrentCell();
    revealAddedColumn();
    offerRecords();
    emit shapeChanged();
}

void TablePage::revealAddedColumn() {
    const std::vector<ExtraColumn> added = extraColumns(m_workspace.snapshot(), m_model->tableId());
    if (std::exchange(m_addedColumns, added.size()) >= added.size())
        return;
    for (int column = 0; column < m_model->columnCount(); ++column) {
        if (m_model->columnAt(column).added == added.back())
            m_grid->scrollTo(m_filter->index(std::max(0, m_grid->currentIndex().row()), column));
    }
}

void TablePage::showCurrentCell() {
    const QModelIndex current = m_grid->currentIndex();
    m_bar->showCell(pathAt(current), current.isValid() ? m_model->columnAt(current.column()) : TableColumn());
}

void TablePage::summariseSelection() {
    constexpr int manyRows = 500;
    std::vector<Data> values;
    QSet<QString> formats;
    for (const QItemSelectionRange& range : m_grid->selectionModel()->selection()) {
        for (int column = range.left(); column <= range.right(); ++column) {
            if (m_grid->isColumnHidden(column))
                continue;
            const std::vector<Data> all = range.height() > manyRows ? m_model->valuesOf(column) : std::vector<Data>();
            for (int shown = range.top(); shown <= range.bottom(); ++shown) {
                const int row = m_filter->mapToSource(m_filter->index(shown, column)).row();
                values.push_back(all.empty() ? m_model->valueAt(row, column) : all[row]);
            }
            const TableColumn& shown = m_model->columnAt(column);
            formats << (shown.isWorkedOut() ? shown.added.format
                                            : formatAt(m_model->snapshot(),
                                                       {m_model->tableId(), {}, shown.field, shown.place().mid(1)}));
        }
    }
    m_bar->showSelected(values, formats.size() == 1 ? *formats.begin() : QString());
}

void TablePage::applyFilter() {
    const Result<void> status = m_filter->setFilter(m_search->text());
    setTextColour(m_search, status ? palette().color(QPalette::Text) : errorColour());
    m_search->setToolTip(plainToolTip(status ? QString() : status.error().text()));
    if (!m_search->text().isEmpty())
        emit m_workspace.noticed(
            status ? Tr::tr("Records shown: %1 of %2").arg(m_filter->rowCount()).arg(m_model->rowCount())
                   : status.error().text());
}

QList<QAction*> TablePage::recordActions() const {
    return m_cellActions->actions() + m_actions;
}

void TablePage::updateActions() {
    // They are in the window's menu too, whatever page is in front.
    const bool isInFront = !m_workspace.selection().table.isEmpty();
    for (QAction* action : m_actions)
        action->setEnabled(isInFront && (!m_needSelection.contains(action) || m_grid->currentIndex().isValid()));
    for (QAction* action : m_cellActions->actions())
        action->setEnabled(isInFront && !m_isFolded);
}

/// Another view may select a record, and typing must then not go to the row that was left.
void TablePage::followRecord(const Path& record) {
    const QModelIndex cell = m_filter->mapFromSource(m_model->indexOf(record));
    if (record.record.isEmpty() || !cell.isValid() || cell.row() == m_grid->currentIndex().row())
        return;
    const Path selected = m_workspace.selection();
    m_grid->goTo(cell);
    shownView()->scrollTo(cell);
    m_workspace.select(selected);
}

bool TablePage::reveal(const Path& path) {
    m_workspace.select(path);
    // A table alone leaves the highlighted row where it is, and the form shows that row.
    if (path == Path{path.table} && m_grid->currentIndex().isValid())
        m_workspace.select(pathAt(m_grid->currentIndex()));
    const QModelIndex cell = m_model->indexOf(shownView() == m_cards ? path.recordPath() : path);
    if (cell.isValid() && !m_filter->mapFromSource(cell).isValid())
        m_search->clear();
    if (cell.isValid()) {
        m_columns->show(cell.column());
        m_grid->goTo(m_filter->mapFromSource(cell));
        shownView()->scrollTo(m_grid->currentIndex());
    }
    if (cell.isValid())
        m_workspace.select(path);
    (m_isFolded ? static_cast<QWidget*>(m_picker) : shownView())->setFocus();
    return path.field.isEmpty() ||
           (!m_isFolded && m_model->pathAt(cell) == path && cell.flags().testFlag(Qt::ItemIsEditable));
}

Path TablePage::pathAt(const QModelIndex& shown) const {
    return m_model->pathAt(m_filter->mapToSource(shown));
}

std::vector<Path> TablePage::selectedRecords() const {
    std::map<int, Path> byRow;
    for (const QItemSelectionRange& range : m_grid->selectionModel()->selection()) {
        for (int row = range.top(); row <= range.bottom(); ++row)
            byRow[row] = pathAt(m_filter->index(row, 0));
    }
    std::vector<Path> records;
    for (const auto& entry : byRow)
        records.push_back(entry.second);
    if (records.empty() && m_grid->currentIndex().isValid())
        records.push_back(pathAt(m_grid->currentIndex()).recordPath());
    return records;
}

void TablePage::addRecord() {
    if (m_model->tableId() == tables::charts)
        emit m_workspace.chartRequested({});
    else if (m_model->tableId() == tables::goals && m_workspace.snapshot().builtIn(tables::goals))
        emit m_workspace.goalRequested({});
    else
        promptNewRecord(this, m_workspace, m_model->tableId());
}

void TablePage::duplicate() {
    const std::vector<Path> records = selectedRecords();
    if (records.empty())
        return;
    Path last;
    const auto copyAll = [&](const Snapshot& before) {
        Result<Snapshot> now = before;
        for (const Path& path : records) {
            const Record* record = now ? now->record(path.table, path.record) : nullptr;
            if (!record)
                continue;
            const Data& name = (*record)[fields::name];
            last = {path.table, idForCopy(*now->table(path.table), path.record)};
            now = steelyard::addRecord(
                *now, path.table, last.record,
                record->fields.with(fields::name.text(), name.isText() ? Tr::tr("%1 (copy)").arg(name.text()) : name));
        }
        return now;
    };
    if (m_workspace.apply(Tr::tr("Duplicate %1").arg(describePath(m_workspace.snapshot(), records.front())), copyAll))
        reveal(last);
}

void TablePage::clearCells() {
    if (m_grid->selectedBlock().second == std::vector{0})
        promptDelete(this, m_workspace, selectedRecords());
    else if (!m_cellActions->selectedCells().empty())
        m_cellActions->clear();
}

void TablePage::showCellMenu(const QPoint& position) {
    QMenu menu(this);
    const QModelIndex index = shownView()->indexAt(position);
    if (index.isValid())
        addValueActions(menu, m_workspace, pathAt(index));
    if (index.column() > 0)
        addFormatMenu(menu, m_workspace, pathAt(index), m_model->columnAt(index.column()));
    menu.addSeparator();
    if (shownView() == m_grid)
        menu.addActions(m_cellActions->actions());
    menu.addSeparator();
    menu.addActions(m_actions);
    menu.exec(shownView()->viewport()->mapToGlobal(position));
}

void TablePage::showHeaderMenu(const QPoint& position) {
    QMenu menu(this);
    const int column = m_grid->horizontalHeader()->logicalIndexAt(position);
    if (const FieldDef* def = m_model->fieldAt(column)) {
        const Path field{m_model->tableId(), {}, def->id};
        menu.addAction(Tr::tr("Change field…"),
                       [this, field] { promptField(this, m_workspace, field.table, field.field); });
        menu.addAction(Tr::tr("Rename field…"), [this, field] { promptRename(this, m_workspace, field); });
        menu.addAction(Tr::tr("Delete field…"), [this, field] { promptDelete(this, m_workspace, {field}); });
        for (QAction* action : menu.actions())
            action->setEnabled(!def->builtIn);
    }
    menu.addAction(m_actions.back());
    addColumnOffers(*menu.addMenu(Tr::tr("Show a column")), m_workspace, m_model->tableId());
    menu.addSeparator();
    if (column > 0) {
        const TableColumn& shown = m_model->columnAt(column);
        addFormatMenu(menu, m_workspace, {m_model->tableId(), {}, shown.field, shown.place().mid(1)}, shown);
        if (!shown.added.formula.isEmpty())
            addRemoveColumn(menu, m_workspace, m_model->tableId(), shown);
    }
    m_columns->fillMenu(menu, column);
    menu.exec(m_grid->horizontalHeader()->mapToGlobal(position));
}

} // namespace steelyard
