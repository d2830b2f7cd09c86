#pragma once

#include "model/content/editing.h"
#include "model/content/validation.h"

#include <stop_token>

namespace steelyard {

/// Validation, and then what only evaluating shows: computed fields, stats, and whether each fight and journey can
/// be set up. Simulates nothing. Throws Cancelled.
std::vector<Problem> findProblems(const Snapshot& snapshot, const std::stop_token& stop = {});

/// The same edit, refused if it brings errors that the project does not already have.
Edit refusingNewErrors(Edit edit);

} // namespace steelyard
