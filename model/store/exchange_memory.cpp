#include "model/store/exchange_memory.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/store/database.h"
#include "model/store/location.h"

#include <QDir>
#include <QtEndian>

namespace steelyard {
namespace {

// Unity and Godot pass over folders that start with a dot, so they never load the copies of their files.
QDir memoriesFolder(const QString& location, bool isShared) {
    return QDir(isSample(location) ? sampleFolder(location) : location)
        .filePath(isShared ? ".links" : ".history/exchanges");
}

bool hasMemoryTable(Database& database) {
    QSqlQuery found = database.run("SELECT 1 FROM sqlite_master WHERE name = 'exchanges'");
    return Database::nextRow(found);
}

Result<MemoryParts> recallFromFolder(const QDir& folder, const QString& only) {
    MemoryParts parts;
    for (const QString& part : only.isEmpty() ? folder.entryList(QDir::Files | QDir::NoSymLinks) : QStringList{only}) {
        const Result<QByteArray> bytes = readFile(folder.filePath(part));
        if (!bytes)
            return bytes.error();
        parts[part] = *bytes;
    }
    return parts;
}

Result<void> rememberInFolder(const QString& location, const MemoryName& name, const MemoryParts& parts) {
    const QDir folder = memoriesFolder(location, name.isShared).filePath(name.text);
    const Result<MemoryParts> old = recallFromFolder(folder, {});
    if (!old)
        return old.error();
    std::vector<FileContent> files;
    QStringList removed;
    for (const auto& [part, bytes] : parts) {
        if (!old->contains(part) || old->at(part) != bytes)
            files.push_back({folder.filePath(part), bytes});
    }
    for (const auto& entry : *old) {
        if (!parts.contains(entry.first))
            removed << folder.filePath(entry.first);
    }
    if (const QString ignore = QDir(location).filePath(".history/.gitignore");
        !name.isShared && !QFileInfo::exists(ignore))
        files.push_back({ignore, "*\n"});
    // A folder from a stranger must not be able to aim a write at some other place.
    const auto leavesProject = [&location](const QString& path) { return !staysInside(location, path); };
    if (leavesProject(folder.path()) || std::ranges::any_of(files, leavesProject, &FileContent::path))
        return fileFailure(folder.path(), Tr::tr("it is a link, and a project's files must be inside its folder"));
    Result<void> written = writeFiles(files, removed);
    if (parts.empty())
        QDir().rmdir(folder.path());
    return written;
}

} // namespace

Result<std::vector<MemoryName>> listMemories(const QString& location) {
    std::vector<MemoryName> names;
    if (!isSample(location) && !QFileInfo::exists(location))
        return names;
    if (isSample(location) || QFileInfo(location).isDir()) {
        for (const bool isShared : {true, false}) {
            const QDir folder = memoriesFolder(location, isShared);
            for (const QString& name : folder.entryList(QDir::Dirs | QDir::NoDotAndDotDot | QDir::NoSymLinks))
                names.push_back({name, isShared});
        }
        return names;
    }
    Database database(location);
    const Result<void> status = database.transact(Database::Access::Read, [&] {
        if (!hasMemoryTable(database))
            return Result<void>();
        QSqlQuery rows = database.run("SELECT DISTINCT name, shared FROM exchanges ORDER BY shared DESC, name");
        while (Database::nextRow(rows))
            names.push_back({rows.value(0).toString(), rows.value(1).toBool()});
        return Result<void>();
    });
    return status ? Result(std::move(names)) : status.error();
}

Result<MemoryParts> recall(const QString& location, const MemoryName& name, const QString& only) {
    if (isSample(location) || QFileInfo(location).isDir())
        return recallFromFolder(memoriesFolder(location, name.isShared).filePath(name.text), only);
    MemoryParts parts;
    Database database(location);
    const Result<void> status = database.transact(Database::Access::Read, [&]() -> Result<void> {
        QSqlQuery rows = database.run("SELECT part, content FROM exchanges WHERE name = ? AND shared = ?"
                                      " AND (? OR part = ?)",
                                      {name.text, name.isShared, only.isEmpty(), only});
        while (Database::nextRow(rows)) {
            // The first four bytes give the unpacked size, for which memory would be taken on trust.
            const QByteArray packed = rows.value(1).toByteArray();
            if (packed.size() < 4 || qFromBigEndian<quint32>(packed.constData()) > maxFileBytes)
                return fileFailure(location, Tr::tr("the file is damaged"));
            parts[rows.value(0).toString()] = qUncompress(packed);
        }
        return {};
    });
    return status ? Result(std::move(parts)) : status.error();
}

Result<void> remember(const QString& location, const MemoryName& name, const MemoryParts& parts) {
    if (isSample(location) || !QFileInfo::exists(location))
        return {};
    if (!isPortableFileName(name.text) ||
        !std::ranges::all_of(parts, isPortableFileName, &MemoryParts::value_type::first))
        return fileFailure(location, Tr::tr("the file is damaged"));
    if (QFileInfo(location).isDir())
        return rememberInFolder(location, name, parts);
    Database database(location);
    return database.transact(Database::Access::Write, [&] {
        database.run("CREATE TABLE IF NOT EXISTS exchanges (name TEXT NOT NULL, shared INTEGER NOT NULL,"
                     " part TEXT NOT NULL, content BLOB NOT NULL, PRIMARY KEY (name, shared, part))");
        database.run("DELETE FROM exchanges WHERE name = ? AND shared = ?", {name.text, name.isShared});
        for (const auto& [part, bytes] : parts)
            database.run("INSERT INTO exchanges VALUES (?, ?, ?, ?)",
                         {name.text, name.isShared, part, qCompress(bytes, 1)});
        return Result<void>();
    });
}

Result<void> copyMemories(const QString& from, const QString& to) {
    const Result<std::vector<MemoryName>> names = listMemories(from);
    if (!names)
        return names.error();
    for (const MemoryName& name : *names) {
        const Result<MemoryParts> parts = recall(from, name);
        if (Result<void> copied = parts ? remember(to, name, *parts) : parts.error(); !copied)
            return copied;
    }
    return {};
}

} // namespace steelyard
