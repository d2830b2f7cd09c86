#include "views/dialogs/find_dialog.h"

#include "model/analysis/labels.h"
#include "model/base/tr.h"
#include "model/content/value_text.h"
#include "model/exchange/grid_edits.h"
#include "views/look.h"
#include "views/panels/place_tree.h"
#include "views/record_look.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace steelyard {
namespace {

class FoundPlaces final : public PlaceTree {
public:
    explicit FoundPlaces(Workspace& workspace)
        : PlaceTree(workspace, {Tr::tr("Where"), Tr::tr("Value")}, Tr::tr("Nothing found.")) {
        setObjectName("found");
        setSelectionMode(ExtendedSelection);
        setColumnWidth(0, 280);
    }

    void list(const std::vector<Path>& places) {
        constexpr std::size_t mostListed = 500;
        clearRows();
        const Snapshot& snapshot = m_workspace.snapshot();
        for (const Path& place : std::span(places).first(std::min(places.size(), mostListed))) {
            const QString value =
                place.field.isEmpty() ? place.record.text() : valueText(snapshot.value(place)).simplified().left(200);
            addRow(nullptr, {describePath(snapshot, {place.table}) + " › " + describePath(snapshot, place), value},
                   place);
        }
    }
};

class FindDialog final : public QDialog {
public:
    FindDialog(QWidget* parent, Workspace& workspace)
        : QDialog(parent), m_workspace(workspace), m_found(new FoundPlaces(workspace)), m_task(workspace.background()) {
        setObjectName("findDialog");
        setWindowTitle(Tr::tr("Find and replace"));
        setAttribute(Qt::WA_DeleteOnClose);
        resize(620, 420);
        m_text->setObjectName("text");
        m_replacement->setObjectName("replacement");
        auto* options = new QHBoxLayout;
        for (QCheckBox* option : {m_everywhere, m_matchCase, m_wholeCell}) {
            options->addWidget(option);
            connect(option, &QCheckBox::toggled, this, &FindDialog::search);
        }
        options->addStretch();
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        QPushButton* some = buttons->addButton(Tr::tr("Replace the selected"), QDialogButtonBox::ActionRole);
        QPushButton* all = buttons->addButton(Tr::tr("Replace all"), QDialogButtonBox::ActionRole);
        all->setObjectName("replaceAll");
        auto* form = new QFormLayout(this);
        form->addRow(Tr::tr("Find"), m_text);
        form->addRow(Tr::tr("Replace with"), m_replacement);
        form->addRow(options);
        form->addRow(m_found);
        form->addRow(m_count);
        form->addRow(buttons);
        connect(m_text, &QLineEdit::textChanged, this, &FindDialog::search);
        connect(&workspace, &Workspace::edited, this, &FindDialog::search);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(all, &QPushButton::clicked, this, [this] { replaceIn(findText(m_workspace.snapshot(), wanted())); });
        connect(some, &QPushButton::clicked, this, [this] {
            std::vector<Path> chosen;
            for (int row = 0; row < m_found->topLevelItemCount(); ++row) {
                if (m_found->topLevelItem(row)->isSelected())
                    chosen.push_back(m_places[row]);
            }
            replaceIn(chosen);
        });
    }

    void takeTable() {
        m_table = m_workspace.selection().table;
        m_text->setFocus();
        m_text->selectAll();
        search();
    }

private:
    void keyPressEvent(QKeyEvent* event) override {
        // Enter goes to the next place, and never replaces anything.
        const int count = m_found->topLevelItemCount();
        if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
            QDialog::keyPressEvent(event);
        } else if (count > 0 && !m_found->hasFocus()) {
            const int next = (m_found->currentIndex().row() + 1) % count;
            m_found->setCurrentItem(m_found->topLevelItem(next));
            emit m_workspace.revealRequested(m_places[next]);
        }
    }

    TextSearch wanted() const {
        return {m_text->text(), m_everywhere->isChecked() ? TableId() : m_table, m_matchCase->isChecked(),
                m_wholeCell->isChecked()};
    }

    void search() {
        m_task.start([this, snapshot = m_workspace.snapshot(), search = wanted()](const Execution& execution,
                                                                                  const LiveTask::Deliver& deliver) {
            deliver([this, places = findText(snapshot, search, execution.stop)] {
                m_places = places;
                m_found->list(places);
                m_count->setText(Tr::tr("Found: %1. Ids are not replaced; rename their records.").arg(places.size()));
            });
        });
    }

    void replaceIn(const std::vector<Path>& places) {
        m_workspace.apply(
            Tr::tr("Replace %1 with %2").arg(m_text->text(), m_replacement->text()),
            [&](const Snapshot& now) { return replaceText(now, wanted(), m_replacement->text(), places); });
    }

    Workspace& m_workspace;
    TableId m_table;
    QLineEdit* m_text = new QLineEdit;
    QLineEdit* m_replacement = new QLineEdit;
    QCheckBox* m_everywhere = new QCheckBox(Tr::tr("In all tables"));
    QCheckBox* m_matchCase = new QCheckBox(Tr::tr("Match the case"));
    QCheckBox* m_wholeCell = new QCheckBox(Tr::tr("Whole cells"));
    FoundPlaces* m_found;
    QLabel* m_count = hintLabel();
    std::vector<Path> m_places;
    LiveTask m_task;
};

/// Those whose name starts with the text come first.
std::vector<Path> placesNamed(const Snapshot& snapshot, const QString& text) {
    constexpr std::size_t most = 40;
    const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    std::vector<Path> best;
    std::vector<Path> others;
    if (const Result<Path> typed = parsePath(text); typed && snapshot.cell(*typed))
        best.push_back(*typed);
    const auto offer = [&](const Path& place, const QString& name, const QString& id) {
        const auto holds = [&](const QString& word) {
            return name.contains(word, Qt::CaseInsensitive) || id.contains(word, Qt::CaseInsensitive);
        };
        std::vector<Path>& list =
            name.startsWith(text, Qt::CaseInsensitive) || id.startsWith(text, Qt::CaseInsensitive) ? best : others;
        if (list.size() < most && std::ranges::all_of(words, holds))
            list.push_back(place);
    };
    for (const auto& table : snapshot.tables()) {
        if (table->schema().group != TableGroup::Hidden)
            offer({table->id()}, table->schema().title(), table->id().text());
    }
    for (const auto& table : snapshot.tables()) {
        if (words.isEmpty() || table->schema().group == TableGroup::Hidden || table->records().empty())
            continue;
        for (const RecordPtr& record : table->records())
            offer({table->id(), record->id}, table->titleOf(*record), record->id.text());
        for (const FieldDef& def : table->schema().fields) {
            if (!def.builtIn || def.byKind)
                offer({table->id(), table->records().front()->id, def.id}, def.title(), def.id.text());
        }
    }
    best.insert(best.end(), others.begin(), others.end());
    return best;
}

class GoToDialog final : public QDialog {
public:
    GoToDialog(QWidget* parent, Workspace& workspace) : QDialog(parent), m_workspace(workspace) {
        setWindowTitle(Tr::tr("Go to anything"));
        resize(520, 400);
        m_text->setPlaceholderText(Tr::tr("Type part of the name of a table, a record or a field"));
        m_text->setAccessibleName(Tr::tr("Name"));
        m_list->setAccessibleName(windowTitle());
        m_list->setFocusPolicy(Qt::NoFocus);
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_text);
        column->addWidget(m_list);
        connect(m_text, &QLineEdit::textChanged, this, &GoToDialog::fill);
        connect(m_text, &QLineEdit::returnPressed, this, &GoToDialog::go);
        connect(m_list, &QListWidget::itemClicked, this, &GoToDialog::go);
        fill();
    }

private:
    void keyPressEvent(QKeyEvent* event) override {
        if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down)
            m_list->setCurrentRow(std::min(std::max(m_list->currentRow() + (event->key() == Qt::Key_Up ? -1 : 1), 0),
                                           m_list->count() - 1));
        else
            QDialog::keyPressEvent(event);
    }

    void fill() {
        const Snapshot& snapshot = m_workspace.snapshot();
        m_places = placesNamed(snapshot, m_text->text().trimmed());
        m_list->clear();
        for (const Path& place : m_places) {
            const QString table = describePath(snapshot, {place.table});
            const bool isField = !place.field.isEmpty() && place.text() != m_text->text().trimmed();
            const QString text =
                place.record.isEmpty()
                    ? table
                    : table + " › " + (isField ? snapshot.cell(place)->def.title() : describePath(snapshot, place));
            new QListWidgetItem(isField                  ? lineIcon("field")
                                : place.record.isEmpty() ? tableIcon(place.table)
                                                         : recordIcon(snapshot, place),
                                text, m_list);
        }
        m_list->setCurrentRow(0);
        if (m_places.empty())
            (new QListWidgetItem(Tr::tr("Nothing found."), m_list))->setFlags({});
    }

    void go() {
        if (m_places.empty() || m_list->currentRow() < 0)
            return;
        emit m_workspace.revealRequested(m_places[m_list->currentRow()]);
        accept();
    }

    Workspace& m_workspace;
    QLineEdit* m_text = new QLineEdit;
    QListWidget* m_list = new QListWidget;
    std::vector<Path> m_places;
};

} // namespace

void showFindDialog(QWidget* parent, Workspace& workspace) {
    auto* dialog = static_cast<FindDialog*>(parent->findChild<QDialog*>("findDialog"));
    dialog = dialog ? dialog : new FindDialog(parent, workspace);
    dialog->show();
    dialog->activateWindow();
    dialog->takeTable();
}

void promptGoTo(QWidget* parent, Workspace& workspace) {
    GoToDialog(parent, workspace).exec();
}

} // namespace steelyard
