#include "model/store/backups.h"

#include "model/store/format.h"
#include "model/store/location.h"
#include "model/store/project_file.h"

#include <QDir>
#include <QRegularExpression>

namespace steelyard {
namespace {

// In UTC, so that the names keep their order when the clocks change.
const QString backupNameFormat = QStringLiteral("yyyy-MM-dd'T'hh-mm-ss'Z'");

void rotateBackups(const QString& location) {
    constexpr int newestKept = 10;
    constexpr int daysKept = 10;
    int seen = 0;
    QSet<QDate> days;
    for (const Backup& backup : listBackups(location)) {
        const bool isLastOfDay = !days.contains(backup.time.date());
        days.insert(backup.time.date());
        if (++seen > newestKept && (!isLastOfDay || days.size() > daysKept))
            QFile::remove(backup.path);
    }
}

/// `NAME.backups` beside a project file, and a folder that git ignores inside a text-form project.
QString backupFolderOf(const QString& location) {
    const QFileInfo file(historyFileOf(location));
    return file.dir().filePath(file.completeBaseName() + ".backups");
}

} // namespace

std::vector<Backup> listBackups(const QString& location) {
    std::vector<Backup> backups;
    for (const QFileInfo& file : QDir(backupFolderOf(location))
                                     .entryInfoList({u'*' + projectSuffix}, QDir::Files, QDir::Name | QDir::Reversed)) {
        const QDateTime time = QDateTime::fromString(
            file.completeBaseName().replace(QRegularExpression("T(..)-(..)-"), "T\\1:\\2:"), Qt::ISODate);
        if (time.isValid())
            backups.push_back({file.filePath(), time.toLocalTime()});
    }
    return backups;
}

Result<Backup> makeBackup(const QString& location, const QDateTime& now) {
    const Backup backup{QDir(backupFolderOf(location)).filePath(now.toUTC().toString(backupNameFormat) + projectSuffix),
                        now};
    const Result<std::unique_ptr<ProjectFile>> file = ProjectFile::open(historyFileOf(location));
    if (!file)
        return file.error();
    if (QFileInfo::exists(backup.path))
        return backup;
    if (const Result<Snapshot> content = (*file)->load(); !content)
        return content.error();
    if (const Result<void> copied = (*file)->copyTo(backup.path); !copied)
        return copied.error();
    rotateBackups(location);
    return backup;
}

} // namespace steelyard
