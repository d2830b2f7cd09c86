#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"
#include "model/project/references.h"

namespace steelyard {

void runUses(Invocation& call) {
    Reading reading(call);
    QString text;
    call.positional("PATH", Tr::tr("table, table.id, or table.field"), text);
    call.parse();
    const Snapshot snapshot = reading.snapshot();
    Data::List places;
    for (const Path& place : usesOf(snapshot, {require(parseTarget(snapshot, text))})) {
        places.emplace_back(place.text());
        if (!reading.wantsJson())
            printLine(place.text());
    }
    if (reading.wantsJson())
        printJson(Data::Map{{"uses", places}});
}

} // namespace steelyard
