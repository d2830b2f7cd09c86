#include "app/window/project_files.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/project/builtin_ids.h"
#include "model/project/editing.h"
#include "model/store/exchange_memory.h"
#include "model/store/format.h"
#include "model/store/local_names.h"
#include "model/store/location.h"
#include "model/store/text_form.h"

#include <QFileDialog>
#include <QSettings>
#include <QStandardPaths>

namespace steelyard {

QDir projectsFolder() {
    const QString documents = QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation);
    return {QSettings().value("projectsFolder", QDir(documents).filePath("Steelyard")).toString()};
}

QString freeProjectPath(const QString& name, const QDir& folder) {
    QString path = folder.filePath(name + projectSuffix);
    for (int number = 2; QFileInfo::exists(path); ++number)
        path = folder.filePath(name + u' ' + QString::number(number) + projectSuffix);
    return path;
}

QStringList recentProjects() {
    QStringList paths = QSettings().value("recent").toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void rememberProject(const QString& location) {
    QStringList paths = QStringList{QDir::cleanPath(QFileInfo(location).absoluteFilePath())} + recentProjects();
    paths.removeDuplicates();
    QSettings().setValue("recent", paths.mid(0, 10));
}

Result<QString> copySample(const QString& location) {
    const Result<Snapshot> sample = readProject(location);
    if (!sample)
        return sample.error();
    const QString path = freeProjectPath(location.section(u':', 1), projectsFolder());
    Result<void> created = createProject(path, withLocalNames(*sample));
    if (created)
        created = copyMemories(location, path);
    return created ? Result<QString>(path) : created.error();
}

QString newProjectPath(const QString& name) {
    return freeProjectPath(isPortableFileName(name) ? name : Tr::tr("My game"), projectsFolder());
}

Result<QString> createBlankProject(const QString& name) {
    const QString path = newProjectPath(name);
    const Result<void> created = createProject(path, setAbout({}, fields::name, name));
    return created ? Result<QString>(path) : created.error();
}

QString askProjectToOpen(QWidget* parent) {
    const QString path =
        QFileDialog::getOpenFileName(parent, Tr::tr("Open a project"), projectsFolder().path(),
                                     Tr::tr("Steelyard projects") + " (*" + projectSuffix + u' ' + manifestName + u')');
    return QFileInfo(path).fileName() == manifestName ? QFileInfo(path).path() : path;
}

QString askNewProjectPath(QWidget* parent, const QString& title, const QString& suggestedName) {
    QDir().mkpath(projectsFolder().path());
    const QString asFile = Tr::tr("Steelyard projects") + " (*" + projectSuffix + u')';
    QString filter;
    const QString path = QFileDialog::getSaveFileName(
        parent, title, freeProjectPath(suggestedName, projectsFolder()),
        asFile + ";;" + Tr::tr("A folder of text files, for git") + " (*)", &filter, QFileDialog::DontConfirmOverwrite);
    const QString bare = path.endsWith(projectSuffix) ? path.chopped(projectSuffix.size()) : path;
    return path.isEmpty() || filter != asFile ? bare : bare + projectSuffix;
}

} // namespace steelyard
