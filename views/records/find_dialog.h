#pragma once

#include "views/kit/workspace.h"

namespace steelyard {

/// Find and replace, in a dialog that stays open beside the window.
void showFindDialog(QWidget* parent, Workspace& workspace);

} // namespace steelyard
