#include "views/dialogs/prompts.h"

#include "model/analysis/labels.h"
#include "model/base/tr.h"
#include "model/content/builtin_ids.h"
#include "model/content/item_kinds.h"
#include "model/content/references.h"
#include "model/content/rename.h"
#include "views/editors/record_combo.h"
#include "views/look.h"

#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>

namespace steelyard {

FormDialog::FormDialog(QWidget* parent, const QString& title, const QString& acceptText)
    : QDialog(parent),
      m_form(new QFormLayout),
      m_refusal(hintLabel()),
      m_buttons(new QDialogButtonBox(QDialogButtonBox::Ok | QDialogButtonBox::Cancel)) {
    setWindowTitle(title);
    setMinimumWidth(420);
    m_buttons->button(QDialogButtonBox::Ok)->setText(acceptText);
    connect(m_buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(m_buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    setTextColour(m_refusal, errorColour());
    m_refusal->setObjectName("refusal");
    m_form->setFieldGrowthPolicy(QFormLayout::AllNonFixedFieldsGrow);
    auto* column = new QVBoxLayout(this);
    column->addLayout(m_form, 1);
    column->addWidget(m_refusal);
}

QLineEdit* FormDialog::addLine(const QString& label, const QString& text) {
    auto* line = new QLineEdit(text);
    line->selectAll();
    m_form->addRow(label, line);
    return line;
}

std::pair<QLineEdit*, QLineEdit*> FormDialog::addNameAndId(const std::function<QString(const QString&)>& idFor) {
    QLineEdit* name = addLine(Tr::tr("Name"));
    QLineEdit* id = addLine(Tr::tr("Id"));
    name->setObjectName("name");
    id->setObjectName("id");
    id->setToolTip(Tr::tr("How formulas and the game's files refer to it. It can be renamed later."));
    connect(name, &QLineEdit::textChanged, id, [id, idFor](const QString& text) {
        if (!id->isModified() && id->isEnabled())
            id->setText(idFromName(text).isEmpty() ? QString() : idFor(idFromName(text)));
    });
    return {name, id};
}

bool FormDialog::run(std::function<Status()> attempt) {
    m_attempt = std::move(attempt);
    // Added last, so that the cursor starts in the first field and Tab ends at the buttons.
    layout()->addWidget(m_buttons);
    return exec() == Accepted;
}

void FormDialog::accept() {
    if (const Status status = m_attempt ? m_attempt() : Status(); !status)
        m_refusal->setText(status.error().message);
    else
        QDialog::accept();
}

std::optional<QString> askText(QWidget* parent, const QString& title, const QString& label, const QString& text) {
    FormDialog dialog(parent, title, Tr::tr("OK"));
    const QLineEdit* line = dialog.addLine(label, text);
    const auto isGiven = [line] {
        return line->text().trimmed().isEmpty() ? Failure{Tr::tr("a value is needed here")} : Status();
    };
    return dialog.run(isGiven) ? std::optional(line->text().trimmed()) : std::nullopt;
}

std::optional<QString> askRecord(QWidget* parent, const QString& title, const Snapshot& snapshot,
                                 const TableId& table) {
    FormDialog dialog(parent, title, Tr::tr("OK"));
    auto* combo = new RecordCombo;
    combo->offer(snapshot, table);
    dialog.form()->addRow(combo);
    const auto isChosen = [&] {
        const QString cause = Tr::tr("There is nothing in %1 to choose yet. Add a record there first.");
        return combo->currentId().isEmpty() ? Failure{cause.arg(describePath(snapshot, {table}))} : Status();
    };
    return dialog.run(isChosen) ? std::optional(combo->currentId()) : std::nullopt;
}

Result<RecordId> addNamedRecord(Workspace& workspace, const TableId& table, const Data& fields) {
    const QString title = fields[fields::name.text()].text();
    const QString wanted = idFromName(title).left(40);
    const RecordId id = unusedId(*workspace.snapshot().table(table), wanted.isEmpty() ? table.text() : wanted);
    const Status status = workspace.document().apply(
        Tr::tr("Add %1").arg(title), [&](const Snapshot& now) { return addRecord(now, table, id, fields); });
    return status ? Result<RecordId>(id) : status.error();
}

void promptNewRecord(QWidget* parent, Workspace& workspace, const TableId& table) {
    FormDialog dialog(parent, Tr::tr("Add to %1").arg(describePath(workspace.snapshot(), {table})), Tr::tr("Add"));
    const auto lines =
        dialog.addNameAndId([&](const QString& id) { return unusedId(*workspace.snapshot().table(table), id).text(); });
    // An item needs its kind from the start, and a container its item.
    const TableId startsFrom = table == tables::items        ? tables::itemKinds
                               : table == tables::containers ? tables::items
                                                             : TableId();
    RecordCombo* source = nullptr;
    if (const Table* sources = workspace.snapshot().table(startsFrom); sources && !sources->records().empty()) {
        source = new RecordCombo;
        source->setObjectName("source");
        source->offer(workspace.snapshot(), startsFrom);
        dialog.form()->addRow(table == tables::items ? Tr::tr("Kind") : Tr::tr("Item"), source);
    }
    const auto add = [&] {
        // A stat with no base is one that characters lack, so modifiers on a new one would seem to do nothing.
        const Data start = table == tables::stats ? Data().with("base", 0)
                           : table == tables::exports
                               ? Data().with("parts", Data::List{Data().with("table", tables::items.text())})
                           : !source                ? Data()
                           : table == tables::items ? presetFields(workspace.snapshot(), RecordId(source->currentId()))
                                                    : Data().with(fields::item.text(), source->currentId());
        const Data fields =
            start.with(fields::name.text(), lines.first->text().isEmpty() ? Data() : lines.first->text());
        const Path path{table, RecordId(lines.second->text())};
        return workspace.document().apply(Tr::tr("Add %1").arg(path.text()), [&](const Snapshot& now) {
            return addRecord(now, table, path.record, fields);
        });
    };
    if (dialog.run(add))
        emit workspace.revealRequested({table, RecordId(lines.second->text())});
}

void promptNewTable(QWidget* parent, Workspace& workspace) {
    FormDialog dialog(parent, Tr::tr("New table"), Tr::tr("Add"));
    const auto lines = dialog.addNameAndId([](const QString& id) { return id; });
    const auto add = [&] {
        return workspace.document().apply(Tr::tr("Add %1").arg(lines.second->text()), [&](const Snapshot& now) {
            return addTable(now, TableId(lines.second->text()), lines.first->text());
        });
    };
    if (dialog.run(add))
        emit workspace.revealRequested({TableId(lines.second->text())});
}

void promptRename(QWidget* parent, Workspace& workspace, const Path& target) {
    const bool isTable = target == Path{target.table};
    const QString old = isTable                  ? target.table.text()
                        : target.field.isEmpty() ? target.record.text()
                                                 : target.field.text();
    FormDialog dialog(parent, Tr::tr("Rename"), Tr::tr("Rename"));
    const QLineEdit* label =
        isTable ? dialog.addLine(Tr::tr("Name"), describePath(workspace.snapshot(), target)) : nullptr;
    const QLineEdit* id = dialog.addLine(Tr::tr("Id"), old);
    dialog.form()->addRow(hintLabel(Tr::tr("Every link and formula that uses it follows.")));
    const auto attempt = [&] {
        return workspace.document().apply(
            Tr::tr("Rename %1 to %2").arg(target.text(), id->text()), [&](const Snapshot& now) {
                const Result<Snapshot> labelled = label ? relabelTable(now, target.table, label->text()) : now;
                return id->text() == old || !labelled ? labelled : rename(*labelled, target, id->text());
            });
    };
    if (dialog.run(attempt) && target.field.isEmpty())
        emit workspace.revealRequested(isTable ? Path{TableId(id->text())} : Path{target.table, RecordId(id->text())});
}

void promptDelete(QWidget* parent, Workspace& workspace, const std::vector<Path>& targets) {
    if (targets.empty())
        return;
    const Snapshot snapshot = workspace.snapshot();
    const Path& first = targets.front();
    const QString what = targets.size() == 1
                             ? describePath(snapshot, first)
                             : Tr::tr("%1 (%2 records)").arg(describePath(snapshot, {first.table})).arg(targets.size());
    std::vector<RecordId> ids;
    for (const Path& target : targets)
        ids.push_back(target.record);
    const auto remove = [&] {
        return workspace.document().apply(Tr::tr("Delete %1").arg(what), [&](const Snapshot& now) {
            return first.record.isEmpty() ? removeTarget(now, first) : removeRecords(now, first.table, ids);
        });
    };
    const std::vector<Path> uses = usesOf(snapshot, targets);
    if (uses.empty() && !first.record.isEmpty()) {
        workspace.report(remove());
        return;
    }
    FormDialog dialog(parent, Tr::tr("Delete %1").arg(what), Tr::tr("Delete"));
    if (first.record.isEmpty())
        dialog.form()->addRow(hintLabel(Tr::tr("All of its values go with it. Undo brings them back.")));
    if (!uses.empty()) {
        dialog.form()->addRow(plainLabel(Tr::tr("It is used here, and these places will show as problems:")));
        auto* list = new QListWidget;
        for (const Path& use : uses)
            list->addItem(describePath(snapshot, {use.table}) + " › " + describePath(snapshot, use));
        dialog.form()->addRow(list);
    }
    dialog.run(remove);
}

} // namespace steelyard
