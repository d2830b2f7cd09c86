#include "views/exchange/export_dialog.h"

#include "model/base/tr.h"
#include "model/export/code_export.h"
#include "views/exchange/file_preview.h"
#include "views/kit/look.h"

#include <QBoxLayout>
#include <QCheckBox>
#include <QComboBox>
#include <QCryptographicHash>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSettings>
#include <QToolButton>

namespace steelyard {

ExportDialog::ExportDialog(Workspace& workspace, Exported what, QWidget* parent)
    : QDialog(parent),
      m_workspace(workspace),
      m_what(what),
      m_format(new QComboBox),
      m_folder(new QLineEdit),
      m_split(new QCheckBox(Tr::tr("A file for each table"))),
      m_tables(new QListWidget),
      m_preview(new FilePreview),
      m_note(hintLabel()),
      m_preparation(workspace.background()) {
    setWindowTitle(what == Exported::Rules ? Tr::tr("Export the rules as code") : Tr::tr("Export for the game"));
    resize(900, 560);

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_write = buttons->addButton(Tr::tr("Export"), QDialogButtonBox::AcceptRole);
    m_write->setObjectName("write");
    m_note->setObjectName("note");
    // Code has few choices, and long lines.
    auto* halves = new QBoxLayout(what == Exported::Rules ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    halves->addLayout(createChoices(), what == Exported::Rules ? 0 : 2);
    halves->addWidget(m_preview, 3);
    auto* column = new QVBoxLayout(this);
    column->addLayout(halves, 1);
    column->addWidget(m_note);
    column->addWidget(buttons);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_format, &QComboBox::currentIndexChanged, this, &ExportDialog::prepare);
    connect(m_folder, &QLineEdit::textChanged, this, &ExportDialog::prepare);
    connect(m_split, &QCheckBox::toggled, this, &ExportDialog::prepare);
    connect(m_tables, &QListWidget::itemChanged, this, &ExportDialog::prepare);
    connect(&workspace, &Workspace::edited, this, &ExportDialog::prepare);
    prepare();
}

QLayout* ExportDialog::createChoices() {
    const QSettings settings;
    m_format->setObjectName("format");
    for (const auto& [id, format] : m_what == Exported::Rules ? codeFormats() : plainFormats())
        m_format->addItem(m_what == Exported::Rules ? Tr::tr(format->traits.label) : id.toUpper());
    m_format->setCurrentIndex(std::clamp(settings.value(settingsKey("format")).toInt(), 0, m_format->count() - 1));
    const QString beside = QFileInfo(m_workspace.document().location()).absoluteDir().filePath("export");
    m_folder->setObjectName("folder");
    m_folder->setAccessibleName(Tr::tr("Folder"));
    m_folder->setText(settings.value(settingsKey("folder"), QDir::toNativeSeparators(beside)).toString());
    m_split->setChecked(settings.value(settingsKey("split")).toBool());
    fillTables();

    QToolButton* browse = iconButton("open", Tr::tr("Choose a folder"));
    connect(browse, &QToolButton::clicked, this, [this] {
        if (const QString folder = QFileDialog::getExistingDirectory(this, {}, m_folder->text()); !folder.isEmpty())
            m_folder->setText(QDir::toNativeSeparators(folder));
    });
    auto* folderLine = new QHBoxLayout;
    folderLine->addWidget(m_folder);
    folderLine->addWidget(browse);
    auto* form = new QFormLayout;
    form->addRow(Tr::tr("Format"), m_format);
    form->addRow(Tr::tr("Folder"), folderLine);
    form->addRow(QString(), m_split);
    form->addRow(Tr::tr("Tables"), m_tables);
    if (m_what == Exported::Rules) {
        form->setRowVisible(m_split, false);
        form->setRowVisible(m_tables, false);
        form->addRow(hintLabel(
            Tr::tr("Your named formulas, formula columns, curves, stats and attack rules as one source file, for the "
                   "game's programmer. "
                   "Beside it goes a self-test with Steelyard's results. To have Ctrl+E keep it up to date, add a "
                   "profile under Exports, and choose this format.")));
    }
    return form;
}

void ExportDialog::fillTables() {
    const QSettings settings;
    for (const auto& table : m_workspace.snapshot().tables()) {
        const TableSchema& schema = table->schema();
        if (schema.group == TableGroup::Hidden || table->records().empty())
            continue;
        auto* item =
            new QListWidgetItem(schema.title() + " (" + QString::number(table->records().size()) + u')', m_tables);
        item->setData(Qt::UserRole, schema.id.text());
        const bool wanted =
            settings.value(settingsKey("tables/" + schema.id.text()), schema.group != TableGroup::Studies).toBool();
        item->setCheckState(wanted ? Qt::Checked : Qt::Unchecked);
    }
}

/// The choices belong to this computer, so they stay out of the project.
QString ExportDialog::settingsKey(const QString& name) const {
    const QByteArray location = QFileInfo(m_workspace.document().location()).absoluteFilePath().toUtf8();
    return "export/" + QCryptographicHash::hash(location, QCryptographicHash::Sha1).toHex() +
           (m_what == Exported::Rules ? "/rules/" : "/") + name;
}

ExportRequest ExportDialog::request() const {
    if (m_what == Exported::Rules) {
        const ExportFormat* format = codeFormats()[m_format->currentIndex()].second;
        return {format, {}, QDir(m_folder->text()).filePath(usualCodeFileName(*format))};
    }
    ExportRequest request{plainFormats()[m_format->currentIndex()].second, {}, m_folder->text(), m_split->isChecked()};
    for (int row = 0; row < m_tables->count(); ++row) {
        if (m_tables->item(row)->checkState() == Qt::Checked)
            request.tables.emplace_back(m_tables->item(row)->data(Qt::UserRole).toString());
    }
    request.split = request.split || request.format == &csvExport();
    const QString name = QFileInfo(QDir::cleanPath(m_workspace.document().location())).completeBaseName();
    if (!request.split)
        request.destination =
            QDir(request.destination).filePath((name.isEmpty() ? "game" : name) + request.format->traits.suffix);
    return request;
}

void ExportDialog::prepare() {
    m_write->setEnabled(false);
    if ((m_what == Exported::Tables && request().tables.empty()) || m_folder->text().trimmed().isEmpty()) {
        m_preparation.cancel();
        showPrepared(Failure{m_what == Exported::Rules ? Tr::tr("Choose a folder")
                                                       : Tr::tr("Choose a folder and at least one table.")});
        return;
    }
    m_preparation.start([this, snapshot = m_workspace.snapshot(), evaluators = m_workspace.evaluators(),
                         wanted = request()](const Execution& execution, const LiveTask::Deliver& deliver) {
        Evaluator evaluator = evaluators(execution, Effort::Settled);
        deliver([this, prepared = preparePlainExport(evaluator, snapshot, wanted)] {
            if (!m_preparation.isOvertaken())
                showPrepared(prepared);
        });
    });
}

void ExportDialog::showPrepared(const Result<PreparedExport>& prepared) {
    constexpr qsizetype mostWarnings = 5;
    m_files = prepared ? prepared->files : std::vector<FileContent>();
    QStringList replaced;
    for (const FileContent& file : m_files) {
        if (prepared->onDisk.contains(file.path))
            replaced << QFileInfo(file.path).fileName();
    }
    QStringList lines = prepared ? prepared->warnings.mid(0, mostWarnings) : QStringList{prepared.error().text()};
    if (prepared && prepared->warnings.size() > mostWarnings)
        lines << Tr::tr("… and %1 more").arg(prepared->warnings.size() - mostWarnings);
    if (!replaced.isEmpty())
        lines << Tr::tr("This replaces: %1").arg(replaced.join(", "));
    m_note->setText(lines.isEmpty() ? Tr::tr("Drafts are left out.") : m_workspace.inWords(lines.join(u'\n')));
    const bool hasMore = prepared && prepared->warnings.size() > mostWarnings;
    m_note->setToolTip(hasMore ? plainToolTip(m_workspace.inWords(prepared->warnings.join(u'\n'))) : QString());
    const QColor noteColour = lines.isEmpty() ? mutedColour() : warningColour();
    setTextColour(m_note, prepared ? noteColour : errorColour());
    m_write->setEnabled(static_cast<bool>(prepared));
    m_write->setDefault(true);
    m_preview->showFiles(m_files, m_folder->text());
}

void ExportDialog::accept() {
    if (!m_write->isEnabled())
        return;
    if (const Result<void> written = writeOutput(m_files); !written) {
        m_note->setText(written.error().text());
        setTextColour(m_note, errorColour());
        return;
    }
    QSettings settings;
    settings.setValue(settingsKey("format"), m_format->currentIndex());
    settings.setValue(settingsKey("folder"), m_folder->text());
    settings.setValue(settingsKey("split"), m_split->isChecked());
    for (int row = 0; row < m_tables->count(); ++row) {
        const QListWidgetItem& item = *m_tables->item(row);
        settings.setValue(settingsKey("tables/" + item.data(Qt::UserRole).toString()),
                          item.checkState() == Qt::Checked);
    }
    QDialog::accept();
}

} // namespace steelyard
