#include "model/store/document.h"

#include "model/base/files.h"
#include "model/base/scoped_value.h"
#include "model/base/tr.h"
#include "model/base/turns.h"
#include "model/project/builtin_ids.h"
#include "model/store/exchange_memory.h"
#include "model/store/folder_journal.h"
#include "model/store/format.h"
#include "model/store/location.h"
#include "model/store/text_form.h"

#include <QDir>

namespace steelyard {
namespace {

/// A folder's history is kept in a project file that mirrors it, in a subfolder that tells git to ignore it.
Result<QString> ensureHistoryFile(const QString& folder) {
    const Result<Snapshot> content = readTextForm(folder);
    if (!content)
        return content.error();
    QString path = historyFileOf(folder);
    const QDir hidden = QFileInfo(path).dir();
    for (const QString& part : {hidden.path(), hidden.filePath(".gitignore"), path}) {
        if (QFileInfo(part).isSymLink())
            return fileFailure(part, Tr::tr("it is a link, and a project's files must be inside its folder"));
    }
    if (QFileInfo::exists(path))
        return path;
    const Result<void> made = inTurnAt(hidden.path(), [&]() -> Result<void> {
        if (QFileInfo::exists(path))
            return {};
        const Result<void> ignored = writeFiles({{hidden.filePath(".gitignore"), "*\n"}});
        return ignored ? ProjectFile::create(path, *content) : ignored;
    });
    return made ? Result<QString>(path) : made.error();
}

} // namespace

Document::Document(QString location, std::unique_ptr<ProjectFile> file, Snapshot snapshot, bool isFolder)
    : m_location(std::move(location)), m_file(std::move(file)), m_snapshot(std::move(snapshot)), m_isFolder(isFolder) {}

Result<std::unique_ptr<Document>> Document::open(const QString& location) {
    if (isSample(location))
        return Failure{
            Tr::tr("%1 is read-only; make a copy with: steelyard new game.steelyard --from %1").arg(location)};
    if (!QFileInfo::exists(location))
        return fileFailure(location, Tr::tr("there is no such file or folder"));
    const bool isFolder = QFileInfo(location).isDir();
    Result<QString> path = isFolder ? ensureHistoryFile(location) : location;
    if (!path) // Another program may have been renaming the folder's files.
        path = ensureHistoryFile(location);
    if (!path)
        return path.error();
    Result<std::unique_ptr<ProjectFile>> file = ProjectFile::open(*path);
    const Result<Snapshot> snapshot = file ? (*file)->load() : file.error();
    if (!snapshot && isFolder)
        return Failure{snapshot.error().text() + u'\n' +
                       Tr::tr("The project itself is whole. That file holds its undo history and baselines; move it "
                              "away to go on without them.")};
    if (!snapshot)
        return snapshot.error();
    std::unique_ptr<Document> document(new Document(location, std::move(*file), *snapshot, isFolder));
    if (const Result<void> status = document->refresh(); !status)
        return status.error();
    return document;
}

/// Programs that share a project take turns, so that each edit starts from the one before.
Result<void> Document::inTurn(const std::function<Result<void>()>& work) {
    if (m_hasTurn)
        return work();
    return underLock(historyFileOf(m_location) + ".lock", m_location, std::chrono::seconds(10), [&] {
        const ScopedValue turn(m_hasTurn, true);
        return work();
    });
}

Result<void> Document::apply(const QString& label, const Edit& edit) {
    return inTurn([&] { return applyInTurn(label, edit); });
}

Result<void> Document::travel(Direction direction) {
    return inTurn([&] { return travelInTurn(direction); });
}

Result<void> Document::applyInTurn(const QString& label, const Edit& edit) {
    if (Result<void> status = refresh(); !status)
        return status;
    const Result<Snapshot> edited = edit(m_snapshot);
    if (!edited)
        return edited.error();
    const ChangeSet changes = diff(m_snapshot, *edited);
    if (const Result<void> storable = checkStorable(changes, *edited); !storable)
        return fileFailure(m_location, storable.error().text());
    return changes.empty() ? Result<void>() : store(changes, [&] { return m_file->commit(changes, label); });
}

Result<void> Document::travelInTurn(Direction direction) {
    if (Result<void> status = refresh(); !status)
        return status;
    const Result<ChangeSet> changes = m_file->peek(direction);
    if (!changes)
        return changes.error();
    if (changes->empty())
        return Failure{direction == Direction::Undo ? Tr::tr("there is nothing to undo")
                                                    : Tr::tr("there is nothing to redo")};
    return store(*changes, [&] { return m_file->travel(direction, *changes); });
}

Result<void> Document::store(const ChangeSet& changes, const std::function<Result<void>()>& writeFile) {
    const Snapshot next = m_snapshot.with(changes);
    if (m_isFolder) {
        // The folder is the project, so it goes first. After a crash here the history catches up on opening.
        if (Result<void> written = updateTextForm(m_location, m_snapshot, next); !written)
            return written;
    }
    if (Result<void> written = writeFile(); !written) {
        // If the folder cannot be put back, the edit stands, and the history catches up as after a crash.
        if (!m_isFolder || updateTextForm(m_location, next, m_snapshot))
            return written;
        return {};
    }
    m_folderStamp = m_isFolder ? folderStamp(m_location) : QByteArray();
    m_snapshot = next;
    emit changed(changes);
    return {};
}

Result<void> Document::refresh() {
    if (m_isFolder && !m_hasTurn && folderStamp(m_location) != m_folderStamp)
        return inTurn([this] { return refresh(); });
    const Result<bool> stale = m_file->isStale();
    if (!stale)
        return stale.error();
    if (*stale) {
        const Result<Snapshot> stored = m_file->load();
        if (!stored)
            return stored.error();
        adopt(diff(m_snapshot, *stored));
    }
    return m_isFolder && m_hasTurn ? refreshFromFolder() : Result<void>();
}

Result<void> Document::refreshFromFolder() {
    if (Result<void> finished = finishFolderChange(m_location); !finished)
        return finished;
    const QByteArray stamp = folderStamp(m_location);
    if (stamp == m_folderStamp)
        return {};
    const Result<Snapshot> onDisk = readTextForm(m_location);
    if (!onDisk)
        return onDisk.error();
    if (const ChangeSet changes = diff(m_snapshot, withOrderOf(m_snapshot, *onDisk)); !changes.empty()) {
        if (Result<void> status = m_file->commit(changes, Tr::tr("Changed on disk")); !status)
            return status;
        adopt(changes);
    }
    m_folderStamp = stamp;
    return {};
}

void Document::adopt(const ChangeSet& changes) {
    m_snapshot = m_snapshot.with(changes);
    emit changed(changes);
}

Result<void> Document::restoreBaseline(const QString& name) {
    return apply(Tr::tr("Go back to %1").arg(name), [&](const Snapshot&) { return baseline(name); });
}

Result<void> Document::saveCopy(const QString& path) const {
    const bool isFile = path.endsWith(projectSuffix, Qt::CaseInsensitive);
    const Result<void> copied = isFile ? m_file->copyTo(path) : createProject(path, m_snapshot);
    return !copied || (isFile && !m_isFolder) ? copied : copyMemories(m_location, path);
}

} // namespace steelyard
