#include "views/exchange/profile_bench.h"

#include "model/base/tr.h"
#include "model/links/profile_run.h"
#include "model/project/builtin_ids.h"
#include "views/editors/inspector.h"
#include "views/exchange/file_preview.h"
#include "views/exchange/file_prompts.h"
#include "views/exchange/key_table.h"
#include "views/kit/look.h"

#include <QAction>
#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFontDatabase>
#include <QFormLayout>
#include <QLabel>
#include <QMenu>
#include <QPlainTextEdit>
#include <QTabWidget>
#include <QToolButton>

namespace steelyard {
namespace {

enum ProfilePage { KeysPage, SettingsPage, TemplatePage };

} // namespace

ProfileBench::ProfileBench(Workspace& workspace)
    : Bench(workspace, Tr::tr("Files"), {tables::exports}),
      m_parts(new QComboBox),
      m_pages(new QTabWidget),
      m_keys(new KeyTable(workspace)),
      m_settings(new Inspector(workspace, FieldId("parts"))),
      m_template(new QPlainTextEdit),
      m_preview(new FilePreview),
      m_task(workspace.background()) {
    m_template->setObjectName("template");
    m_template->setAccessibleName(Tr::tr("Template"));
    m_template->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    m_template->setLineWrapMode(QPlainTextEdit::NoWrap);
    m_template->setPlaceholderText("{{#records}}\n{{id}} = {{name}}\n{{/records}}");
    m_template->installEventFilter(this);
    m_pages->addTab(createKeysPage(), Tr::tr("Keys"));
    m_pages->addTab(m_settings, Tr::tr("Records and file"));
    m_pages->addTab(m_template, Tr::tr("Template"));
    auto* halves = new QHBoxLayout;
    halves->addWidget(m_pages, 4);
    halves->addWidget(m_preview, 3);
    auto* column = new QVBoxLayout;
    column->setSpacing(3);
    column->addLayout(createToolbar());
    column->addLayout(halves, 1);
    setContent(column, Tr::tr("The preview follows every change. Ctrl+E runs all profiles."));
    followPreviews();
    // An export changes which files are current.
    connect(&workspace, &Workspace::noticed, this, [this] {
        if (isVisible() && !record().record.isEmpty())
            preview();
    });
    connect(m_parts, &QComboBox::activated, this, [this] {
        showPart();
        m_preview->turnTo(snapshot().value(part() / "file").text());
    });
    connect(m_template, &QPlainTextEdit::textChanged, this, [this] {
        if (m_template->hasFocus())
            m_workspace.preview(m_templatePlace, m_template->toPlainText());
    });
}

QLayout* ProfileBench::createToolbar() {
    auto* line = new QHBoxLayout;
    m_parts->setObjectName("parts");
    m_parts->setAccessibleName(Tr::tr("The part of the profile to edit"));
    m_parts->setToolTip(m_parts->accessibleName());
    m_parts->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    line->addWidget(m_parts, 1);
    line->addStretch();
    m_addPart = addToolButton(line, "add", Tr::tr("Add a file"), ButtonLook::Icon, [this] { addPart(); });
    m_removePart = addToolButton(line, "delete", Tr::tr("Remove this file"), ButtonLook::Icon,
                                 [this] { m_workspace.setValue(part(), {}); });
    m_refresh = addToolButton(line, "refresh", Tr::tr("Refresh"), ButtonLook::Labelled,
                              [this] { emit m_workspace.refreshRequested({record().record}); });
    m_readBack = addToolButton(line, "import", Tr::tr("Read back"), ButtonLook::Labelled, {});
    auto* menu = new QMenu(m_readBack);
    menu->addAction(Tr::tr("From one file…"), this,
                    [this] { promptReadBack(this, m_workspace, record().record, ReadBackFrom::File); });
    menu->addAction(Tr::tr("From a folder…"), this,
                    [this] { promptReadBack(this, m_workspace, record().record, ReadBackFrom::Folder); });
    m_readBack->setMenu(menu);
    m_readBack->setPopupMode(QToolButton::InstantPopup);
    addToolButton(line, "open", Tr::tr("Folder…"), ButtonLook::Labelled, [this] {
        const QString beside = folderOf({.folder = "."}, m_workspace.document().location());
        if (const QString folder = QFileDialog::getExistingDirectory(this, Tr::tr("Choose a folder"), beside);
            !folder.isEmpty())
            m_workspace.setValue(record() / "folder", QDir(beside).relativeFilePath(folder));
    });
    addToolButton(line, "export", Tr::tr("Export"), ButtonLook::Labelled,
                  [this] { emit m_workspace.exportRequested({record().record}); });
    return line;
}

QWidget* ProfileBench::createKeysPage() {
    auto* page = new QWidget;
    auto* line = new QHBoxLayout;
    addToolButton(line, "add", Tr::tr("Key"), ButtonLook::Labelled, [this] {
        m_keys->addKey();
    })->setToolTip(Tr::tr("Add a key"));
    addToolButton(line, "field", Tr::tr("All fields"), ButtonLook::Labelled, [this] {
        m_keys->addFields();
    })->setToolTip(Tr::tr("Add a key for each field in use"));
    line->addStretch();
    addToolButton(line, "more", Tr::tr("More settings"), ButtonLook::Icon, [this] { editKey(); });
    addToolButton(line, "up", Tr::tr("Move up"), ButtonLook::Icon, [this] { moveKeyUp(); });
    addToolButton(line, "close", Tr::tr("Remove"), ButtonLook::Icon, [this] {
        if (m_keys->currentRow() >= 0)
            m_workspace.setValue(m_keys->currentKey(), {});
    });
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(2, 2, 2, 0);
    column->setSpacing(0);
    column->addWidget(m_keys);
    column->addLayout(line);
    return page;
}

bool ProfileBench::isLinked() const {
    return snapshot().value(record() / "format").text() == u"linked";
}

/// A kit says what its files are, and so do the rules as code.
bool ProfileBench::hasParts() const {
    return snapshot().value(record() / "kit").isEmpty() &&
           formatsOfRecords().contains(snapshot().value(record() / "format").text());
}

Path ProfileBench::part() const {
    return (record() / "parts").entry(std::max(0, m_parts->currentIndex()));
}

void ProfileBench::refresh() {
    const int chosen = m_parts->currentIndex();
    const Data parts = snapshot().value(record() / "parts");
    m_parts->clear();
    for (const Data& entry : parts.list()) {
        const Table* table = snapshot().table(TableId(entry[u"table"].text()));
        QStringList words{entry[u"file"].text(), entry[u"section"].text(), entry[u"block"][u"sheet"].text(),
                          table ? table->schema().title() : Tr::tr("settings")};
        words.removeAll(QString());
        m_parts->addItem(words.join(" · "));
    }
    m_parts->setCurrentIndex(chosen >= 0 && chosen < m_parts->count() ? chosen : 0);
    for (QWidget* editor : std::initializer_list<QWidget*>{m_parts, m_removePart, m_pages})
        editor->setVisible(hasParts());
    m_addPart->setVisible(hasParts() && !isLinked());
    m_readBack->setVisible(hasParts() && !isLinked());
    m_refresh->setVisible(isLinked());
    m_pages->setEnabled(m_parts->count() > 0);
    m_pages->setTabVisible(TemplatePage, snapshot().value(record() / "format").text() == u"template");
    showPart();
    preview();
}

void ProfileBench::showPart() {
    m_keys->showPart(part());
    m_settings->showRecord(m_parts->count() > 0 ? part() : Path());
    const QString text = snapshot().value(part() / "template").text();
    if (std::exchange(m_templatePlace, part() / "template") != m_templatePlace ||
        (!m_template->document()->isModified() && m_template->toPlainText() != text)) {
        const QSignalBlocker quiet(m_template);
        m_template->setPlainText(text);
    }
}

bool ProfileBench::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusOut && m_template->document()->isModified()) {
        m_template->document()->setModified(false);
        m_workspace.setValue(m_templatePlace, m_template->toPlainText().isEmpty() ? Data() : m_template->toPlainText());
    }
    return Bench::eventFilter(watched, event);
}

void ProfileBench::preview() {
    m_task.start(
        [this, evaluators = m_workspace.evaluators(), project = m_workspace.shown(), id = record().record,
         location = m_workspace.document().location()](const Execution& execution, const LiveTask::Deliver& deliver) {
            Evaluator evaluator = evaluators(execution, Effort::Settled);
            const Result<Profile> profile = readProfile(project, id);
            const QString folder = profile ? folderOf(*profile, location) : QString();
            const Result<PreparedExport> prepared = prepareProfiles(
                evaluator, project, {id}, [&location](const Profile& it) { return folderOf(it, location); }, location);
            deliver([this, folder, prepared, diffs = prepared ? diffsOf(*prepared) : std::vector<FileDiff>()] {
                present(prepared, diffs, folder);
            });
        });
}

void ProfileBench::present(const Result<PreparedExport>& prepared, const std::vector<FileDiff>& diffs,
                           const QString& folder) {
    m_preview->setEnabled(static_cast<bool>(prepared));
    if (!prepared) {
        const bool isBlank = m_parts->count() == 0 && hasParts();
        say(isBlank ? Tr::tr("Press + to add a file, or drop one of the game's files on the window.")
                    : m_workspace.inWords(prepared.error().text()),
            !isBlank);
        return;
    }
    m_preview->showFiles(prepared->files, folder, diffs, prepared->edits);
    const std::size_t stale = diffs.size();
    const QString state = stale == 0 ? Tr::tr("The files in %1 are current.").arg(QDir::toNativeSeparators(folder))
                                     : Tr::tr("Files to write to %1: %2 of %3.")
                                           .arg(QDir::toNativeSeparators(folder))
                                           .arg(stale)
                                           .arg(prepared->files.size() + prepared->removed.size());
    QStringList lines = prepared->fileChanges.isEmpty() || stale > 0 ? QStringList{state} : QStringList();
    lines += (prepared->conflicts + prepared->fileChanges).mid(0, 3);
    if (m_keys->rowCount() == 0 && hasParts() && !isLinked())
        lines << Tr::tr("With no keys, every field is written. Press All fields to choose and rename them.");
    say((lines + prepared->overwritten + prepared->warnings).join(u'\n'));
}

void ProfileBench::addPart() {
    const int count = m_parts->count();
    if (!m_workspace.setValue((record() / "parts").entry(count), Data::Map{{"table", tables::items.text()}}))
        return;
    refresh();
    m_parts->setCurrentIndex(count);
    m_pages->setCurrentIndex(SettingsPage);
    showPart();
}

void ProfileBench::editKey() {
    if (m_keys->currentRow() < 0)
        return say(Tr::tr("Select a key first."), true);
    QDialog dialog(this);
    dialog.setWindowTitle(Tr::tr("Key"));
    dialog.resize(480, 420);
    auto* form = new Inspector(m_workspace, FieldId("parts"));
    form->showRecord(m_keys->currentKey());
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* column = new QVBoxLayout(&dialog);
    column->addWidget(form);
    column->addWidget(buttons);
    dialog.exec();
}

void ProfileBench::moveKeyUp() {
    const int row = m_keys->currentRow();
    Data::List keys = snapshot().value(part() / "keys").list();
    if (row < 1 || row >= std::ssize(keys))
        return;
    std::swap(keys[row], keys[row - 1]);
    m_workspace.setValue(part() / "keys", keys);
    m_keys->setCurrentCell(row - 1, m_keys->currentColumn());
}

} // namespace steelyard
