#pragma once

#include "views/kit/workspace.h"

namespace steelyard {

/// Goes to a table, record or field from a few letters of its name.
void promptGoTo(QWidget* parent, Workspace& workspace);

} // namespace steelyard
