// A linked workbook's formulas are never written. The project follows them, and an export works their values out anew.
#pragma once

#include "model/links/block_refresh.h"

namespace steelyard {

// All of these throw Failure and Cancelled.

/// Gives the formulas of the `changed` workbooks that have lost their saved values new ones, and adds a warning for
/// each formula of the project that its workbook does not have.
void renewSavedValues(const Snapshot& snapshot, Mappings& mappings, LinkedFiles& files, const QStringList& changed,
                      QStringList& warnings, const StopToken& stop);

/// Lets each computed field that a workbook's column has made take values, since the column may have some now.
Snapshot withFormulaColumnsOpened(const Snapshot& snapshot, const LinkedFiles& base);

/// Takes in the formulas of the workbooks on `disk`, once their records and inputs are in `result.after`. Those that
/// only the project has changed stay. `before` is the project as `state` knows it.
void takeFormulas(const Snapshot& before, const LinkState& state, const LinkedFiles& disk,
                  std::deque<BlockRefresher>& blocks, Refreshed& result, const StopToken& stop);

} // namespace steelyard
