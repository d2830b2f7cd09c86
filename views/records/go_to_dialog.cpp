#include "views/records/go_to_dialog.h"

#include "model/base/tr.h"
#include "views/kit/display_text.h"
#include "views/kit/look.h"
#include "views/kit/record_look.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <QListWidget>

namespace steelyard {
namespace {

QIcon iconOfPlace(const Snapshot& snapshot, const Path& place) {
    return place.record.isEmpty() ? tableIcon(place.table) : recordIcon(snapshot, place);
}

/// Those whose name is the text come first, then those whose name starts with it.
std::vector<Path> placesNamed(const Snapshot& snapshot, const QString& text) {
    constexpr std::size_t most = 40;
    const QStringList words = text.split(u' ', Qt::SkipEmptyParts);
    std::vector<Path> best;
    std::vector<Path> starting;
    std::vector<Path> others;
    if (const Result<Path> typed = parsePath(text);
        typed && (typed->field.isEmpty() ? snapshot.record(typed->table, typed->record) != nullptr
                                         : static_cast<bool>(snapshot.cell(*typed))))
        best.push_back(*typed);
    const auto offer = [&](const Path& place, const QString& name, const QString& id) {
        const auto holds = [&](const QString& word) {
            return name.contains(word, Qt::CaseInsensitive) || id.contains(word, Qt::CaseInsensitive);
        };
        const bool isExact = name.compare(text, Qt::CaseInsensitive) == 0 || id == text;
        const bool starts = name.startsWith(text, Qt::CaseInsensitive) || id.startsWith(text, Qt::CaseInsensitive);
        std::vector<Path>& partial = starts ? starting : others;
        std::vector<Path>& list = isExact ? best : partial;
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
    best.insert(best.end(), starting.begin(), starting.end());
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
        auto* column = new QVBoxLayout(this);
        column->addWidget(m_text);
        column->addWidget(m_list);
        connect(m_text, &QLineEdit::textChanged, this, &GoToDialog::fill);
        connect(m_text, &QLineEdit::returnPressed, this, &GoToDialog::go);
        connect(m_list, &QListWidget::itemActivated, this, &GoToDialog::go);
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
            const bool isField = !place.field.isEmpty() && place.text() != m_text->text().trimmed();
            const QString text = isField
                                     ? placeText(snapshot, {place.table}) + " › " + snapshot.cell(place)->def.title()
                                     : placeText(snapshot, place);
            new QListWidgetItem(isField ? lineIcon("field") : iconOfPlace(snapshot, place), text, m_list);
        }
        m_list->setCurrentRow(0);
        if (m_places.empty())
            m_list->addItem(Tr::tr("Nothing found."));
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

void promptGoTo(QWidget* parent, Workspace& workspace) {
    GoToDialog(parent, workspace).exec();
}

} // namespace steelyard
