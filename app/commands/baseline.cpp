#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"

namespace steelyard {

void runBaseline(Invocation& call) {
    Writing writing(call);
    QString name;
    bool restore = false;
    bool replace = false;
    call.positional("NAME", Tr::tr("The baseline's name"), name);
    call.flag("--restore", Tr::tr("Go back to this baseline, as one undo step"), restore);
    call.flag("--replace", Tr::tr("Take over a name; the older baseline stays, with its time added to its name"),
              replace);
    call.parse();
    const std::unique_ptr<Document> document = writing.open();
    require(restore ? document->restoreBaseline(name)
                    : document->saveBaseline(name, replace ? TakenName::RenameOld : TakenName::Refuse));
}

} // namespace steelyard
