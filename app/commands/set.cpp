#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"

namespace steelyard {

void runSet(Invocation& call) {
    Writing writing(call);
    QStringList assignments;
    call.positionals("CHANGE", Tr::tr("PATH=VALUE; no VALUE clears the field"), assignments);
    writing.guardAgainstErrors(call);
    call.parse();
    writing.apply(assignments.join(", ").left(200),
                  [&](const Snapshot& snapshot) { return applyAssignments(snapshot, assignments); });
}

} // namespace steelyard
