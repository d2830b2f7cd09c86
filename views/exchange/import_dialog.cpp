#include "views/exchange/import_dialog.h"

#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "model/exchange/profile_proposal.h"
#include "views/dialogs/form_dialog.h"
#include "views/exchange/column_choices.h"
#include "views/exchange/import_preview.h"
#include "views/look.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QHeaderView>
#include <QLabel>
#include <QListWidget>
#include <QProgressBar>
#include <QPushButton>
#include <QSpinBox>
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
      m_before(workspace.snapshot()),
      m_encoding(new QComboBox),
      m_separator(new QComboBox),
      m_decimal(new QComboBox),
      m_headerLine(new QSpinBox),
      m_sheets(new QListWidget),
      m_target(new QComboBox),
      m_cells(new QTableView),
      m_preview(new ImportPreview(this)),
      m_faults(new QListWidget),
      m_summary(hintLabel()),
      m_keepFaults(new QCheckBox(Tr::tr("Keep bad cells, flagged"))),
      m_makeProfile(new QCheckBox(Tr::tr("Add an export profile that writes this shape back"))),
      m_progress(new QProgressBar),
      m_task(workspace.background()) {
    setWindowTitle(Tr::tr("Import %1").arg(QFileInfo(m_path).fileName()));
    resize(1080, 640);
    m_faults->setObjectName("faults");
    m_faults->setAccessibleName(Tr::tr("Bad cells and notes"));
    m_faults->setMaximumHeight(110);
    m_faults->setUniformItemSizes(true);
    m_summary->setObjectName("summary");
    m_keepFaults->setObjectName("keepFaults");
    m_keepFaults->setToolTip(Tr::tr("They are imported as they are, and show under Problems until you mend them."));
    m_makeProfile->setObjectName("makeProfile");
    m_progress->setTextVisible(false);
    m_progress->setFixedSize(140, 14);
    m_progress->setAccessibleName(Tr::tr("Reading…"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(Tr::tr("Import"), QDialogButtonBox::AcceptRole);
    m_import->setObjectName("import");
    auto* bottom = new QHBoxLayout;
    for (QWidget* part : std::initializer_list<QWidget*>{m_makeProfile, m_keepFaults, m_progress})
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
    connect(&workspace, &Workspace::edited, this, [this] {
        if (m_import->isEnabled())
            plan();
    });
    connect(m_faults, &QListWidget::currentRowChanged, this, [this](int row) {
        if (row < 0 || row >= std::ssize(m_listed))
            return;
        m_sheets->setCurrentRow(static_cast<int>(m_listed[row].first));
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
    for (QComboBox* combo : {m_encoding, m_separator, m_decimal})
        combo->addItem(Tr::tr("guess"));
    m_encoding->addItems(encodingNames());
    for (const auto& [name, mark] :
         {std::pair(Tr::tr("comma"), u','), std::pair(Tr::tr("semicolon"), u';'), std::pair(Tr::tr("tab"), u'\t')})
        m_separator->addItem(name, QChar(mark));
    m_decimal->setObjectName("decimal");
    m_decimal->addItem(Tr::tr("point"), QChar(u'.'));
    m_decimal->addItem(Tr::tr("comma"), QChar(u','));
    m_headerLine->setSpecialValueText(Tr::tr("guess"));
    m_headerLine->setMaximum(9999);
    addLabelled(line, Tr::tr("Decimal mark"), m_decimal);
    addLabelled(line, Tr::tr("Header line"), m_headerLine);
    addLabelled(line, Tr::tr("Separator"), m_separator);
    addLabelled(line, Tr::tr("Encoding"), m_encoding);
    line->addStretch();
    connect(m_decimal, &QComboBox::currentIndexChanged, this, &ImportDialog::plan);
    connect(m_encoding, &QComboBox::currentIndexChanged, this, &ImportDialog::read);
    connect(m_separator, &QComboBox::currentIndexChanged, this, &ImportDialog::read);
    connect(m_headerLine, &QSpinBox::valueChanged, this, &ImportDialog::read);
    return line;
}

QLayout* ImportDialog::createMiddle() {
    m_sheets->setObjectName("sheets");
    m_sheets->setAccessibleName(Tr::tr("Sheets"));
    m_sheets->setFixedWidth(170);
    m_sheets->hide();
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
    auto* right = new QVBoxLayout;
    right->addLayout(top);
    right->addWidget(m_cells);
    auto* middle = new QHBoxLayout;
    middle->addWidget(m_sheets);
    middle->addLayout(right, 1);
    connect(m_sheets, &QListWidget::currentRowChanged, this, &ImportDialog::showSheet);
    connect(m_sheets, &QListWidget::itemChanged, this, &ImportDialog::plan);
    connect(m_target, &QComboBox::activated, this, [this] {
        QString id = m_target->currentData().toString();
        if (id.isEmpty())
            id = tableNamed(m_before, askText(this, Tr::tr("New table"), Tr::tr("Name")).value_or(sheet().table.text()))
                     .text();
        sheet() = {sheet().source, TableId(id), sheet().idColumn};
        showSheet();
        plan();
    });
    return middle;
}

void ImportDialog::read() {
    ReadOptions options{.headerLine = m_headerLine->value()};
    if (m_encoding->currentIndex() > 0)
        options.encoding = static_cast<Encoding>(m_encoding->currentIndex() - 1);
    if (m_separator->currentIndex() > 0)
        options.separator = m_separator->currentData().toChar();
    m_import->setEnabled(false);
    m_summary->setText(Tr::tr("Reading…"));
    m_task.start([this, path = m_path, options](const Execution& execution, const LiveTask::Deliver& deliver) {
        using Shared = std::shared_ptr<const SourceFile>;
        Result<SourceFile> file = readSourceFile(path, options, execution.stop);
        deliver([this,
                 shared = file ? Result<Shared>(std::make_shared<const SourceFile>(std::move(*file))) : file.error()] {
            if (!m_task.isOvertaken())
                takeFile(shared);
        });
    });
}

void ImportDialog::takeFile(const Result<std::shared_ptr<const SourceFile>>& file) {
    m_outcome.reset();
    m_faults->hide();
    m_file = file ? *file : nullptr;
    m_target->setEnabled(static_cast<bool>(file));
    if (!file) {
        m_preview->show(nullptr, 0);
        m_summary->setText(file.error().message);
        setTextColour(m_summary, errorColour());
        return;
    }
    const std::vector<TableImport> earlier = std::exchange(m_imports, allTablesOf(m_workspace.snapshot(), *m_file));
    for (std::size_t i = 0; i < m_imports.size() && earlier.size() == m_imports.size(); ++i)
        m_imports[i].table = earlier[i].table;
    {
        const QSignalBlocker quiet(m_sheets);
        m_sheets->clear();
        for (const SourceTable& table : m_file->tables)
            (new QListWidgetItem(table.name, m_sheets))
                ->setCheckState(table.rows.empty() && m_imports.size() > 1 ? Qt::Unchecked : Qt::Checked);
        m_sheets->setCurrentRow(0);
    }
    m_sheets->setVisible(m_imports.size() > 1);
    m_separator->setEnabled(m_file->format == SourceFormat::Csv);
    m_headerLine->setEnabled(m_file->tables.front().isGrid);
    m_encoding->setEnabled(m_file->format != SourceFormat::Xlsx && m_file->format != SourceFormat::Sqlite);
    showSheet();
    plan();
}

TableImport& ImportDialog::sheet() {
    return m_imports[std::max(0, m_sheets->currentRow())];
}

const TableReport* ImportDialog::sheetReport() const {
    if (!m_outcome)
        return nullptr;
    const auto found = std::ranges::find(
        m_outcome->tables, static_cast<std::size_t>(std::max(0, m_sheets->currentRow())), &TableReport::source);
    return found == m_outcome->tables.end() ? nullptr : &*found;
}

void ImportDialog::plan() {
    if (!m_file)
        return;
    ImportRequest request{.keepsFaults = m_keepFaults->isChecked()};
    if (m_decimal->currentIndex() > 0)
        request.decimalMark = m_decimal->currentData().toChar();
    for (const TableImport& table : m_imports) {
        if (m_sheets->item(static_cast<int>(table.source))->checkState() == Qt::Checked)
            request.tables.push_back(table);
    }
    m_import->setEnabled(false);
    m_task.start([this, before = m_workspace.snapshot(), file = m_file, request](const Execution& execution,
                                                                                 const LiveTask::Deliver& deliver) {
        deliver([this, before, outcome = planImport(before, *file, request, execution)] {
            if (!m_task.isOvertaken())
                takeOutcome(outcome, before);
        });
    });
}

void ImportDialog::takeOutcome(const ImportOutcome& outcome, const Snapshot& before) {
    m_outcome = outcome;
    m_before = before;
    m_import->setEnabled(outcome.after && !outcome.tables.empty());
    m_import->setDefault(true);
    showChoices();
    listFaults();
}

void ImportDialog::showSheet() {
    if (!m_file)
        return;
    m_target->clear();
    const Snapshot& snapshot = m_workspace.snapshot();
    if (!snapshot.table(sheet().table))
        m_target->addItem(lineIcon("add"), Tr::tr("%1 (new table)").arg(sheet().table.text()), sheet().table.text());
    for (const auto& table : snapshot.tables()) {
        if (table->schema().group != TableGroup::Hidden)
            m_target->addItem(table->schema().title(), table->id().text());
    }
    m_target->addItem(Tr::tr("New table…"));
    m_target->setCurrentIndex(m_target->findData(sheet().table.text()));
    m_preview->show(m_file, sheet().source);
    showChoices();
}

void ImportDialog::showChoices() {
    constexpr int mostColumnsWithChoices = 200;
    const TableReport* report = sheetReport();
    m_preview->mark(report);
    // Settings are turned into rows of constants, whose columns are not the file's.
    if (!report || std::ssize(report->plans.columns) != m_preview->columnCount() || report->table != sheet().table)
        return;
    const auto take = [this](const ImportChange& change) {
        change(sheet());
        plan();
    };
    for (int index = 0; index < std::min(m_preview->columnCount(), mostColumnsWithChoices); ++index) {
        const ImportedColumn column{m_file->tables[report->source].header[index], report->plans.columns[index], take};
        m_cells->setIndexWidget(m_preview->index(0, index), createTargetChoice(column, m_before, report->table));
        m_cells->setIndexWidget(m_preview->index(1, index), createTypeChoice(column));
    }
}

void ImportDialog::listFaults() {
    constexpr std::size_t mostListed = 5000;
    m_listed.clear();
    m_faults->clear();
    QStringList summaries;
    QStringList notes;
    std::size_t faults = 0;
    const QIcon bad = lineIcon("problem", errorColour());
    for (const TableReport& report : m_outcome->tables) {
        summaries << report.summary();
        notes += report.notes;
        faults += report.faults.size();
        for (std::size_t i = 0; i < report.faults.size() && m_listed.size() < mostListed; ++i) {
            m_listed.emplace_back(report.source, report.faults[i]);
            new QListWidgetItem(bad, describeBadCell(m_file->tables[report.source], report.faults[i]), m_faults);
        }
    }
    m_faults->addItems(notes);
    m_faults->setVisible(m_faults->count() > 0);
    m_keepFaults->setVisible(!m_outcome->after || m_keepFaults->isChecked());
    m_summary->setText(
        m_outcome->after ? summaries.join(".  ")
        : faults > 0
            ? Tr::tr("Bad cells: %1. Change the choices above, or mend the file. Nothing is imported until then.")
                  .arg(faults)
            : m_outcome->after.error().message);
    setTextColour(m_summary, m_outcome->after ? palette().color(QPalette::Text) : errorColour());
}

void ImportDialog::accept() {
    if (!m_import->isEnabled())
        return;
    m_import->setEnabled(false);
    const Status status = m_workspace.document().apply(windowTitle(), [this](const Snapshot& now) -> Result<Snapshot> {
        if (!now.isSameAs(m_before))
            return Failure{Tr::tr("The project has just changed. Look at the preview again.")};
        const Snapshot& after = *m_outcome->after;
        if (!m_makeProfile->isChecked())
            return after;
        const QString name = idFromName(QFileInfo(m_path).completeBaseName());
        return addRecord(after, tables::exports,
                         unusedId(*after.table(tables::exports), name.isEmpty() ? "profile" : name),
                         proposeProfile(after, *m_file, m_workspace.document().location(), m_outcome->tables));
    });
    if (!m_workspace.report(status))
        return plan();
    emit m_workspace.noticed(m_summary->text());
    emit m_workspace.revealRequested({m_outcome->tables.front().table});
    QDialog::accept();
}

QString askDataFile(QWidget* parent, const QString& title, const QString& folder) {
    return QFileDialog::getOpenFileName(parent, title, folder,
                                        Tr::tr("Game data") + " (" + importablePatterns().join(u' ') + ");;" +
                                            Tr::tr("All files") + " (*)");
}

void promptImport(QWidget* parent, Workspace& workspace, QString path) {
    if (path.isEmpty())
        path = askDataFile(parent, Tr::tr("Import"), QFileInfo(workspace.document().location()).path());
    if (!path.isEmpty())
        ImportDialog(workspace, path, parent).exec();
}

} // namespace steelyard
