#include "model/base/files.h"

#include "model/base/tr.h"

#include <QDir>
#include <QFile>
#include <QFileInfo>
#include <QRegularExpression>
#include <QSaveFile>
#include <QTemporaryDir>

#include <memory>

namespace steelyard {

Result<QByteArray> readFile(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fileFailure(path, Tr::tr("it cannot be read (%1)").arg(file.errorString()));
    QByteArray bytes = file.readAll();
    if (file.error() != QFileDevice::NoError)
        return fileFailure(path, Tr::tr("it cannot be read (%1)").arg(file.errorString()));
    return bytes;
}

Status writeFiles(const std::vector<FileContent>& files) {
    const auto failure = [](const QSaveFile& file) {
        return fileFailure(file.fileName(), Tr::tr("it cannot be written (%1)").arg(file.errorString()));
    };
    std::vector<std::unique_ptr<QSaveFile>> staged;
    for (const FileContent& content : files) {
        const QString folder = QFileInfo(content.path).absolutePath();
        if (!QDir().mkpath(folder))
            return fileFailure(folder, Tr::tr("the folder cannot be created"));
        QSaveFile& file = *staged.emplace_back(std::make_unique<QSaveFile>(content.path));
        if (!file.open(QIODevice::WriteOnly) || file.write(content.bytes) != content.bytes.size() || !file.flush())
            return failure(file);
    }
    for (const auto& file : staged) {
        if (!file->commit())
            return failure(*file);
    }
    return {};
}

Status createAside(const QString& path, const std::function<Status(const QString& aside)>& make) {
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
    if (const Status made = make(aside); !made)
        return Failure{QString(made.error().message).replace(QDir::toNativeSeparators(aside), path)};
    if (isEmptyFolder && QFileInfo(aside).isDir()) {
        // The folder itself stays, because it may be someone's working directory.
        for (const QString& name : QDir(aside).entryList(everything)) {
            if (!QDir().rename(QDir(aside).filePath(name), QDir(target.filePath()).filePath(name)))
                return fileFailure(path, Tr::tr("it cannot be put in place"));
        }
        return {};
    }
    return QDir().rename(aside, target.filePath()) ? Status() : fileFailure(path, Tr::tr("it cannot be put in place"));
}

Failure fileFailure(const QString& path, const QString& cause) {
    return {QDir::toNativeSeparators(path) + ": " + cause};
}

bool isPortableFileName(const QString& name) {
    static const QRegularExpression refused(R"(^(con|prn|aux|nul|com[0-9]|lpt[0-9])(\.|$)|[<>:"/\\|?*\x00-\x1f]|[. ]$)",
                                            QRegularExpression::CaseInsensitiveOption);
    return !name.isEmpty() && name.toUtf8().size() <= 200 && !refused.match(name).hasMatch();
}

} // namespace steelyard
