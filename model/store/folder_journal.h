#pragma once

#include "model/base/files.h"

#include <QStringList>
#include <map>

namespace steelyard {

// One edit may change several files of a text-form folder. They are staged, a journal that lists them is written, and
// only then are they put in place. So after a crash the folder holds the whole edit or none of it.

/// The paths are those of files directly in `folder`.
Result<void> changeFolder(const QString& folder, const std::vector<FileContent>& files, const QStringList& removed);
/// Completes a change that was cut short, if there is one.
Result<void> finishFolderChange(const QString& folder);

/// The folder's JSON files by name, each with the path to read it from, as they are once such a change is complete.
std::map<QString, QString> folderFiles(const QString& folder);
/// Changes whenever one of those files does.
QByteArray folderStamp(const QString& folder);

} // namespace steelyard
