#pragma once

#include "views/kit/workspace.h"

class QWidget;

namespace steelyard {

// Edits of a run of `count` equal entries in a list, from `entry` on.

/// Before the run that comes before it.
void moveEarlier(Workspace& workspace, const Path& entry, std::size_t count);
void setRepeats(Workspace& workspace, const Path& entry, std::size_t count, std::size_t wanted);
void askRepeats(QWidget* parent, Workspace& workspace, const Path& entry, std::size_t count);

} // namespace steelyard
