#pragma once

#include "views/kit/workspace.h"

class QWidget;

namespace steelyard {

/// Builds a chart from drop-downs beside a live preview. `place`, if not empty, is the number to start from.
void promptNewChart(QWidget* parent, Workspace& workspace, const Path& place);

} // namespace steelyard
