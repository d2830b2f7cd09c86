#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"
#include "model/store/backups.h"
#include "model/store/location.h"

#include <QDir>

namespace steelyard {

void runBackup(Invocation& call) {
    QString location;
    QString restored;
    bool lists = false;
    call.positional("PROJECT", Tr::tr("A .steelyard file or a text-form folder"), location);
    call.flag("--list", Tr::tr("List the backups, the newest first"), lists);
    call.option("--restore", "FILE", Tr::tr("Go back to this backup, as one undo step"), restored);
    call.parse();

    if (lists) {
        for (const Backup& backup : listBackups(location))
            printLine(QDir::toNativeSeparators(backup.path));
        return;
    }
    const std::unique_ptr<Document> document = require(Document::open(location));
    if (restored.isEmpty())
        printLine(QDir::toNativeSeparators(require(makeBackup(location)).path));
    else
        require(document->apply(Tr::tr("Go back to %1").arg(QFileInfo(restored).fileName()),
                                [&](const Snapshot&) { return readProject(restored); }));
}

} // namespace steelyard
