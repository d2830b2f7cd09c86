#pragma once

#include "model/base/data.h"
#include "model/base/result.h"

#include <QByteArray>
#include <QStringList>

#include <functional>
#include <vector>

namespace steelyard {

struct FileContent {
    QString path;
    QByteArray bytes;
};

constexpr qint64 maxFileBytes = 200'000'000;

Result<QByteArray> readFile(const QString& path);
Result<Data> readJsonFile(const QString& path);

/// Writes every file aside first and only then renames them into place, so a full disk leaves the old files as they
/// were. A file that another program holds open is written in place. If one cannot be replaced, those before it are put
/// back. Creates the folders that are missing. The files that are `removed` go in the same step.
Result<void> writeFiles(const std::vector<FileContent>& files, const QStringList& removed = {});

// The two halves of writeFiles(), for a caller that must be able to finish it after a crash.
Result<void> stageFiles(const std::vector<FileContent>& files);
QString stagedPathOf(const QString& path);
Result<void> putStagedInPlace(const QString& path);

/// Has `make` create a file or folder under another name, and renames it to `path` once it is whole. Never
/// overwrites, though it does take the place of an empty folder.
Result<void> createAside(const QString& path, const std::function<Result<void>(const QString& aside)>& make);

/// "path: cause", the form of every message about a file.
Failure fileFailure(const QString& path, const QString& cause);

/// The same text for each way of naming a folder, whether it exists or not.
QString canonicalFolder(const QString& folder);
QString digestOf(const QByteArray& bytes);

/// Whether Windows, too, takes this as the name of a file in a folder.
bool isPortableFileName(const QString& name);
/// Whether a path lies inside the folder, even when the links on the way are followed.
bool staysInside(const QString& folder, const QString& path);

} // namespace steelyard
