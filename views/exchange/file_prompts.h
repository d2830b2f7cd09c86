#pragma once

#include "views/kit/workspace.h"

namespace steelyard {

/// Asks for a file of a kind that can be imported. Empty if the designer cancels.
QString askDataFile(QWidget* parent, const QString& title, const QString& folder);
/// A file or a folder. With no path, it asks for a file.
void promptImport(QWidget* parent, Workspace& workspace, QString path = {});
void promptImportFolder(QWidget* parent, Workspace& workspace);

/// Adds a profile that writes a file like this one, and shows it. With no path, it asks for one.
void proposeProfileFrom(QWidget* parent, Workspace& workspace, const QString& given);

enum class ReadBackFrom { File, Folder };
/// Asks for a file or a folder, and reads it back through the profile.
void promptReadBack(QWidget* parent, Workspace& workspace, const RecordId& id, ReadBackFrom source);

} // namespace steelyard
