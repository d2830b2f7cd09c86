#include "views/exchange/import_dialog.h"

#include "model/base/tr.h"
#include "model/export/profile.h"
#include "model/project/builtin_ids.h"
#include "model/project/context_names.h"
#include "views/exchange/column_choices.h"
#include "views/exchange/import_preview.h"
#include "views/exchange/sheet_preview.h"
#include "views/kit/form_dialog.h"
#include "views/kit/look.h"

#include "model/export/export_fields.h"
#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QDir>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QSplitter>
#include <QTableView>

namespace steelyard {
namespace {

void addLabelled(QBoxLayout* line, const QString& text, QWidget* control) {
    QLabel* label = plainLabel(text);
    label->setBuddy(control);
    control->setAccessibleName(text);
    line->addWidget(label);
    line->addWidget(control);
    line->addSpacing(10);
}

} // namespace

ImportDialog::ImportDialog(Workspace& workspace, QString path, QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_path(std::move(path)),
      m_encoding(new QComboBox),
      m_separator(new QComboBox),
      m_decimal(new QComboBox),
      m_blocks(new QListWidget),
      m_sheet(new SheetPreview),
      m_target(new QComboBox),
      m_cells(new QTableView),
      m_preview(new ImportPreview(this)),
      m_faults(new QListWidget),
      m_summary(hintLabel()),
      m_keepFaults(new QCheckBox(Tr::tr("Keep bad cells, flagged"))),
      m_link(new QCheckBox(Tr::tr("Keep it linked, so that Export writes my edits back"))),
      m_progress(new QProgressBar),
      m_task(workspace.background()) {
    setWindowTitle(Tr::tr("Import %1").arg(QFileInfo(QDir::cleanPath(m_path)).fileName()));
    resize(1120, 690);
    m_faults->setObjectName("faults");
    m_faults->setAccessibleName(Tr::tr("Bad cells and notes"));
    m_faults->setUniformItemSizes(true);
    m_faults->setIconSize(QSize(1, 1) * fontMetrics().height());
    m_summary->setObjectName("summary");
    m_keepFaults->setObjectName("keepFaults");
    m_keepFaults->setToolTip(Tr::tr("They are imported as they are, and show under Problems until you mend them."));
    m_link->setObjectName("makeProfile");
    m_link->setToolTip(Tr::tr("Only the values that you change are written. All else in the file stays as it is."));
    m_link->setChecked(!isLinked(workspace.snapshot(), workspace.document().location(), m_path));
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(140, 14);
    m_progress->setAccessibleName(Tr::tr("Reading…"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(Tr::tr("Import"), QDialogButtonBox::AcceptRole);
    m_import->setObjectName("import");
    auto* bottom = new QHBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{m_link, m_keepFaults, m_progress})
        bottom->addWidget(part);
    bottom->addWidget(buttons, 1);
    auto* column = new QVBoxLayout(this);
    column->addLayout(createMiddle(), 1);
    column->addWidget(m_faults);
    column->addLayout(createReadingOptions());
    column->addWidget(m_summary);
    column->addLayout(bottom);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_keepFaults, &QCheckBox::toggled, this, &ImportDialog::plan);
    connect(m_link, &QCheckBox::toggled, this, &ImportDialog::plan);
    connect(&workspace, &Workspace::edited, this, [this] {
        if (m_import->isEnabled())
            plan();
    });
    connect(m_faults, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row < 0 || row >= std::ssize(m_listed))
            return;
        m_blocks->setCurrentRow(m_listed[row].first);
        m_cells->setCurrentIndex(m_preview->indexOf(m_listed[row].second));
    });
    connect(&m_ticks, &QTimer::timeout, this, [this] {
        m_progress->setVisible(m_task.isBusy());
        m_progress->setMaximum(m_task.progress() > 0 ? 100 : 0);
        m_progress->setValue(static_cast<int>(m_task.progress() * 100));
    });
    m_progress->hide();
    m_ticks.start(200);
    read();
}

QLayout* ImportDialog::createReadingOptions() {
    auto* line = new QHBoxLayout;
    for (QComboBox* combo : {m_separator, m_decimal})
        combo->addItem(Tr::tr("guess"));
    m_encoding->setObjectName("encoding");
    m_encoding->addItems(commonEncodings());
    m_encoding->setMaxVisibleItems(25);
    for (const auto& [name, mark] :
         {std::pair(Tr::tr("comma"), u','), std::pair(Tr::tr("semicolon"), u';'), std::pair(Tr::tr("tab"), u'\t')})
        m_separator->addItem(name, QChar(mark));
    m_decimal->setObjectName("decimal");
    m_decimal->addItem(Tr::tr("point"), QChar(u'.'));
    m_decimal->addItem(Tr::tr("comma"), QChar(u','));
    addLabelled(line, Tr::tr("Decimal mark"), m_decimal);
    addLabelled(line, Tr::tr("Separator"), m_separator);
    addLabelled(line, Tr::tr("Encoding"), m_encoding);
    line->addStretch();
    connect(m_decimal, &QComboBox::currentIndexChanged, this, &ImportDialog::plan);
    connect(m_encoding, &QComboBox::currentIndexChanged, this, &ImportDialog::read);
    connect(m_separator, &QComboBox::currentIndexChanged, this, &ImportDialog::read);
    return line;
}

QWidget* ImportDialog::createRecordsPane() {
    m_target->setObjectName("target");
    m_target->setMinimumWidth(240);
    m_target->setMaxVisibleItems(25);
    m_cells->setObjectName("cells");
    m_cells->setAccessibleName(Tr::tr("Preview"));
    m_cells->setModel(m_preview);
    m_cells->setWordWrap(false);
    m_cells->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    m_cells->horizontalHeader()->setDefaultSectionSize(150);
    m_cells->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    auto* top = new QHBoxLayout;
    addLabelled(top, Tr::tr("Into the table"), m_target);
    top->addStretch();
    auto* pane = new QWidget;
    auto* column = new QVBoxLayout(pane);
    column->setContentsMargins({});
    column->addLayout(top);
    column->addWidget(m_cells);
    connect(m_target, &QComboBox::activated, this, [this] {
        TableImport& table = m_imports[currentBlock()];
        QString id = m_target->currentData().toString();
        if (id.isEmpty())
            id = tableNamed(m_workspace.snapshot(),
                            askText(this, Tr::tr("New table"), Tr::tr("Name")).value_or(table.table.text()))
                     .text();
        table = {table.block, TableId(id), table.idColumn};
        showBlock();
        plan();
    });
    return pane;
}

QLayout* ImportDialog::createMiddle() {
    m_blocks->setObjectName("sheets");
    m_blocks->setAccessibleName(Tr::tr("Blocks"));
    m_blocks->setFixedWidth(170);
    m_blocks->setIconSize({12, 12});
    m_blocks->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_blocks->hide();
    m_sheet->hide();
    auto* panes = new QSplitter(Qt::Vertical);
    panes->setChildrenCollapsible(false);
    panes->addWidget(m_sheet);
    panes->addWidget(createRecordsPane());
    auto* middle = new QHBoxLayout;
    middle->addWidget(m_blocks);
    middle->addWidget(panes, 1);
    connect(m_blocks, &QListWidget::currentRowChanged, this, &ImportDialog::showBlock);
    connect(m_blocks, &QListWidget::itemChanged, this, [this] {
        showBlock();
        plan();
    });
    connect(m_sheet, &SheetPreview::blockClicked, m_blocks, qOverload<int>(&QListWidget::setCurrentRow));
    connect(m_sheet, &SheetPreview::blockMarked, this, &ImportDialog::markBlock);
    connect(m_sheet, &SheetPreview::refused, this, [this](const QString& cause) { say(cause, true); });
    return middle;
}

void ImportDialog::read() {
    ReadOptions options{.encoding = m_encoding->currentIndex() > 0 ? m_encoding->currentText().toLower() : QString()};
    if (m_separator->currentIndex() > 0)
        options.separator = m_separator->currentData().toChar();
    m_import->setEnabled(false);
    say(Tr::tr("Reading…"), false);
    m_task.start([this, path = m_path, options](const Execution& execution, const LiveTask::Deliver& deliver) {
        using Shared = std::shared_ptr<const SourceFiles>;
        Result<SourceFiles> source = readSource(path, options, execution.stop);
        const Result<std::vector<BlockLayout>> blocks = source ? findBlocks(*source) : source.error();
        deliver([this, blocks,
                 shared = blocks ? Result<Shared>(std::make_shared<const SourceFiles>(std::move(*source)))
                                 : blocks.error()] {
            if (!m_task.isOvertaken())
                takeSource(shared, blocks ? *blocks : std::vector<BlockLayout>());
        });
    });
}

void ImportDialog::takeSource(const Result<std::shared_ptr<const SourceFiles>>& source,
                              const std::vector<BlockLayout>& blocks) {
    m_plan.reset();
    m_faults->hide();
    m_preview->show(nullptr);
    m_source = source ? *source : nullptr;
    m_target->setEnabled(static_cast<bool>(source));
    if (!source) {
        m_sheet->hide();
        m_blocks->hide();
        return say(source.error().text(), true);
    }
    const std::vector<TableImport> earlier =
        std::exchange(m_imports, proposeTables(m_workspace.snapshot(), *m_source, blocks));
    const QSignalBlocker quiet(m_blocks);
    m_blocks->clear();
    for (std::size_t i = 0; i < m_imports.size(); ++i) {
        m_imports[i].table = earlier.size() == m_imports.size() ? earlier[i].table : m_imports[i].table;
        listBlock(m_imports[i]);
    }
    m_blocks->setCurrentRow(
        static_cast<int>(std::ranges::find(blocks, false, &BlockLayout::isOptional) - blocks.begin()));
    const FileDocument& first = *m_source->documents.begin()->second;
    m_separator->setEnabled(first.options.separator.has_value());
    m_encoding->setEnabled(first.text.size() > 0 || m_source->isFolder);
    showBlock();
    plan();
}

void ImportDialog::listBlock(const TableImport& table) {
    const BlockLayout& block = table.block;
    const bool isRest = block.arrangement == Arrangement::Alone && !block.otherKeys.isEmpty();
    const QString name = block.holdsSettings ? Tr::tr("Constants in %1").arg(block.name) : block.name;
    auto* item = new QListWidgetItem(isRest ? Tr::tr("(the other keys)") : name);
    if (block.arrangement == Arrangement::Rows)
        item->setData(Qt::DecorationRole, seriesColour(m_blocks->count()));
    item->setToolTip(plainToolTip(block.path.isEmpty() ? block.name : block.path.join(" › ")));
    item->setCheckState(block.isOptional ? Qt::Unchecked : Qt::Checked);
    m_blocks->addItem(item);
    m_blocks->setVisible(m_blocks->count() > 1);
}

void ImportDialog::markBlock(const BlockLayout& layout, bool isNew) {
    const QSignalBlocker quiet(m_blocks);
    if (isNew) {
        std::vector<BlockLayout> blocks;
        for (const TableImport& table : m_imports)
            blocks.push_back(table.block);
        blocks.push_back(layout);
        for (BlockLayout& block : blocks)
            block.isOptional = false;
        listBlock(m_imports.emplace_back(proposeTables(m_workspace.snapshot(), *m_source, blocks).back()));
        m_blocks->setCurrentRow(m_blocks->count() - 1);
    } else {
        TableImport& current = m_imports[currentBlock()];
        const QString name = layout.area.sheet == current.block.area.sheet ? current.block.name : layout.name;
        current = {layout, current.table};
        current.block.name = name;
        m_blocks->currentItem()->setCheckState(Qt::Checked);
    }
    m_blocks->viewport()->update();
    showBlock();
    plan();
}

int ImportDialog::currentBlock() const {
    return std::max(0, m_blocks->currentRow());
}

bool ImportDialog::isChosen(int block) const {
    return m_blocks->item(block)->checkState() == Qt::Checked;
}

void ImportDialog::plan() {
    if (!m_source)
        return;
    ImportRequest request{.keepsFaults = m_keepFaults->isChecked()};
    std::vector<int> blocks;
    for (int block = 0; block < std::ssize(m_imports); ++block) {
        if (!isChosen(block)) {
            request.leftOut.push_back(m_imports[block].block);
            continue;
        }
        blocks.push_back(block);
        request.tables.push_back(m_imports[block]);
        if (m_decimal->currentIndex() > 0)
            request.tables.back().decimalMark = m_decimal->currentData().toChar();
    }
    m_import->setEnabled(false);
    const Snapshot before = m_workspace.snapshot();
    const QString name = idFromName(m_source->ownName());
    const RecordId profile = m_link->isChecked() && (!blocks.empty() || m_imports.empty())
                                 ? unusedId(*before.table(tables::exports), name.isEmpty() ? "profile" : name)
                                 : RecordId();
    m_task.start(
        [this, before, blocks, request, profile, source = m_source,
         location = m_workspace.document().location()](const Execution& execution, const LiveTask::Deliver& deliver) {
            Plan plan{before, blocks, planImport(before, *source, request, execution)};
            addLinkNotes(before, location, source->path, plan.outcome.tables);
            if (plan.outcome.after && !profile.isEmpty()) {
                const Result<NewLink> link =
                    linkImport(*plan.outcome.after, *source, plan.outcome.tables, profile, location, execution.stop);
                plan.outcome.after = link ? Result(link->after) : link.error();
                plan.memories = link ? link->memories : plan.memories;
            }
            deliver([this, plan] {
                if (m_task.isOvertaken())
                    return;
                m_plan = plan;
                m_import->setEnabled(plan.outcome.after && (!plan.blocks.empty() || m_imports.empty()));
                m_import->setDefault(true);
                showChoices();
                listFaults();
            });
        });
}

void ImportDialog::showBlock() {
    m_target->setEnabled(m_source && !m_imports.empty());
    if (!m_source || m_imports.empty())
        return;
    const TableImport& current = m_imports[currentBlock()];
    m_target->clear();
    const Snapshot& snapshot = m_workspace.snapshot();
    if (!snapshot.table(current.table))
        m_target->addItem(lineIcon("add"), Tr::tr("%1 (new table)").arg(current.table.text()), current.table.text());
    for (const auto& table : snapshot.tables()) {
        if (table->schema().group != TableGroup::Hidden)
            m_target->addItem(table->schema().title(), table->id().text());
    }
    m_target->addItem(Tr::tr("New table…"));
    m_target->setCurrentIndex(m_target->findData(current.table.text()));
    const Grid* grid =
        current.block.arrangement == Arrangement::Rows ? m_source->documents.at(current.block.file)->grid() : nullptr;
    m_sheet->setVisible(grid && grid->kind != Grid::Kind::Database);
    std::vector<MarkedBlock> blocks;
    for (int block = 0; block < std::ssize(m_imports); ++block)
        blocks.push_back({m_imports[block].block, isChosen(block)});
    if (grid)
        m_sheet->showBlocks(m_source, blocks, currentBlock());
    showChoices();
}

void ImportDialog::showChoices() {
    constexpr int mostColumnsWithChoices = 200;
    const std::size_t position =
        m_plan ? std::ranges::find(m_plan->blocks, currentBlock()) - m_plan->blocks.begin() : 0;
    const TableReport* report =
        m_plan && position < m_plan->blocks.size() ? &m_plan->outcome.tables[position] : nullptr;
    // A workbook with no tables has only its single cells to show.
    m_preview->show(m_plan && m_imports.empty() && !m_plan->outcome.tables.empty() ? &m_plan->outcome.tables.front()
                                                                                   : report);
    if (!report || std::ssize(report->plans.columns) != m_preview->columnCount())
        return;
    const auto take = [this](const ImportChange& change) {
        change(m_imports[currentBlock()]);
        plan();
    };
    for (int index = 0; index < std::min(m_preview->columnCount(), mostColumnsWithChoices); ++index) {
        const ImportedColumn column{report->source->header[index], report->plans.columns[index], take};
        m_cells->setIndexWidget(m_preview->index(0, index), createTargetChoice(column, m_plan->before, report->table));
        m_cells->setIndexWidget(m_preview->index(1, index), createTypeChoice(column));
    }
}

void ImportDialog::listFaults() {
    constexpr std::size_t mostListed = 5000;
    const ImportOutcome& outcome = m_plan->outcome;
    m_listed.clear();
    m_faults->clear();
    QStringList summaries;
    QStringList notes;
    std::size_t faults = 0;
    const QIcon bad = lineIcon("problem", errorColour());
    for (std::size_t table = 0; table < outcome.tables.size(); ++table) {
        const TableReport& report = outcome.tables[table];
        if (report.isNeedless)
            continue;
        summaries << report.summary();
        notes += report.notes;
        faults += report.faults.size();
        for (std::size_t i = 0; i < report.faults.size() && m_listed.size() < mostListed; ++i) {
            m_listed.emplace_back(table < m_plan->blocks.size() ? m_plan->blocks[table] : currentBlock(),
                                  report.faults[i]);
            new QListWidgetItem(bad, report.source->describe(report.faults[i]), m_faults);
        }
    }
    m_faults->addItems(outcome.formulas.notes() + notes);
    if (outcome.formulas.total() > 0)
        summaries.prepend(outcome.formulas.summary().chopped(1));
    m_faults->setFixedHeight(std::min(m_faults->count(), 4) * m_faults->sizeHintForRow(0) + 22);
    m_faults->setVisible(m_faults->count() > 0);
    m_keepFaults->setVisible(!outcome.after || m_keepFaults->isChecked());
    if (outcome.after)
        say(summaries.isEmpty() ? Tr::tr("Tick what to import.")
                                : summaries.mid(0, 12).join(".  ") + (summaries.size() > 12 ? "…" : ""),
            false);
    else
        say(faults == 0
                ? outcome.after.error().text()
                : Tr::tr("Bad cells: %1. Change the choices above, or mend the file. Nothing is imported until then.")
                      .arg(faults),
            true);
}

void ImportDialog::say(const QString& text, bool isRefusal) {
    m_summary->setText(text);
    setTextColour(m_summary, isRefusal ? errorColour() : palette().color(QPalette::Text));
}

void ImportDialog::accept() {
    if (!m_import->isEnabled())
        return;
    m_import->setEnabled(false);
    const Result<void> status =
        m_workspace.document().apply(windowTitle(), [this](const Snapshot& now) -> Result<Snapshot> {
            if (!now.isSameAs(m_plan->before))
                return Failure{Tr::tr("The project has just changed. Look at the preview again.")};
            const Result<void> remembered = rememberAll(m_workspace.document().location(), m_plan->memories);
            return remembered ? m_plan->outcome.after : remembered.error();
        });
    if (!m_workspace.report(status))
        return plan();
    listFaults();
    emit m_workspace.noticed(m_summary->text());
    const auto largest =
        std::ranges::max_element(m_plan->outcome.tables, {}, [](const TableReport& it) { return it.ids.size(); });
    emit m_workspace.revealRequested({largest->table});
    QDialog::accept();
}

} // namespace steelyard
