#pragma once

#include "model/project/conflicts.h"

namespace steelyard {

inline const QString conflictsKey = QStringLiteral("conflicts");

/// Merges three versions of one file of the text form, in which the same things have the same ids.
Data mergeById(const Data& base, const Data& ours, const Data& theirs);

/// The file with one more conflict listed.
Data withConflict(const Data& file, const Conflict& conflict);

enum class MergeSide { Ours, Theirs };

/// The file with one side of a conflict in place. Fails if that place cannot be found any more.
Result<Data> withSideTaken(const Data& file, const Conflict& conflict, MergeSide side);

} // namespace steelyard
