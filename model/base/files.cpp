#include "model/base/files.h"

#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/base/turns.h"

#include <QCryptographicHash>
#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTemporaryDir>
#include <QThread>

#include <filesystem>

namespace steelyard {
namespace {

/// A link is followed, so that it stays a link.
QFileInfo writtenFileOf(const QString& path) {
    const QFileInfo file(path);
    return file.isSymLink() ? QFileInfo(file.symLinkTarget()) : file;
}

Result<void> stageFile(const FileContent& content) {
    const QFileInfo target = writtenFileOf(content.path);
    if (!QDir().mkpath(target.absolutePath()))
        return fileFailure(target.absolutePath(), Tr::tr("the folder cannot be created"));
    if (target.exists() && (!target.isFile() || !target.isWritable()))
        return fileFailure(content.path, Tr::tr("it is read-only, or is not a file"));
    // Committing is what flushes it to the disk.
    QFile::remove(stagedPathOf(content.path));
    QSaveFile file(stagedPathOf(content.path));
    if (!file.open(QIODevice::WriteOnly) || file.write(content.bytes) != content.bytes.size() || !file.flush() ||
        (target.exists() && !file.setPermissions(target.permissions())) || !file.commit())
        return fileFailure(content.path, Tr::tr("it cannot be written (%1)").arg(file.errorString()));
    return {};
}

/// Unlike QFile's, this rename replaces the old file in one step.
std::error_code renameStaged(const QString& path) {
    std::error_code error;
    std::filesystem::rename(QFileInfo(stagedPathOf(path)).filesystemFilePath(),
                            writtenFileOf(path).filesystemFilePath(), error);
    return error;
}

bool meansHeld(const std::error_code& error) {
    return error == std::errc::permission_denied || error == std::errc::device_or_resource_busy;
}

/// Windows renames over no file that is open, but most games let others write into theirs.
Result<void> copyStagedIntoHeld(const QString& path) {
    const Result<QByteArray> staged = readFile(stagedPathOf(path));
    const Result<QByteArray> old = readFile(path);
    QFile file(path);
    // An open database would mix the pages that it has read with the new ones.
    if (!staged || !old || old->startsWith("SQLite format 3") ||
        !file.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
        return fileFailure(path, Tr::tr("another program holds it; close it there, and try again"));
    const auto fillWith = [&file](const QByteArray& bytes) {
        return file.seek(0) && file.write(bytes) == bytes.size() && file.resize(bytes.size());
    };
    if (!fillWith(*staged)) {
        const Failure failure = fileFailure(path, Tr::tr("it cannot be written (%1)").arg(file.errorString()));
        fillWith(*old);
        return failure;
    }
    QFile::remove(stagedPathOf(path));
    return {};
}

struct FormerFile {
    QString path;
    bool existed = false;
    std::optional<QByteArray> bytes; ///< None if it could not be read.
};

FormerFile rememberFile(const QString& path) {
    const Result<QByteArray> bytes = readFile(path);
    return {path, QFileInfo::exists(path), bytes ? std::optional(*bytes) : std::nullopt};
}

void putBack(const FormerFile& former) {
    if (!former.existed)
        QFile::remove(writtenFileOf(former.path).filePath());
    else if (former.bytes && stageFile({former.path, *former.bytes}) && !putStagedInPlace(former.path))
        QFile::remove(stagedPathOf(former.path));
}

Result<void> createAlone(const QString& path, const std::function<Result<void>(const QString& aside)>& make) {
    const QFileInfo target(QDir::cleanPath(QFileInfo(path).absoluteFilePath()));
    const QDir::Filters everything = QDir::AllEntries | QDir::NoDotAndDotDot | QDir::Hidden | QDir::System;
    const bool isEmptyFolder = target.isDir() && QDir(target.filePath()).isEmpty(everything);
    if (target.isSymLink() || (target.exists() && !isEmptyFolder))
        return fileFailure(path, Tr::tr("it already exists, and is left as it is"));
    QDir().mkpath(target.path());
    const QTemporaryDir staging(target.dir().filePath(".steelyard-XXXXXX"));
    if (!staging.isValid())
        return fileFailure(path, Tr::tr("it cannot be written (%1)").arg(staging.errorString()));
    const QString aside = staging.filePath(target.fileName());
    if (const Result<void> made = make(aside); !made)
        return Failure{QString(made.error().text()).replace(QDir::toNativeSeparators(aside), path)};
    if (isEmptyFolder && QFileInfo(aside).isDir()) {
        // The folder itself stays, because it may be someone's working directory.
        for (const QString& name : QDir(aside).entryList(everything)) {
            if (!QDir().rename(QDir(aside).filePath(name), QDir(target.filePath()).filePath(name)))
                return fileFailure(path, Tr::tr("it cannot be put in place"));
        }
        return {};
    }
    return QDir().rename(aside, target.filePath()) ? Result<void>()
                                                   : fileFailure(path, Tr::tr("it cannot be put in place"));
}

} // namespace

Result<QByteArray> readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fileFailure(path, Tr::tr("it cannot be read (%1)").arg(file.errorString()));
    // A device or a pipe has no size to check beforehand.
    QByteArray bytes;
    if (file.size() <= maxFileBytes)
        bytes = file.isSequential() ? file.read(maxFileBytes + 1) : file.readAll();
    if (file.size() > maxFileBytes || bytes.size() > maxFileBytes)
        return fileFailure(path, Tr::tr("the file is larger than the limit of %1 MB").arg(maxFileBytes / 1'000'000));
    if (file.error() != QFileDevice::NoError)
        return fileFailure(path, Tr::tr("it cannot be read (%1)").arg(file.errorString()));
    return bytes;
}

Result<Data> readJsonFile(const QString& path) {
    const Result<QByteArray> bytes = readFile(path);
    if (!bytes)
        return bytes.error();
    Result<Data> data = parseJson(*bytes);
    return data ? data : fileFailure(path, data.error().text());
}

QString stagedPathOf(const QString& path) {
    const QFileInfo target = writtenFileOf(path);
    return target.dir().filePath(u'.' + target.fileName() + ".steelyard-new");
}

Result<void> stageFiles(const std::vector<FileContent>& files) {
    for (auto content = files.begin(); content != files.end(); ++content) {
        if (Result<void> staged = stageFile(*content); !staged) {
            std::for_each(files.begin(), content, [](const FileContent& it) { QFile::remove(stagedPathOf(it.path)); });
            return staged;
        }
    }
    return {};
}

Result<void> putStagedInPlace(const QString& path) {
    std::error_code error = renameStaged(path);
    // A virus scanner, or a game that is reloading, soon lets go.
    for (int pauseMs = 10; meansHeld(error) && pauseMs < 500; pauseMs *= 2) {
        QThread::msleep(pauseMs);
        error = renameStaged(path);
    }
    if (meansHeld(error))
        return copyStagedIntoHeld(path);
    return error ? fileFailure(path,
                               Tr::tr("it cannot be written (%1)").arg(QString::fromLocal8Bit(error.message().c_str())))
                 : Result<void>();
}

Result<void> writeFiles(const std::vector<FileContent>& files, const QStringList& removed) {
    Result<void> status = stageFiles(files);
    std::vector<FormerFile> replaced;
    for (const FileContent& content : files) {
        if (status) {
            // Nothing can fail after the last file, so it need not be read.
            FormerFile former =
                &content == &files.back() && removed.isEmpty() ? FormerFile() : rememberFile(content.path);
            status = putStagedInPlace(content.path);
            if (status)
                replaced.push_back(std::move(former));
        }
        if (!status)
            QFile::remove(stagedPathOf(content.path));
    }
    for (const QString& path : status ? removed : QStringList()) {
        FormerFile former = rememberFile(path);
        if (former.existed && !QFile::remove(path)) {
            status = fileFailure(path, Tr::tr("it cannot be removed"));
            break;
        }
        replaced.push_back(std::move(former));
    }
    if (!status)
        std::ranges::for_each(replaced, putBack);
    return status;
}

Result<void> createAside(const QString& path, const std::function<Result<void>(const QString& aside)>& make) {
    // If a file appears during Qt's rename, Qt copies over it.
    return inTurnAt(path, [&] { return createAlone(path, make); });
}

QString canonicalFolder(const QString& folder) {
    std::error_code error;
    const QFileInfo place(QDir::cleanPath(QDir(folder).absolutePath()));
    const std::filesystem::path real = std::filesystem::weakly_canonical(place.filesystemFilePath(), error);
    return QDir::cleanPath(error ? place.filePath() : QFileInfo(real).filePath());
}

QString digestOf(const QByteArray& bytes) {
    return QString::fromLatin1(QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex().left(16));
}

Failure fileFailure(const QString& path, const QString& cause) {
    return Failure{QDir::toNativeSeparators(path) + ": " + cause};
}

bool staysInside(const QString& folder, const QString& path) {
    const auto isBelow = [](const QString& root, const QString& place) {
        return (place + u'/').startsWith(root.endsWith(u'/') ? root : root + u'/');
    };
    if (!isBelow(QDir::cleanPath(QDir(folder).absolutePath()), QDir::cleanPath(QFileInfo(path).absoluteFilePath())))
        return false;
    const QString root = QFileInfo(folder).canonicalFilePath();
    QFileInfo nearest(path);
    while (!nearest.exists() && !nearest.isSymLink() && !nearest.isRoot() && nearest.filePath() != nearest.path())
        nearest = QFileInfo(nearest.path());
    return root.isEmpty() || isBelow(root, nearest.canonicalFilePath());
}

bool isPortableFileName(const QString& name) {
    static const QRegularExpression refused(R"(^(con|prn|aux|nul|com[0-9]|lpt[0-9])(\.|$)|[<>:"/\\|?*\x00-\x1f]|[. ]$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return !name.isEmpty() && name.toUtf8().size() <= 200 && !refused.match(name).hasMatch();
}

} // namespace steelyard
