#pragma once

#include "views/workspace.h"

namespace steelyard {

/// Adds a profile that writes a file like this one, and shows it. With no path, it asks for one.
void proposeProfileFrom(QWidget* parent, Workspace& workspace, const QString& given);

enum class ReadBackFrom { File, Folder };
/// Asks for a file or a folder, and reads it back through the profile.
void promptReadBack(QWidget* parent, Workspace& workspace, const RecordId& id, ReadBackFrom source);

} // namespace steelyard
