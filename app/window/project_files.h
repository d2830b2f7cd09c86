#pragma once

#include "model/base/result.h"

#include <QDir>
#include <QStringList>

class QWidget;

namespace steelyard {

// Where the window finds and puts projects.

/// Where new projects go unless the designer says otherwise.
QDir projectsFolder();
/// A path for a project file that nothing has yet.
QString freeProjectPath(const QString& name, const QDir& folder);

/// Newest first, and only those that still exist.
QStringList recentProjects();
void rememberProject(const QString& location);

/// Copies a sample into the designer's documents, under a name that is free, and gives its path.
Result<QString> copySample(const QString& location);
/// The same for a project with nothing in it.
Result<QString> createBlankProject(const QString& name);
/// Where a project of this name can be made, among the others.
QString newProjectPath(const QString& name);

// Each gives an empty path if the designer cancels.
QString askProjectToOpen(QWidget* parent);
/// The dialog does not offer to overwrite, because nothing ever overwrites a project.
QString askNewProjectPath(QWidget* parent, const QString& title, const QString& suggestedName);

} // namespace steelyard
