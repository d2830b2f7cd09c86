#pragma once

#include "model/project/editing.h"
#include "model/store/project_file.h"

#include <QObject>

namespace steelyard {

/// An open project that can be changed. Typing, undoing and reloading all end in the one signal.
class Document : public QObject {
    Q_OBJECT

public:
    /// A file, or a text-form folder, whose history then lives in a file that git ignores.
    static Result<std::unique_ptr<Document>> open(const QString& location);

    const Snapshot& snapshot() const { return m_snapshot; }
    const QString& location() const { return m_location; }

    /// One undo step, on disk when this returns. An edit that changes nothing leaves no step.
    Result<void> apply(const QString& label, const Edit& edit);
    /// Fails if there is no step to take.
    Result<void> travel(Direction direction);
    /// Takes in what another program has changed.
    Result<void> refresh();

    Result<std::vector<HistoryStep>> history() const { return m_file->history(); }
    Result<void> saveBaseline(const QString& name, TakenName taken = TakenName::Refuse) {
        return m_file->saveBaseline(name, m_snapshot, taken);
    }
    Result<Snapshot> baseline(const QString& name) const { return m_file->loadBaseline(name); }
    Result<std::vector<BaselineInfo>> baselines() const { return m_file->baselines(); }
    /// As one undo step.
    Result<void> restoreBaseline(const QString& name);
    /// A `.steelyard` copy keeps the history and baselines. Never overwrites.
    Result<void> saveCopy(const QString& path) const;

signals:
    void changed(const steelyard::ChangeSet& changes);

private:
    Document(QString location, std::unique_ptr<ProjectFile> file, Snapshot snapshot, bool isFolder);

    Result<void> inTurn(const std::function<Result<void>()>& work);
    Result<void> applyInTurn(const QString& label, const Edit& edit);
    Result<void> travelInTurn(Direction direction);
    Result<void> store(const ChangeSet& changes, const std::function<Result<void>()>& writeFile);
    Result<void> refreshFromFolder();
    void adopt(const ChangeSet& changes);

    QString m_location;
    std::unique_ptr<ProjectFile> m_file;
    Snapshot m_snapshot;
    bool m_isFolder;
    bool m_hasTurn = false;
    QByteArray m_folderStamp;
};

} // namespace steelyard
