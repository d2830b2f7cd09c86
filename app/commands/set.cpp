#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"
#include "model/project/typed_formula.h"

namespace steelyard {

void runSet(Invocation& call) {
    Writing writing(call);
    QStringList assignments;
    bool differs = false;
    call.positionals("CHANGE", Tr::tr("PATH=VALUE; no VALUE clears the field"), assignments);
    call.flag("--differ", Tr::tr("Let a computed field have a value or a formula of its own in these records"),
              differs);
    writing.guardAgainstErrors(call);
    call.parse();
    writing.apply(assignments.join(", ").left(200), [&](Snapshot snapshot) {
        for (const QString& text : differs ? assignments : QStringList())
            snapshot = withCellsOpened(snapshot, require(parseAssignment(text)).first);
        return applyAssignments(snapshot, assignments);
    });
}

} // namespace steelyard
