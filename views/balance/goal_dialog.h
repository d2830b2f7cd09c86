#pragma once

#include "views/kit/workspace.h"

namespace steelyard {

/// Builds a goal from drop-downs. If `place` is not empty, the goal starts as one about it.
void promptNewGoal(QWidget* parent, Workspace& workspace, const Path& place);

} // namespace steelyard
