#pragma once

#include "views/kit/workspace.h"

namespace steelyard {

/// Whether a file's headings are those of observations of this fight or journey.
bool holdsObservations(const Snapshot& snapshot, const Path& study, const QString& path);

/// Shows how a file's columns will be read, lets the designer choose otherwise, and adds the observations.
void promptObservations(QWidget* parent, Workspace& workspace, const Path& study, const QString& path);

} // namespace steelyard
