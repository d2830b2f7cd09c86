#include "model/project/rename.h"
#include "app/commands/commands.h"
#include "app/commands/project_access.h"
#include "model/base/tr.h"

namespace steelyard {

namespace {

/// Nothing unless the path is the old name of something that has the new one, and is still used.
std::optional<Snapshot> withLeftUsesRenamed(const Snapshot& snapshot, const QString& text, const QString& newId) {
    const Result<Path> path = parsePath(text);
    if (!path || !path->field.isEmpty())
        return std::nullopt;
    for (const Path& gone : {*path, Path{path->table, {}, FieldId(path->record.text())}}) {
        if (exists(snapshot, gone) || !exists(snapshot, renamedTarget(gone, newId)))
            continue;
        if (const Result<Snapshot> mended = renameLeftUses(snapshot, gone, newId);
            mended && !diff(snapshot, *mended).empty())
            return *mended;
    }
    return std::nullopt;
}

} // namespace

void runRename(Invocation& call) {
    Writing writing(call);
    QString text;
    QString newId;
    call.positional("PATH", Tr::tr("table, table.id, or table.field"), text);
    call.positional("NEW", Tr::tr("The new id"), newId);
    call.parse();
    writing.apply(Tr::tr("Rename %1 to %2").arg(text, newId), [&](const Snapshot& snapshot) {
        if (const std::optional<Snapshot> mended = withLeftUsesRenamed(snapshot, text, newId))
            return Result(*mended);
        const Result<Path> target = parseTarget(snapshot, text);
        return target ? rename(snapshot, *target, newId) : target.error();
    });
}

} // namespace steelyard
