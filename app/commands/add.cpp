#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"
#include "model/catalogue/starting_fields.h"
#include "model/game/gear_fields.h"
#include "model/game/item_kinds.h"
#include "model/project/builtin_ids.h"

namespace steelyard {

void runAdd(Invocation& call) {
    Writing writing(call);
    QString text;
    QStringList assignments;
    QString original;
    QString label;
    call.positional("PATH", Tr::tr("table.id for a record, or a new table's id"), text);
    call.positionals("CHANGE", Tr::tr("FIELD=VALUE for the new record"), assignments, Need::Optional);
    call.option("--copy-of", "ID", Tr::tr("Start from another record's fields"), original);
    call.option("--label", "TEXT", Tr::tr("What the window calls a new table"), label);
    writing.guardAgainstErrors(call);
    call.parse();

    const Path path = require(parsePath(text));
    if (!path.field.isEmpty() ||
        (path.record.isEmpty() ? !assignments.isEmpty() || !original.isEmpty() : !label.isEmpty()))
        refuse(Tr::tr("give table.id with its fields, or a new table's id with its --label"));
    for (QString& assignment : assignments)
        assignment.prepend(path.text() + (assignment.startsWith(u'[') ? "" : "."));
    writing.apply(Tr::tr("Add %1").arg(path.text()), [&](const Snapshot& snapshot) -> Result<Snapshot> {
        if (path.record.isEmpty())
            return addTable(snapshot, path.table, label);
        const Record* source = snapshot.record(path.table, RecordId(original));
        if (!source && !original.isEmpty())
            return noSuchRecord(path.table, RecordId(original));
        Data fields = source ? source->fields : startingFields(snapshot, path.table);
        for (const QString& assignment : assignments) {
            const auto parsed = parseAssignment(assignment);
            if (!source && parsed && parsed->first == Path{tables::items, path.record, idOf(&ItemFields::kind)})
                fields = presetFields(snapshot, RecordId(parsed->second));
        }
        const Result<Snapshot> added = addRecord(snapshot, path.table, path.record, fields);
        return added ? applyAssignments(*added, assignments) : added;
    });
}

} // namespace steelyard
