#pragma once

#include "model/content/conflicts.h"

namespace steelyard {

// Three-way merges, by record and field. Where both sides have changed one value differently, ours stays, and the
// conflict is kept in the result, where it counts as an error until it is resolved.

/// Of one file of the text form, as git hands it to a merge driver. An empty base stands for a new file.
Data mergeFiles(const Data& base, const Data& ours, const Data& theirs);
Result<Snapshot> mergeProjects(const Snapshot& base, const Snapshot& ours, const Snapshot& theirs);

enum class MergeSide { Ours, Theirs };

/// Takes one side of each of these conflicts, and forgets them.
Result<Snapshot> resolveConflicts(const Snapshot& snapshot, const std::vector<Conflict>& conflicts, MergeSide side);

} // namespace steelyard
