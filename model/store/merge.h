#pragma once

#include "model/store/file_merge.h"
#include "model/store/merge_renames.h"

namespace steelyard {

// Three-way merges, by record and field, which follow what either side has renamed. Where both sides have changed one
// value differently, ours stays, and the conflict is kept in the result, where it counts as an error until it is
// resolved.

/// Of one file of the text form, as git hands it to a merge driver. An empty base stands for a new file.
Data mergeFiles(const TableId& table, const Data& base, const Data& ours, const Data& theirs,
                std::vector<Rename>* followed = nullptr);
Result<Snapshot> mergeProjects(const Snapshot& base, const Snapshot& ours, const Snapshot& theirs,
                               std::vector<Rename>* followed = nullptr);
/// "items.maul → hammer, …". Empty for none.
QString followedText(const std::vector<Rename>& followed);

/// Takes one side of each of these conflicts, and forgets them.
Result<Snapshot> resolveConflicts(const Snapshot& snapshot, const std::vector<Conflict>& conflicts, MergeSide side);

} // namespace steelyard
