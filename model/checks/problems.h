#pragma once

#include "model/base/cancel.h"
#include "model/project/editing.h"
#include "model/project/validation.h"

namespace steelyard {

/// Validation, and then what only evaluating shows: computed fields, stats, and whether each fight and journey can
/// be set up. Simulates nothing, and after an edit tries again only the records that read what has changed. Throws
/// Cancelled.
std::vector<Problem> findProblems(const Snapshot& snapshot, const StopToken& stop = {});

/// The errors that `after` has and `before` has not. Throws Cancelled.
std::vector<Problem> findNewErrors(const Snapshot& before, const Snapshot& after, const StopToken& stop = {});
/// The first few of the lines, and that nothing was changed.
Failure refusalFor(const QStringList& errors);

/// The same edit, refused if it brings errors that the project does not already have.
Edit refusingNewErrors(Edit edit);

} // namespace steelyard
