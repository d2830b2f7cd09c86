// The parts of a record's form that hold several values: lists, maps and sub-records.

#include "model/balance/balance_fields.h"
#include "model/base/tr.h"
#include "model/game/labels.h"
#include "model/project/builtin_ids.h"
#include "views/editors/form_structure.h"
#include "views/editors/list_edits.h"
#include "views/editors/record_form.h"
#include "views/kit/card.h"
#include "views/kit/flow_layout.h"
#include "views/kit/form_dialog.h"
#include "views/kit/form_parts.h"

#include <QAction>
#include <QBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QToolButton>

namespace steelyard {
namespace {

/// References and field names are picked, not typed, so they show as chips.
bool showsAsChips(const FieldDef& def) {
    return def.type == FieldType::List &&
           (def.element().type == FieldType::Reference || !def.element().fieldsOf.isEmpty());
}

/// Offers a table's records, and a new one where a name is all that it takes.
void fillWithRecords(QMenu& menu, Workspace& workspace, const Table& table,
                     const std::function<Edit(const QString&)>& adding, const QString& label) {
    constexpr std::size_t mostInMenu = 30;
    QWidget* parent = menu.parentWidget();
    const auto add = [&workspace, adding, label](const QString& id) { workspace.apply(label, adding(id)); };
    if (table.records().size() > mostInMenu) {
        menu.addAction(
            Tr::tr("Choose…"), &workspace,
            [&workspace, parent, add, id = table.id(), title = table.schema().title()] {
                if (const std::optional<QString> chosen = askRecord(parent, title, workspace.snapshot(), id))
                    add(*chosen);
            },
            Qt::QueuedConnection);
    } else {
        for (const RecordPtr& record : table.records())
            menu.addAction(withoutMnemonic(table.titleOf(*record)), &workspace,
                           [add, id = record->id.text()] { add(id); });
    }
    if (table.id() != tables::tags && table.id() != tables::damageTypes && !table.records().empty())
        return;
    menu.addSeparator();
    menu.addAction(
        Tr::tr("New…"), &workspace,
        [&workspace, parent, adding, label, id = table.id(), title = table.schema().title()] {
            const std::optional<QString> name = askText(parent, title, Tr::tr("Name"));
            if (!name)
                return;
            workspace.apply(label, [&](const Snapshot& now) {
                const RecordId created =
                    unusedId(*now.table(id), idFromName(*name).isEmpty() ? *name : idFromName(*name));
                const Result<Snapshot> withRecord =
                    addRecord(now, id, created, Data::Map{{fields::name.text(), *name}});
                return withRecord ? adding(created.text())(*withRecord) : withRecord;
            });
        },
        Qt::QueuedConnection);
}

void addEntry(Workspace& workspace, QWidget* button, const Path& path, const FieldDef& def) {
    const Snapshot& snapshot = workspace.snapshot();
    const bool isMap = def.type == FieldType::Map;
    const auto adding = [path, def, isMap](const QString& id) -> Edit {
        return [=](const Snapshot& now) {
            if (!isMap)
                return setValue(now, path.entry(now.value(path).list().size()), id);
            const Data entry = newEntry(now, def.element());
            if (entry.isEmpty())
                return Result<Snapshot>(
                    Failure{Tr::tr("There is nothing in %1 to choose yet. Add a record there first.")
                                .arg(def.element().table.text())});
            return now.value(path / id).isEmpty() ? setValue(now, path / id, entry) : now;
        };
    };
    const QString label = Tr::tr("Change %1").arg(describePath(snapshot, path));
    const Table* records = snapshot.table(isMap ? def.keyTable : def.element().table);
    const Table* withFields = isMap ? nullptr : snapshot.table(def.element().fieldsOf);
    if (!records && !withFields) {
        if (!isMap)
            workspace.setValue(path.entry(snapshot.value(path).list().size()), newEntry(snapshot, def.element()));
        else if (const std::optional<QString> key = askText(button->window(), def.title(), Tr::tr("Name")))
            workspace.apply(label, adding(*key));
        return;
    }
    auto* menu = new QMenu(button->window());
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (records)
        fillWithRecords(*menu, workspace, *records, adding, label);
    const Data listed = snapshot.value(path);
    for (const FieldDef& field : withFields ? withFields->schema().fields : std::vector<FieldDef>()) {
        if ((field.byKind || !field.builtIn) && std::ranges::count(listed.list(), Data(field.id.text())) == 0)
            menu->addAction(withoutMnemonic(field.title()), &workspace,
                            [&workspace, label, edit = adding(field.id.text())] { workspace.apply(label, edit); });
    }
    menu->popup(button->mapToGlobal(button->rect().bottomLeft()));
}

} // namespace

void RecordForm::addStructure(QFormLayout* form, const Path& path, const Cell& cell, const QString& label) {
    const FieldDef& def = cell.def;
    if (showsAsChips(def)) {
        form->addRow(fieldLabel(label, fieldHelp(def)), chips(path, cell));
        return;
    }
    auto* top = tightLayout<QHBoxLayout>();
    QLabel* heading = formHeading(label, def);
    setBold(heading);
    top->addWidget(heading);
    if (def.type != FieldType::SubRecord && !offersEveryKey(m_workspace.snapshot(), def))
        top->addWidget(addButton(path, def));
    top->addStretch();
    form->addRow(top);
    form->addRow(watchProblem({path}));
    if (def.type == FieldType::SubRecord)
        form->addRow(subRecordCard(path, def, nullptr));
    else if (def.type == FieldType::Map)
        addMapEntries(form, path, cell);
    for (std::size_t i = 0; def.type == FieldType::List && i < cell.value.list().size(); ++i) {
        const FieldDef& element = def.element();
        const bool isSentence = element.presentation == Presentation::Sentence;
        QWidget* controls = entryControls(path.entry(i), i > 0 && !isSentence);
        const bool isRule =
            element.presentation == Presentation::Trigger || element.presentation == Presentation::Effect;
        if (isSentence)
            form->addRow(sentenceCard(path.entry(i), element, controls));
        else if (isRule)
            form->addRow(ruleCard(path.entry(i), element, controls));
        else if (element.isComposite())
            form->addRow(subRecordCard(path.entry(i), element, controls));
        else
            form->addRow(plainValue(path.entry(i), element, controls));
    }
}

QWidget* RecordForm::addButton(const Path& path, const FieldDef& def) {
    QToolButton* add = iconButton("add", Tr::tr("Add to %1").arg(def.title()));
    add->setObjectName("add " + path.text());
    connect(add, &QToolButton::clicked, this, [this, add, path, def] { addEntry(m_workspace, add, path, def); });
    return add;
}

QWidget* RecordForm::chips(const Path& path, const Cell& cell) {
    auto* box = new QWidget;
    auto* column = tightLayout<QVBoxLayout>(box);
    constexpr int widestChip = 160;
    auto* flow = new FlowLayout(nullptr, 3);
    column->addLayout(flow);
    const FieldDef& element = cell.def.element();
    const Data::List& entries = cell.value.list();
    // Characters come by the dozen, so those that follow one another share a chip.
    const bool areCounted = element.table == tables::characters && element.builtIn;
    for (std::size_t i = 0, count = 1; i < entries.size(); i += count) {
        for (count = 1; areCounted && i + count < entries.size() && entries[i + count] == entries[i];)
            ++count;
        const Path entry = path.entry(i);
        const Path target{element.table, RecordId(cell.value.list()[i].text())};
        auto* chip = new QToolButton;
        const QString title = displayText(m_workspace.snapshot(), element, cell.value.list()[i]);
        chip->setText(withoutMnemonic(fontMetrics().elidedText(title, Qt::ElideRight, widestChip)) +
                      (count > 1 ? " ×" + QString::number(count) : QString()));
        chip->setObjectName("chip " + entry.text());
        chip->setToolTip(plainToolTip(title));
        if (!cell.isOwn)
            setTextColour(chip, mutedColour());
        connect(chip, &QToolButton::clicked, this, [&workspace = m_workspace, chip, entry, target, count, areCounted] {
            auto* menu = new QMenu(chip->window());
            menu->setAttribute(Qt::WA_DeleteOnClose);
            menu->addAction(lineIcon("close"), Tr::tr("Remove"), &workspace,
                            [&workspace, entry, count] { setRepeats(workspace, entry, count, 0); });
            if (areCounted)
                menu->addAction(
                    Tr::tr("How many…"), &workspace,
                    [&workspace, parent = chip->window(), entry, count] {
                        askRepeats(parent, workspace, entry, count);
                    },
                    Qt::QueuedConnection);
            if (entry.keys.back() != u"1")
                menu->addAction(Tr::tr("Move earlier"), &workspace,
                                [&workspace, entry, count] { moveEarlier(workspace, entry, count); });
            if (workspace.snapshot().record(target.table, target.record))
                menu->addAction(Tr::tr("Go to it"), &workspace,
                                [&workspace, target] { emit workspace.revealRequested(target); });
            menu->popup(chip->mapToGlobal(chip->rect().bottomLeft()));
        });
        flow->addWidget(chip);
        column->addWidget(watchProblem({entry}));
    }
    flow->addWidget(addButton(path, cell.def));
    column->addWidget(watchProblem({path}));
    return box;
}

QWidget* RecordForm::entryControls(const Path& entry, bool canMove) {
    auto* box = new QWidget;
    auto* line = tightLayout<QHBoxLayout>(box);
    line->setSpacing(0);
    if (canMove) {
        QToolButton* up = iconButton("up", Tr::tr("Move up"));
        connect(up, &QToolButton::clicked, this, [this, entry] { moveEarlier(m_workspace, entry, 1); });
        line->addWidget(up);
    }
    QToolButton* remove = iconButton("close", Tr::tr("Remove"));
    connect(remove, &QToolButton::clicked, this, [this, entry] { m_workspace.setValue(entry, {}); });
    line->addWidget(remove);
    return box;
}

QWidget* RecordForm::subRecordCard(const Path& path, const FieldDef& def, QWidget* controls) {
    auto* card = new Card;
    auto* column = new QVBoxLayout(card);
    column->setContentsMargins(6, controls ? 0 : 6, 4, 6);
    column->setSpacing(0);
    if (controls) {
        auto* top = tightLayout<QHBoxLayout>();
        const bool isEntry = path.keys.back().toInt() > 0 && !def.label.isEmpty();
        QLabel* title = hintLabel(isEntry ? def.label + u' ' + path.keys.back() : def.title());
        if (title->text().isEmpty())
            title->setText(path.keys.back());
        // A tuning's card is known by the number that it moves.
        if (const Result<Path> target = parsePath(m_workspace.snapshot().value(path / &KnobFields::target).text());
            path.table == tables::tunings && target)
            title->setText(describePath(m_workspace.snapshot(), *target));
        top->addWidget(title, 1);
        if (QWidget* more = moreButton(path, def))
            top->addWidget(more);
        top->addWidget(controls);
        column->addLayout(top);
    }
    if (def.type == FieldType::SubRecord)
        addFields(column, path, def.parts);
    else
        addField(addForm(column), path, {});
    if (!controls)
        addMoreButton(column, path, def);
    return card;
}

/// "[Health] [add] [10]", and under it any further parts, such as when it applies.
QWidget* RecordForm::sentenceCard(const Path& path, const FieldDef& def, QWidget* controls) {
    auto* card = new Card;
    auto* column = tightLayout<QVBoxLayout>(card);
    column->setContentsMargins(4, 4, 2, 4);
    auto* subject = tightLayout<QHBoxLayout>();
    subject->addWidget(plainValue(path / def.parts[0].id, def.parts[0]), 1);
    subject->addWidget(controls, 0, Qt::AlignTop);
    auto* predicate = tightLayout<QHBoxLayout>();
    predicate->addWidget(plainValue(path / def.parts[1].id, def.parts[1]), 2, Qt::AlignTop);
    predicate->addWidget(plainValue(path / def.parts[2].id, def.parts[2]), 3);
    column->addLayout(subject);
    column->addLayout(predicate);
    addFields(column, path, {def.parts.begin() + 3, def.parts.end()});
    return card;
}

/// "When [the owner has hit]" or "[deal damage]" at the top, and under it the parts that apply.
QWidget* RecordForm::ruleCard(const Path& path, const FieldDef& def, QWidget* controls) {
    const bool isTrigger = def.presentation == Presentation::Trigger;
    auto* card = new Card;
    auto* column = tightLayout<QVBoxLayout>(card);
    column->setContentsMargins(4, 4, 2, 4);
    auto* top = tightLayout<QHBoxLayout>();
    top->setSpacing(isTrigger ? 4 : 0);
    const FieldDef& head = def.parts.front();
    if (isTrigger) {
        QLabel* when = formHeading(head.title(), head);
        setBold(when);
        top->addWidget(when);
    }
    top->addWidget(plainValue(path / head.id, head), 1);
    if (QWidget* more = moreButton(path, def))
        top->addWidget(more, 0, Qt::AlignTop);
    top->addWidget(controls, 0, Qt::AlignTop);
    column->addLayout(top);
    addFields(column, path, {def.parts.begin() + 1, def.parts.end()});
    return card;
}

QToolButton* RecordForm::moreButton(const Path& path, const FieldDef& def) {
    const std::vector<FieldDef> folded = foldedFields(m_workspace.snapshot(), path, def);
    if (folded.empty())
        return nullptr;
    QToolButton* more = iconButton("field", Tr::tr("More settings"));
    more->setObjectName("more " + path.text());
    connect(more, &QToolButton::clicked, this, [this, more, path, folded] {
        auto* menu = new QMenu(window());
        menu->setAttribute(Qt::WA_DeleteOnClose);
        menu->setToolTipsVisible(true);
        for (const FieldDef& field : folded) {
            menu->addAction(withoutMnemonic(field.title()), this,
                            [this, place = path / field.id] { emit fieldWanted(place); })
                ->setToolTip(plainToolTip(fieldHelp(field)));
        }
        menu->popup(more->mapToGlobal(more->rect().bottomLeft()));
    });
    return more;
}

void RecordForm::addMapEntries(QFormLayout* form, const Path& path, const Cell& cell) {
    const Snapshot& snapshot = m_workspace.snapshot();
    const bool offersAll = offersEveryKey(snapshot, cell.def);
    const QStringList keys = shownKeys(snapshot, cell);
    for (const QString& key : keys) {
        FieldDef entry = cell.def.element();
        entry.id = FieldId(key);
        entry.label = displayText(snapshot, {.type = FieldType::Reference, .table = cell.def.keyTable}, key);
        const bool isOffered = offersAll && !entry.isComposite() && snapshot.record(cell.def.keyTable, RecordId(key));
        QWidget* controls = isOffered ? nullptr : entryControls(path / key, false);
        if (entry.isComposite())
            form->addRow(subRecordCard(path / key, entry, controls));
        else
            addValue(form, path / key, entry, entry.label, controls);
    }
    if (offersAll && keys.isEmpty())
        form->addRow(
            hintLabel(Tr::tr("Add records to %1 first.").arg(snapshot.table(cell.def.keyTable)->schema().title())));
}

} // namespace steelyard
