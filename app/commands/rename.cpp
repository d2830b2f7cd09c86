#include "model/content/rename.h"
#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"

namespace steelyard {

void runRename(Invocation& call) {
    Writing writing(call);
    QString text;
    QString newId;
    call.positional("PATH", Tr::tr("table, table.id, or table.field"), text);
    call.positional("NEW", Tr::tr("The new id"), newId);
    call.parse();
    writing.apply(Tr::tr("Rename %1 to %2").arg(text, newId), [&](const Snapshot& snapshot) {
        const Result<Path> target = parseTarget(snapshot, text);
        return target ? rename(snapshot, *target, newId) : target.error();
    });
}

} // namespace steelyard
