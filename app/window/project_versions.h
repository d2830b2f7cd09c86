#pragma once

#include "views/kit/workspace.h"

namespace steelyard {

// What the window does with other versions of the open project.

/// Makes another project the baseline, which the charts and the list of changes then compare with.
void promptCompare(QWidget* parent, Workspace& workspace);
/// Takes in the changes of another copy, as one undo step.
void promptMerge(QWidget* parent, Workspace& workspace);
/// Goes back to a backup, as one undo step.
void promptRestore(QWidget* parent, Workspace& workspace);
/// Says why a project did not open and, if it has backups, offers one. Gives the path of a new copy of that backup, or
/// nothing. The project itself is left as it is.
QString offerRecovery(QWidget* parent, const QString& location, const QString& failure);

/// Backs the project up now, if it has changed since the last backup, and then every ten minutes in which it has
/// changed.
void keepBackups(Workspace& workspace, QObject* parent);

} // namespace steelyard
