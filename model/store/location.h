#pragma once

#include "model/project/snapshot.h"

namespace steelyard {

// A location is a `.steelyard` file, a text-form folder, or a read-only `sample:NAME`.

QStringList sampleNames();
QString sampleLocation(const QString& name);
bool isSample(const QString& location);
/// Among the program's resources.
QString sampleFolder(const QString& location);

/// The project file that holds a location's history and baselines.
QString historyFileOf(const QString& location);

/// Changes nothing on disk.
Result<Snapshot> readProject(const QString& location);

/// A named baseline of the project at `location`.
Result<Snapshot> readBaseline(const QString& location, const QString& name);

/// Whether a path is a project file, or is or would be read as a part of a text-form project.
bool belongsToProject(const QString& path);

/// A file if the path ends in `.steelyard`, else a folder. Never overwrites.
Result<void> createProject(const QString& path, const Snapshot& content);

} // namespace steelyard
