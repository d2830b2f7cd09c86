#pragma once

#include "model/project/conflicts.h"
#include "model/store/rename_finder.h"

namespace steelyard {

/// Three versions of a project in which the same things have the same ids.
struct AlignedVersions {
    Snapshot base;
    Snapshot ours;
    Snapshot theirs;
    std::vector<Rename> followed;
    std::vector<Conflict> conflicts; ///< What both have renamed, differently. It has our id.
};

/// Finds what each side has renamed, and renames it in the base and in the other side too. What is not found to be
/// renamed is a deletion, which conflicts with any change.
AlignedVersions alignRenames(const Snapshot& base, const Snapshot& ours, const Snapshot& theirs);

/// What has to be renamed to take their side. Nothing if the conflict is not over an id.
std::optional<Path> contestedId(const Conflict& conflict);

} // namespace steelyard
