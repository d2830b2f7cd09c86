#pragma once

#include "views/workspace.h"

class QMenu;

namespace steelyard {

/// What can be done with any value, wherever it is shown: slider, chart, explanation, clearing.
void addValueActions(QMenu& menu, Workspace& workspace, const Path& path);

} // namespace steelyard
