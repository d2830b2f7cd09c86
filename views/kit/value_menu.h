#pragma once

#include "views/kit/workspace.h"

class QMenu;
class QWidget;

namespace steelyard {

/// What can be done with any value, wherever it is shown: slider, chart, explanation, clearing.
void addValueActions(QMenu& menu, Workspace& workspace, const Path& path);

/// Puts those actions first in the menu that a right click on `control` opens.
void offerValueMenu(QWidget* control, Workspace& workspace, const Path& path);

} // namespace steelyard
