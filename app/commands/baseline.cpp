#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"

namespace steelyard {

void runBaseline(Invocation& call) {
    Writing writing(call);
    QString name;
    bool restore = false;
    call.positional("NAME", Tr::tr("The baseline's name"), name);
    call.flag("--restore", Tr::tr("Go back to this baseline, as one undo step"), restore);
    call.parse();
    const std::unique_ptr<Document> document = writing.open();
    require(restore ? document->restoreBaseline(name) : document->saveBaseline(name));
}

} // namespace steelyard
