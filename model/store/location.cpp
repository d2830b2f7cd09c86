#include "model/store/location.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/store/format.h"
#include "model/store/project_file.h"
#include "model/store/text_form.h"

#include <QDir>

namespace steelyard {
namespace {

const QString samplePrefix = QStringLiteral("sample:");
const QString sampleRoot = QStringLiteral(":/samples/");

} // namespace

QStringList sampleNames() {
    return QDir(sampleRoot).entryList(QDir::Dirs | QDir::NoDotAndDotDot, QDir::Name);
}

QString sampleLocation(const QString& name) {
    return samplePrefix + name;
}

bool isSample(const QString& location) {
    return location.startsWith(samplePrefix);
}

QString sampleFolder(const QString& location) {
    return sampleRoot + location.mid(samplePrefix.size());
}

Result<Snapshot> readProject(const QString& location) {
    if (isSample(location)) {
        const QString name = location.mid(samplePrefix.size());
        if (!sampleNames().contains(name))
            return Failure{Tr::tr("there is no sample \"%1\"; there are: %2").arg(name, sampleNames().join(", "))};
        return readTextForm(sampleFolder(location));
    }
    if (!QFileInfo::exists(location))
        return fileFailure(location, Tr::tr("there is no such file or folder"));
    if (QFileInfo(location).isDir())
        return readTextForm(location);
    const Result<std::unique_ptr<ProjectFile>> file = ProjectFile::open(location);
    return file ? (*file)->load() : file.error();
}

QString historyFileOf(const QString& location) {
    return QFileInfo(location).isDir() ? QDir(location).filePath(".history/history" + projectSuffix) : location;
}

Result<Snapshot> readBaseline(const QString& location, const QString& name) {
    if (!QFileInfo::exists(historyFileOf(location)))
        return fileFailure(location, Tr::tr("there is no baseline \"%1\"").arg(name));
    const Result<std::unique_ptr<ProjectFile>> file = ProjectFile::open(historyFileOf(location));
    return file ? (*file)->loadBaseline(name) : file.error();
}

bool belongsToProject(const QString& path) {
    const QFileInfo file(path);
    if (path.endsWith(projectSuffix, Qt::CaseInsensitive) || (file.isFile() && ProjectFile::open(path)))
        return true;
    if (!file.dir().exists(manifestName) || file.suffix() != u"json")
        return false;
    const Result<Snapshot> project = readTextForm(file.path());
    return !project || file.fileName() == manifestName || project->table(TableId(file.completeBaseName()));
}

Result<void> createProject(const QString& path, const Snapshot& content) {
    if (isSample(path) || path.isEmpty())
        return Failure{Tr::tr("\"%1\" cannot be a new project's path").arg(path)};
    if (const Result<void> storable = checkStorable(diff(Snapshot(), content), content); !storable)
        return fileFailure(path, storable.error().text());
    return path.endsWith(projectSuffix, Qt::CaseInsensitive) ? ProjectFile::create(path, content)
                                                             : createTextForm(path, content);
}

} // namespace steelyard
