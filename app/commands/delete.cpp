#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"

namespace steelyard {

void runDelete(Invocation& call) {
    Writing writing(call);
    QString text;
    call.positional("PATH", Tr::tr("table, table.id, or table.field"), text);
    writing.guardAgainstErrors(call);
    call.parse();
    writing.apply(Tr::tr("Delete %1").arg(text), [&](const Snapshot& snapshot) -> Result<Snapshot> {
        const Result<Path> target = parseTarget(snapshot, text);
        if (!target)
            return target.error();
        // With a record in the path, it reads as one cell, and must not take the whole column.
        if (!parsePath(text)->field.isEmpty())
            return Failure{
                Tr::tr("to clear one value use set; to delete the field everywhere write %1").arg(target->text())};
        return removeTarget(snapshot, *target);
    });
}

} // namespace steelyard
