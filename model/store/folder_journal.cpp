#include "model/store/folder_journal.h"

#include "model/base/json.h"
#include "model/base/tr.h"

#include <QDateTime>
#include <QDir>

namespace steelyard {
namespace {

struct JournalEntry {
    QString name;
    bool isRemoved = false;
};

QString journalOf(const QString& folder) {
    return QDir(folder).filePath(".steelyard-journal");
}

QString stampOf(const QFileInfo& file) {
    return file.exists()
               ? QString::number(file.size()) + u'/' + QString::number(file.lastModified().toMSecsSinceEpoch())
               : QString();
}

/// What is still to do. A file that has changed since, as by a pull, is left alone.
std::vector<JournalEntry> pendingEntries(const QString& folder) {
    std::vector<JournalEntry> entries;
    const Result<Data> journal = QFileInfo::exists(journalOf(folder)) ? readJsonFile(journalOf(folder)) : Data();
    for (const Data& entry : journal ? journal->list() : Data::List()) {
        const JournalEntry step{entry[u"name"].text(), entry[u"removed"].isTrue()};
        const QString path = QDir(folder).filePath(step.name);
        if (isPortableFileName(step.name) && !QFileInfo(path).isSymLink() && step.name.endsWith(u".json") &&
            entry[u"was"].text() == stampOf(QFileInfo(path)) &&
            QFileInfo::exists(step.isRemoved ? path : stagedPathOf(path)))
            entries.push_back(step);
    }
    return entries;
}

} // namespace

Result<void> changeFolder(const QString& folder, const std::vector<FileContent>& files, const QStringList& removed) {
    // A folder from a stranger must not be able to aim a write at some other place.
    QStringList written{journalOf(folder)};
    for (const FileContent& file : files)
        written << file.path;
    for (const QString& path : written) {
        if (QFileInfo(path).isSymLink())
            return fileFailure(path, Tr::tr("it is a link, and a project's files must be inside its folder"));
    }
    if (files.size() <= 1 && removed.isEmpty())
        return writeFiles(files);
    Data::List journal;
    const auto note = [&journal](const QString& path, bool isRemoved) {
        journal.emplace_back(
            Data::Map{{"name", QFileInfo(path).fileName()}, {"was", stampOf(QFileInfo(path))}, {"removed", isRemoved}});
    };
    for (const FileContent& file : files)
        note(file.path, false);
    for (const QString& path : removed)
        note(path, true);
    if (Result<void> staged = stageFiles(files); !staged)
        return staged;
    if (Result<void> noted = writeFiles({{journalOf(folder), toJson(journal, JsonLayout::Indented)}}); !noted) {
        for (const FileContent& file : files)
            QFile::remove(stagedPathOf(file.path));
        return noted;
    }
    return finishFolderChange(folder);
}

Result<void> finishFolderChange(const QString& folder) {
    for (const JournalEntry& entry : pendingEntries(folder)) {
        const QString path = QDir(folder).filePath(entry.name);
        if (entry.isRemoved && !QFile::remove(path))
            return fileFailure(path, Tr::tr("it cannot be removed"));
        if (Result<void> placed = entry.isRemoved ? Result<void>() : putStagedInPlace(path); !placed)
            return placed;
    }
    QFile::remove(journalOf(folder));
    return {};
}

std::map<QString, QString> folderFiles(const QString& folder) {
    std::map<QString, QString> files;
    for (const QFileInfo& entry : QDir(folder).entryInfoList({"*.json"}, QDir::Files))
        files[entry.fileName()] = entry.filePath();
    for (const JournalEntry& entry : pendingEntries(folder)) {
        if (entry.isRemoved)
            files.erase(entry.name);
        else
            files[entry.name] = stagedPathOf(QDir(folder).filePath(entry.name));
    }
    return files;
}

QByteArray folderStamp(const QString& folder) {
    QString stamp;
    for (const auto& [name, path] : folderFiles(folder))
        stamp += path + u'/' + stampOf(QFileInfo(path)) + u'/';
    return stamp.toUtf8();
}

} // namespace steelyard
