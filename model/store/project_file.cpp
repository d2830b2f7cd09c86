#include "model/store/project_file.h"

#include "model/base/files.h"
#include "model/base/json.h"
#include "model/base/tr.h"
#include "model/store/database.h"
#include "model/store/format.h"

#include <QFile>
#include <QSet>
#include <QtEndian>

#include <future>

namespace steelyard {
namespace {

constexpr qint32 applicationId = 0x53544c59; // "STLY"

using Access = Database::Access;

Result<void> checkHeader(const QString& path) {
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return fileFailure(path, Tr::tr("it cannot be read (%1)").arg(file.errorString()));
    // SQLite's header has the user version at byte 60 and the application id at byte 68.
    const QByteArray header = file.read(100);
    const auto numberAt = [&header](int offset) { return qFromBigEndian<qint32>(header.constData() + offset); };
    if (header.size() < 100 || !header.startsWith("SQLite format 3") || numberAt(68) != applicationId ||
        numberAt(60) < 1)
        return fileFailure(path, Tr::tr("this is not a Steelyard project"));
    if (numberAt(60) > formatVersion)
        return newerFormatFailure(path, numberAt(60));
    return {};
}

QString timestamp() {
    return QDateTime::currentDateTimeUtc().toString(Qt::ISODate);
}

QString nextStepQuery(Direction direction) {
    return direction == Direction::Undo ? "(SELECT max(step) FROM history WHERE NOT undone)"
                                        : "(SELECT min(step) FROM history WHERE undone)";
}

/// Records that are parsed one by one would each own a copy of every field id.
Data withSharedKeys(const Data& fields, QSet<QString>& keys) {
    Data::Map entries = fields.map();
    for (auto& entry : entries)
        entry.first = *keys.insert(entry.first);
    return entries;
}

} // namespace

ProjectFile::ProjectFile(const QString& path) : m_database(std::make_unique<Database>(path)) {}

ProjectFile::~ProjectFile() = default;

Result<std::unique_ptr<ProjectFile>> ProjectFile::open(const QString& path) {
    if (const Result<void> header = checkHeader(path); !header)
        return header.error();
    return std::unique_ptr<ProjectFile>(new ProjectFile(path));
}

Result<void> ProjectFile::create(const QString& path, const Snapshot& content) {
    return createAside(path, [&content](const QString& aside) {
        ProjectFile file(aside);
        Database& database = *file.m_database;
        return database.transact(Access::Write, [&] {
            database.run(QString("PRAGMA application_id = %1").arg(applicationId));
            database.run(QString("PRAGMA user_version = %1").arg(formatVersion));
            database.run("CREATE TABLE state (revision INTEGER NOT NULL)");
            database.run("INSERT INTO state VALUES (0)");
            database.run("CREATE TABLE records (table_id TEXT NOT NULL, id TEXT NOT NULL, position INTEGER NOT NULL,"
                         " fields TEXT NOT NULL, PRIMARY KEY (table_id, id))");
            database.run("CREATE TABLE history (step INTEGER PRIMARY KEY, label TEXT NOT NULL, time TEXT NOT NULL,"
                         " undone INTEGER NOT NULL, changes BLOB NOT NULL)");
            database.run("CREATE TABLE baselines (name TEXT PRIMARY KEY, time TEXT NOT NULL, content BLOB NOT NULL)");
            file.writeRecords(diff(Snapshot(), content));
            return Result<void>();
        });
    });
}

qint64 ProjectFile::storedRevision() {
    QSqlQuery query = m_database->run("SELECT revision FROM state");
    return Database::nextRow(query) ? query.value(0).toLongLong() : 0;
}

Result<Snapshot> ProjectFile::load() {
    ChangeSet records;
    qint64 revision = 0;
    const Result<void> status = m_database->transact(Access::Read, [&]() -> Result<void> {
        revision = storedRevision();
        QSet<QString> keys;
        QSqlQuery rows = m_database->run("SELECT table_id, id, position, CAST(fields AS BLOB) FROM records");
        while (Database::nextRow(rows)) {
            const Path path{TableId(*keys.insert(rows.value(0).toString())), RecordId(rows.value(1).toString())};
            const Result<Data> fields = parseJson(rows.value(3).toByteArray());
            if (!fields || !fields->isMap())
                return fileFailure(m_database->path(), Tr::tr("the record %1 is damaged").arg(path.text()));
            records.push_back({path.table, nullptr,
                               makeRecord(path.record, rows.value(2).toLongLong(), withSharedKeys(*fields, keys))});
        }
        return {};
    });
    if (!status)
        return status.error();
    Result<Snapshot> snapshot = snapshotFrom(records);
    if (!snapshot)
        return fileFailure(m_database->path(), snapshot.error().text());
    m_revision = revision;
    return snapshot;
}

Result<bool> ProjectFile::isStale() {
    bool stale = false;
    const Result<void> status = m_database->attempt([&] {
        stale = storedRevision() != m_revision;
        return Result<void>();
    });
    return status ? Result<bool>(stale) : status.error();
}

void ProjectFile::writeRecords(const ChangeSet& changes) {
    QSqlQuery put = m_database->prepare("INSERT OR REPLACE INTO records VALUES (?, ?, ?, ?)");
    QSqlQuery remove = m_database->prepare("DELETE FROM records WHERE table_id = ? AND id = ?");
    for (const RecordChange& change : changes) {
        if (change.after) {
            const QString fields = QString::fromUtf8(toJson(change.after->fields, JsonLayout::Compact));
            Database::run(put, {change.table.text(), change.id().text(), change.after->order, fields});
        } else {
            Database::run(remove, {change.table.text(), change.id().text()});
        }
    }
}

Result<void> ProjectFile::change(const ChangeSet& changes, const std::function<void()>& updateHistory) {
    const Result<void> status = m_database->transact(Access::Write, [&]() -> Result<void> {
        if (storedRevision() != m_revision)
            return fileFailure(m_database->path(), Tr::tr("another program is changing it; try again"));
        writeRecords(changes);
        updateHistory();
        m_database->run("UPDATE state SET revision = revision + 1");
        return {};
    });
    m_revision += status ? 1 : 0;
    return status;
}

Result<void> ProjectFile::commit(const ChangeSet& changes, const QString& label) {
    // A large step is packed while its records are being written.
    constexpr std::size_t manyChanges = 1000;
    std::future<QByteArray> packed =
        std::async(changes.size() > manyChanges ? std::launch::async : std::launch::deferred,
                   [&changes] { return packChanges(changes); });
    return change(changes, [&] {
        m_database->run("DELETE FROM history WHERE step > coalesce(" + nextStepQuery(Direction::Undo) + ", 0)");
        m_database->run("INSERT INTO history (label, time, undone, changes) VALUES (coalesce(?, ''), ?, 0, ?)",
                        {label, timestamp(), packed.get()});
    });
}

Result<ChangeSet> ProjectFile::peek(Direction direction) {
    ChangeSet changes;
    const Result<void> status = m_database->attempt([&]() -> Result<void> {
        QSqlQuery row = m_database->run("SELECT changes FROM history WHERE step = " + nextStepQuery(direction));
        if (!Database::nextRow(row))
            return {};
        Result<ChangeSet> stored = unpackChanges(row.value(0).toByteArray());
        if (!stored)
            return fileFailure(m_database->path(), stored.error().text());
        changes = direction == Direction::Undo ? inverse(std::move(*stored)) : std::move(*stored);
        return {};
    });
    return status ? Result<ChangeSet>(std::move(changes)) : status.error();
}

Result<void> ProjectFile::travel(Direction direction, const ChangeSet& changes) {
    return change(changes, [&] {
        m_database->run("UPDATE history SET undone = NOT undone WHERE step = " + nextStepQuery(direction));
    });
}

Result<std::vector<HistoryStep>> ProjectFile::history() {
    std::vector<HistoryStep> steps;
    const Result<void> status = m_database->attempt([&] {
        QSqlQuery rows = m_database->run("SELECT label, time, undone FROM history ORDER BY step");
        while (Database::nextRow(rows)) {
            steps.push_back({rows.value(0).toString(), QDateTime::fromString(rows.value(1).toString(), Qt::ISODate),
                             rows.value(2).toBool()});
        }
        return Result<void>();
    });
    return status ? Result<std::vector<HistoryStep>>(std::move(steps)) : status.error();
}

Result<void> ProjectFile::saveBaseline(const QString& name, const Snapshot& content, TakenName taken) {
    if (name.trimmed().isEmpty())
        return Failure{Tr::tr("a baseline needs a name")};
    if (const Result<Snapshot> old = loadBaseline(name); old && diff(*old, content).empty())
        return {};
    return m_database->transact(Access::Write, [&]() -> Result<void> {
        const auto timeOf = [this](const QString& baseline) {
            QSqlQuery row = m_database->run("SELECT time FROM baselines WHERE name = ?", {baseline});
            return Database::nextRow(row) ? std::optional(row.value(0).toString()) : std::nullopt;
        };
        if (const std::optional<QString> time = timeOf(name)) {
            if (taken == TakenName::Refuse)
                return Failure{
                    Tr::tr("there is already a baseline \"%1\"; choose another name, or add --replace").arg(name)};
            const QString dated =
                name + " (" + QDateTime::fromString(*time, Qt::ISODate).toLocalTime().toString("yyyy-MM-dd hh:mm:ss") +
                u')';
            QString free = dated;
            for (int number = 2; timeOf(free); ++number)
                free = dated + u' ' + QString::number(number);
            m_database->run("UPDATE baselines SET name = ? WHERE name = ?", {free, name});
        }
        m_database->run("INSERT INTO baselines VALUES (?, ?, ?)",
                        {name, timestamp(), packChanges(diff(Snapshot(), content))});
        return {};
    });
}

Result<Snapshot> ProjectFile::loadBaseline(const QString& name) {
    QByteArray packed;
    const Result<void> status = m_database->attempt([&]() -> Result<void> {
        QSqlQuery row = m_database->run("SELECT content FROM baselines WHERE name = ?", {name});
        if (!Database::nextRow(row))
            return fileFailure(m_database->path(), Tr::tr("there is no baseline \"%1\"").arg(name));
        packed = row.value(0).toByteArray();
        return {};
    });
    if (!status)
        return status.error();
    Result<ChangeSet> records = unpackChanges(packed);
    if (!records)
        return fileFailure(m_database->path(), records.error().text());
    std::erase_if(*records, [](const RecordChange& record) { return !record.after; });
    return snapshotFrom(*records);
}

Result<std::vector<BaselineInfo>> ProjectFile::baselines() {
    std::vector<BaselineInfo> list;
    const Result<void> status = m_database->attempt([&] {
        QSqlQuery rows = m_database->run("SELECT name, time FROM baselines ORDER BY rowid");
        while (Database::nextRow(rows))
            list.push_back({rows.value(0).toString(), QDateTime::fromString(rows.value(1).toString(), Qt::ISODate)});
        return Result<void>();
    });
    return status ? Result<std::vector<BaselineInfo>>(std::move(list)) : status.error();
}

Result<void> ProjectFile::copyTo(const QString& path) {
    return createAside(path, [this](const QString& aside) {
        return m_database->attempt([&] {
            m_database->run("VACUUM INTO ?", {aside});
            return Result<void>();
        });
    });
}

} // namespace steelyard
