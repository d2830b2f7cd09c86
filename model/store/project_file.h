#pragma once

#include "model/project/snapshot.h"

#include <QDateTime>

#include <memory>

namespace steelyard {

class Database;

struct HistoryStep {
    QString label;
    QDateTime time;
    bool undone = false;
};

struct BaselineInfo {
    QString name;
    QDateTime time;
};

enum class Direction { Undo, Redo };

/// What becomes of a baseline whose name is given to another version.
enum class TakenName { Refuse, RenameOld };

/// A `.steelyard` file: the records, the undo history and the named baselines. Each change is one transaction,
/// and is on disk when the call returns.
class ProjectFile {
public:
    /// Looks at the file's header first, so that anything else is refused before SQLite can touch it.
    static Result<std::unique_ptr<ProjectFile>> open(const QString& path);
    /// Never overwrites, and leaves nothing behind if it fails.
    static Result<void> create(const QString& path, const Snapshot& content);
    ~ProjectFile();

    Result<Snapshot> load();
    /// Whether another program has changed the content since load().
    Result<bool> isStale();

    /// Adds a step to the history, and drops the steps that were undone.
    Result<void> commit(const ChangeSet& changes, const QString& label);
    /// What undoing or redoing would change; empty if there is no such step.
    Result<ChangeSet> peek(Direction direction);
    /// Takes the step that peek() gave.
    Result<void> travel(Direction direction, const ChangeSet& changes);
    /// Oldest first.
    Result<std::vector<HistoryStep>> history();

    /// Never loses a baseline: one that gives up its name gets its time added to it.
    Result<void> saveBaseline(const QString& name, const Snapshot& content, TakenName taken);
    Result<Snapshot> loadBaseline(const QString& name);
    Result<std::vector<BaselineInfo>> baselines();

    /// With history and baselines. Never overwrites.
    Result<void> copyTo(const QString& path);

private:
    explicit ProjectFile(const QString& path);

    Result<void> change(const ChangeSet& changes, const std::function<void()>& updateHistory);
    void writeRecords(const ChangeSet& changes);
    qint64 storedRevision();

    std::unique_ptr<Database> m_database;
    qint64 m_revision = 0;
};

} // namespace steelyard
