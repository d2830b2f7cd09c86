#include "views/kit/prompts.h"

#include "model/base/tr.h"
#include "model/catalogue/starting_fields.h"
#include "model/fights/plan/fight_fields.h"
#include "model/game/gear_fields.h"
#include "model/game/item_kinds.h"
#include "model/game/labels.h"
#include "model/project/builtin_ids.h"
#include "model/project/drafts.h"
#include "model/project/editing.h"
#include "model/project/references.h"
#include "model/project/rename.h"
#include "views/kit/display_text.h"
#include "views/kit/form_dialog.h"
#include "views/kit/look.h"
#include "views/kit/record_combo.h"

#include <QFormLayout>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>

namespace steelyard {
namespace {

/// Two sides to fill, and the clock of the game's first fight.
Data withFightsFirstSetUp(const Snapshot& snapshot, Data start) {
    if (const std::vector<RecordId> fights = finishedRecords(snapshot.table(tables::fights)); !fights.empty())
        for (const FieldId& field : {idOf(&FightFields::clock), idOf(&FightFields::actionPool)})
            start = start.with(field.text(), snapshot.value({tables::fights, fights.front(), field}));
    return start.with(fieldKey(&FightFields::sides), Data::List{Data::Map(), Data::Map()});
}

} // namespace

Result<RecordId> addNamedRecord(Workspace& workspace, const TableId& table, const Data& fields) {
    const QString title = fields[fields::name.text()].text();
    const QString wanted = idFromName(title).left(40);
    const RecordId id = unusedId(*workspace.snapshot().table(table), wanted.isEmpty() ? table.text() : wanted);
    const Result<void> status = workspace.document().apply(
        Tr::tr("Add %1").arg(title), [&](const Snapshot& now) { return addRecord(now, table, id, fields); });
    return status ? Result<RecordId>(id) : status.error();
}

void promptNewRecord(QWidget* parent, Workspace& workspace, const TableId& table) {
    FormDialog dialog(parent, Tr::tr("Add to %1").arg(describePath(workspace.snapshot(), {table})), Tr::tr("Add"));
    const auto lines =
        dialog.addNameAndId([&](const QString& id) { return unusedId(*workspace.snapshot().table(table), id).text(); });
    // An item needs its kind from the start, and a container its item.
    const TableId startsFrom =
        QHash<TableId, TableId>{{tables::items, tables::itemKinds}, {tables::containers, tables::items}}.value(table);
    RecordCombo* source = nullptr;
    if (const Table* sources = workspace.snapshot().table(startsFrom); sources && !sources->records().empty()) {
        source = new RecordCombo;
        source->setObjectName("source");
        source->offer(workspace.snapshot(), startsFrom);
        dialog.form()->addRow(table == tables::items ? Tr::tr("Kind") : Tr::tr("Item"), source);
    }
    const auto add = [&] {
        // A stat with no base is one that characters lack, so modifiers on a new one would seem to do nothing.
        Data start = startingFields(workspace.snapshot(), table);
        if (table == tables::stats)
            start = Data().with("base", 0);
        else if (const auto fights = finishedRecords(workspace.snapshot().table(tables::fights));
                 table == tables::tierLists && !fights.empty())
            start = Data().with("fight", fights.front().text());
        else if (table == tables::fights)
            start = withFightsFirstSetUp(workspace.snapshot(), start);
        else if (table == tables::exports)
            start = Data().with("parts", Data::List{Data().with("table", tables::items.text())});
        else if (source && table == tables::items)
            start = presetFields(workspace.snapshot(), RecordId(source->currentId()));
        else if (source)
            start = Data().with(fieldKey(&ContainerFields::item), source->currentId());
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
    const QString old = target.lastId();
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
        list->setAccessibleName(Tr::tr("Used by"));
        list->setWordWrap(true);
        for (const Path& use : uses)
            list->addItem(placeText(snapshot, use));
        dialog.form()->addRow(list);
    }
    dialog.run(remove);
}

} // namespace steelyard
