#include "model/base/turns.h"

#include "model/base/files.h"
#include "model/base/tr.h"

#include <QDateTime>
#include <QDeadlineTimer>
#include <QDir>
#include <QLockFile>
#include <QThread>

namespace steelyard {

Result<void> underLock(const QString& lockFile, const QString& place, std::chrono::seconds patience,
                       const std::function<Result<void>()>& work) {
    QLockFile lock(lockFile);
    const QDeadlineTimer deadline(patience);
    // QLockFile's own waits double, so that in a queue the first to come is the last to be served.
    while (!lock.tryLock(0) && lock.error() == QLockFile::LockFailedError) {
        if (deadline.hasExpired())
            return fileFailure(place, Tr::tr("another program is changing it; try again"));
        // Qt cannot tell that a half-written lock is stale. This removes only a lock that no program holds open.
        if (QFileInfo(lockFile).lastModified().msecsTo(QDateTime::currentDateTime()) > 500)
            lock.removeStaleLockFile();
        QThread::msleep(20);
    }
    // Where no lock can be written, the work mostly cannot be either, and its own failure says why.
    return work();
}

Result<void> inTurnAt(const QString& place, const std::function<Result<void>()>& work) {
    const QString name = "steelyard-" + digestOf(canonicalFolder(place).toUtf8()) + ".lock";
    return underLock(QDir::temp().filePath(name), place, std::chrono::minutes(1), work);
}

} // namespace steelyard
