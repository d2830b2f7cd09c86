#include "views/records/find_dialog.h"

#include "model/base/tr.h"
#include "model/import/grid_edits.h"
#include "model/project/value_text.h"
#include "views/kit/display_text.h"
#include "views/kit/look.h"
#include "views/kit/place_tree.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>

namespace steelyard {
namespace {

class FoundPlaces final : public PlaceTree {
public:
    explicit FoundPlaces(Workspace& workspace)
        : PlaceTree(workspace, {Tr::tr("Where"), Tr::tr("Value")},
                    Tr::tr("The cells that hold the text are listed here.")) {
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
            addRow(nullptr, {placeText(snapshot, place), value}, place);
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

} // namespace

void showFindDialog(QWidget* parent, Workspace& workspace) {
    auto* dialog = static_cast<FindDialog*>(parent->findChild<QDialog*>("findDialog"));
    dialog = dialog ? dialog : new FindDialog(parent, workspace);
    dialog->show();
    dialog->activateWindow();
    dialog->takeTable();
}

} // namespace steelyard
