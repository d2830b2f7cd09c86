#pragma once

#include "model/kits/kit.h"
#include "model/links/link_refresh.h"

namespace steelyard {

/// Takes into `result.after` what differs between the game as it was last exchanged and as it is on disk. `written` is
/// the project as it would be written into the former, which tells its real edits from other spellings. Throws Failure.
void mergeGame(const Kit& kit, const KitWriting& written, const Snapshot& onDisk, const RefreshRequest& request,
               Refreshed& result);

/// For each value of the game's own records that differs: the second's as the file's, the first's as the project's.
std::vector<FileChange> changesBetween(const Kit& kit, const Snapshot& first, const Snapshot& second);

} // namespace steelyard
