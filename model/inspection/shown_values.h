// What a cell of the grid shows.
#pragma once

#include "model/simulation/evaluator.h"

namespace steelyard {

/// What the formula of a place gives. Nothing if it holds a plain value, or a rule that has no one value: dice, or what
/// needs a fight. `cell` has the value in effect.
std::optional<Result<Value>> workedOutValue(Evaluator& evaluator, const Snapshot& snapshot, const Path& path,
                                            const Cell& cell);
/// The same, or else the stored value. Empty where the formula fails.
Data shownData(Evaluator& evaluator, const Snapshot& snapshot, const Path& path);

/// Its column's format, or a constant's own. Empty if it has none.
QString formatAt(const Snapshot& snapshot, const Path& path);

} // namespace steelyard
