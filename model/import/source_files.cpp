#include "model/import/source_files.h"

#include "model/base/files.h"
#include "model/base/tr.h"

#include <QDir>
#include <QSet>

namespace steelyard {
namespace {

constexpr qsizetype maxFolderFiles = 50'000;
constexpr std::size_t maxFolderValues = 2'000'000;
constexpr qsizetype maxFolderBytes = 40'000'000;

void listFiles(const QDir& root, const QString& prefix, QStringList& names) {
    const QDir::Filters wanted = QDir::Files | QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks;
    for (const QFileInfo& entry : QDir(root.filePath(prefix)).entryInfoList(wanted, QDir::NoSort)) {
        if (entry.fileName().startsWith(u'.') || names.size() > maxFolderFiles)
            continue;
        if (entry.isDir())
            listFiles(root, prefix + entry.fileName() + u'/', names);
        else
            names << prefix + entry.fileName();
    }
}

Result<void> addFile(SourceFiles& source, const QString& name, const ReadOptions& options, const StopToken& stop) {
    const QString path = source.pathOf(name);
    const Result<QByteArray> bytes = source.bytes.contains(name) ? source.bytes[name] : readGameFile(path);
    if (!bytes)
        return bytes.error();
    const Result<DocumentPtr> document = readDocument(name, *bytes, options, stop);
    if (!document)
        return fileFailure(path, document.error().text());
    source.bytes[name] = *bytes;
    source.documents[name] = *document;
    return {};
}

/// What is a list in one file is one in all of its kind, so that their records have one shape.
Result<void> shareRepeatedKeys(SourceFiles& source, const StopToken& stop) {
    std::map<QString, QSet<QString>> repeated;
    const auto repeatsKeys = [](const DocumentPtr& it) {
        return it->options.format == u"xml" || it->options.format == u"ini";
    };
    for (const auto& [name, document] : source.documents)
        repeated[document->options.format] += {document->options.repeated.begin(), document->options.repeated.end()};
    for (const auto& [name, document] : source.documents) {
        ReadOptions options = document->options;
        if (!repeatsKeys(document) || options.repeated.size() == repeated[options.format].size())
            continue;
        options.repeated = repeated[options.format].values();
        options.repeated.sort();
        if (Result<void> status = addFile(source, name, options, stop); !status)
            return status;
    }
    return {};
}

Result<void> addFolder(SourceFiles& source, const ReadOptions& options, const StopToken& stop) {
    const Result<QStringList> names = filesInside(source.path);
    if (!names)
        return names.error();
    const QStringList patterns = importablePatterns();
    QStringList others;
    qsizetype size = 0;
    std::size_t values = 0;
    for (const QString& name : *names) {
        const QFileInfo file(source.pathOf(name));
        // Among other files, a .txt is more often a note than a table.
        if (!patterns.contains("*." + file.suffix().toLower()) || file.suffix() == u"txt" || file.size() == 0 ||
            name.endsWith(u".schema.json") || file.fileName().startsWith(u"~$")) {
            others << (file.suffix().isEmpty() ? file.fileName() : u'.' + file.suffix());
            continue;
        }
        if (size += file.size(); size > maxFolderBytes)
            return fileFailure(
                source.path,
                Tr::tr("the folder's files are larger than the limit of %1 MB").arg(maxFolderBytes / 1'000'000));
        if (Result<void> status = addFile(source, name, options, stop); !status)
            return status;
        if (values += source.documents[name]->valueCount(); values > maxFolderValues)
            return fileFailure(source.path, Tr::tr("the folder's files have more than %1 values").arg(maxFolderValues));
    }
    others.removeDuplicates();
    if (source.documents.empty())
        return fileFailure(source.path, Tr::tr("the folder holds no file that can be imported"));
    if (!others.isEmpty())
        source.notes << Tr::tr("Files of these kinds are passed over: %1").arg(others.mid(0, 20).join(", "));
    return shareRepeatedKeys(source, stop);
}

} // namespace

QString SourceFiles::folder() const {
    return isFolder ? path : QFileInfo(path).path();
}

QString SourceFiles::pathOf(const QString& name) const {
    return isFolder ? QDir(path).filePath(name) : path;
}

QString SourceFiles::ownName() const {
    return isFolder ? QDir(QFileInfo(path).absoluteFilePath()).dirName() : QFileInfo(path).completeBaseName();
}

Result<QStringList> filesInside(const QString& folder) {
    QStringList names;
    listFiles(folder, {}, names);
    if (names.size() > maxFolderFiles)
        return fileFailure(folder, Tr::tr("the folder has more than %1 files").arg(maxFolderFiles));
    names.sort();
    return names;
}

Result<SourceFiles> readSource(const QString& path, const ReadOptions& options, const StopToken& stop) {
    SourceFiles source{path, QFileInfo(path).isDir()};
    const Result<void> status =
        source.isFolder ? addFolder(source, options, stop) : addFile(source, QFileInfo(path).fileName(), options, stop);
    return status ? Result(std::move(source)) : status.error();
}

} // namespace steelyard
