#include "model/formats/sqlite.h"

#include "model/base/cancel.h"
#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/formats/format.h"
#include "model/formats/grid.h"
#include "model/store/database.h"

#include <QFileInfo>
#include <QSqlRecord>
#include <QTemporaryDir>

#include <cmath>

namespace steelyard {
namespace {

const QStringList journalSuffixes{"-wal", "-journal"};

/// Runs `work` on a copy of a database, and gives the bytes that the copy then has.
Result<QByteArray> withCopy(const QByteArray& bytes, const std::vector<FileContent>& journals, Database::Access access,
                            const std::function<Result<void>(Database&)>& work) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("copy.db");
    if (!folder.isValid())
        return Failure{Tr::tr("it cannot be written (%1)").arg(folder.errorString())};
    std::vector<FileContent> files{{path, bytes}};
    for (const FileContent& journal : journals)
        files.push_back({path + journal.path, journal.bytes});
    Result<void> status = writeFiles(files);
    if (status) {
        Database database(path);
        status = database.transact(access, [&] { return work(database); });
    }
    return status ? readFile(path) : Failure{QString(status.error().text()).remove(fileFailure(path, {}).text())};
}

Result<void> touch(Database& database) {
    database.run("SELECT count(*) FROM sqlite_master");
    return {};
}

class SqliteGrid final : public Grid {
public:
    explicit SqliteGrid(QByteArray bytes) : Grid(Kind::Database), m_bytes(std::move(bytes)) {}

    void read(const StopToken& stop) {
        const Result<QByteArray> done = withCopy(m_bytes, {}, Database::Access::Read, [&](Database& database) {
            QSqlQuery names = database.run("SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0"
                                           " AND name NOT LIKE 'sqlite\\_%' ESCAPE '\\'");
            while (Database::nextRow(names))
                readTable(database, names.value(0).toString(), stop);
            return Result<void>();
        });
        if (!done)
            throw Failure(done.error());
    }

    int lineOf(std::size_t /*sheet*/, int row) const override { return row; }

    Result<QByteArray> edited(const GridEdits& edits) const override {
        return withCopy(m_bytes, {}, Database::Access::Write, [&](Database& database) {
            for (const auto& [sheet, changes] : edits)
                editTable(database, sheets[sheet], changes);
            return Result<void>();
        });
    }

private:
    /// The columns by which a row is found again.
    static QStringList rowKeyOf(Database& database, const QString& table) {
        QSqlQuery keys = database.run("SELECT name FROM pragma_table_info(?) WHERE pk > 0"
                                      " AND (SELECT wr FROM pragma_table_list(?)) ORDER BY pk",
                                      {table, table});
        QStringList names;
        while (Database::nextRow(keys))
            names << sqlName(keys.value(0).toString());
        return names.isEmpty() ? QStringList{"_rowid_"} : names;
    }

    StoredValue storeValue(const QVariant& value) {
        if (value.isNull())
            return store({}, ValueType::Null);
        if (value.typeId() == QMetaType::LongLong)
            return store(value.toString(), ValueType::Number);
        if (value.typeId() == QMetaType::Double && std::isfinite(value.toDouble()))
            return store(flatText(value.toDouble()), ValueType::Number);
        if (value.typeId() != QMetaType::QString)
            return store({}, ValueType::Unknown);
        // Lists and maps are stored as JSON text.
        const QString words = value.toString();
        return store(words, words.startsWith(u'[') || words.startsWith(u'{') ? ValueType::Untyped : ValueType::Text);
    }

    void readTable(Database& database, const QString& name, const StopToken& stop) {
        QSqlQuery rows =
            database.run("SELECT * FROM " + sqlName(name) + " ORDER BY " + rowKeyOf(database, name).join(u','));
        GridSheet& sheet = sheets.emplace_back(GridSheet{name, {{}}, rows.record().count()});
        for (int column = 0; column < sheet.width; ++column)
            sheet.rows.front().push_back({column, store(rows.record().fieldName(column), ValueType::Text)});
        while (Database::nextRow(rows)) {
            throwIfCancelled(stop);
            count(sheet.rows.size(), sheet.width);
            std::vector<GridCell>& cells = sheet.rows.emplace_back(sheet.width);
            for (int column = 0; column < sheet.width; ++column)
                cells[column] = {column, storeValue(rows.value(column))};
        }
    }

    static QVariant boundValue(const Spelling& value) {
        const FileValue read = FileValue::of(value);
        return sqlValue(value.type == ValueType::Untyped && !value.isBlank() ? Data(value.text) : read.typed);
    }

    void editTable(Database& database, const GridSheet& sheet, const SheetEdits& changes) const {
        const QString table = sqlName(sheet.name);
        const QStringList key = rowKeyOf(database, sheet.name);
        std::vector<QVariantList> keys(1);
        for (QSqlQuery rows =
                 database.run("SELECT " + key.join(u',') + " FROM " + table + " ORDER BY " + key.join(u','));
             Database::nextRow(rows);) {
            keys.emplace_back();
            for (int i = 0; i < key.size(); ++i)
                keys.back() << rows.value(i);
        }
        const QString where = " WHERE " + key.join(" = ? AND ") + " = ?";
        std::map<int, QString> columns;
        for (const GridCell& cell : sheet.rows.front())
            columns[cell.column] = sqlName(textOf(cell.value).toString());
        for (const int row : changes.removedRows)
            database.run("DELETE FROM " + table + where, keys[row]);
        // A row is changed in one statement, since that may change its key.
        std::map<int, std::pair<QStringList, QVariantList>> updates;
        for (const auto& [place, edit] : changes.cells) {
            if (place.row == 0) {
                database.run("ALTER TABLE " + table + " ADD COLUMN " +
                             (columns[place.column] = sqlName(edit.value.text)));
            } else {
                updates[place.row].first << columns[place.column] + " = ?";
                updates[place.row].second << boundValue(edit.value);
            }
        }
        for (const auto& [row, update] : updates)
            database.run("UPDATE " + table + " SET " + update.first.join(u',') + where, update.second + keys[row]);
        for (const CellPlace& place : changes.removedCells) {
            if (place.row == 0)
                database.run("ALTER TABLE " + table + " DROP COLUMN " + columns[place.column]);
        }
        for (const NewGridRow& row : changes.addedRows) {
            QStringList names;
            QVariantList values;
            for (const auto& [column, value] : row.cells) {
                names << columns[column];
                values << boundValue(value);
            }
            const QString given =
                " (" + names.join(u',') + ") VALUES (" + QStringList(names.size(), "?").join(u',') + u')';
            database.run("INSERT INTO " + table + (names.isEmpty() ? " DEFAULT VALUES" : given), values);
        }
    }

    QByteArray m_bytes;
};

std::unique_ptr<FileDocument> readSqlite(const FileInput& input) {
    auto grid = std::make_unique<SqliteGrid>(input.bytes);
    grid->options = input.options;
    grid->read(input.stop);
    return grid;
}

} // namespace

bool hasSqliteJournal(const QString& path) {
    return QFileInfo::exists(path + "-wal") || QFileInfo(path + "-journal").size() > 0;
}

Result<QByteArray> readSqliteWithJournal(const QString& path) {
    std::vector<FileContent> journals;
    for (const QString& suffix : journalSuffixes) {
        if (const Result<QByteArray> journal = readFile(path + suffix))
            journals.push_back({suffix, *journal});
    }
    Result<QByteArray> bytes = readFile(path);
    if (!bytes || !bytes->startsWith("SQLite format 3"))
        return bytes;
    const Result<QByteArray> whole = withCopy(*bytes, journals, Database::Access::Read, touch);
    return whole ? whole : fileFailure(path, whole.error().text());
}

Result<void> settleSqliteJournal(const QString& path) {
    if (hasSqliteJournal(path) && QFileInfo::exists(path)) {
        Database database(path);
        if (Result<void> status = database.transact(Database::Access::Write, [&] { return touch(database); }); !status)
            return status;
    }
    if (!hasSqliteJournal(path))
        return {};
    return fileFailure(path, Tr::tr("the database is open in another program, or only its journal is here; close that "
                                    "program, or move the -wal or -journal file away"));
}

QString sqlName(QString name) {
    return u'"' + name.replace(u'"', "\"\"") + u'"';
}

QVariant sqlValue(const Data& value) {
    if (value.isEmpty())
        return {};
    if (value.isBoolean() || value.isInteger())
        return value.isTrue() ? 1 : value.integer();
    // A null QString would be bound as NULL.
    return value.isNumber() ? QVariant(value.number()) : QVariant(QString("") + flatText(value));
}

Format sqliteFormat() {
    return {"sqlite", {"db", "sqlite", "sqlite3"}, "SQLite format 3", nullptr, readSqlite};
}

} // namespace steelyard
