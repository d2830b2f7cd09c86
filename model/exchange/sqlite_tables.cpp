#include "model/exchange/sqlite_tables.h"

#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/store/database.h"

#include <QSqlRecord>
#include <QTemporaryDir>

namespace steelyard {
namespace {

/// A name cannot be a bound parameter.
QString sqlName(QString name) {
    return u'"' + name.replace(u'"', "\"\"") + u'"';
}

/// A column of mixed values gets no type, so that SQLite converts none of them.
QString sqlType(const OutputBlock& block, const QString& column) {
    QSet<QString> types;
    for (const OutputRecord& record : block.records) {
        if (const Data& value = record.values[column]; !value.isEmpty())
            types.insert(value.isInteger() || value.isBoolean() ? " INTEGER" : value.isNumber() ? " REAL" : " TEXT");
    }
    return types.size() == 1 ? *types.begin() : QString();
}

QVariant sqlValue(const Data& value) {
    if (value.isEmpty())
        return {};
    if (value.isBoolean() || value.isInteger())
        return value.isTrue() ? 1 : value.integer();
    // A null QString would be bound as NULL.
    return value.isNumber() ? QVariant(value.number()) : QVariant(QString("") + flatText(value));
}

void writeSqlTable(Database& database, const OutputBlock& block) {
    const QStringList columns = columnsOf(block);
    if (columns.isEmpty())
        return;
    QStringList definitions;
    for (const QString& column : columns)
        definitions << sqlName(column) + sqlType(block, column);
    database.run("CREATE TABLE " + sqlName(block.name) + " (" + definitions.join(", ") + u')');
    QSqlQuery insert = database.prepare("INSERT INTO " + sqlName(block.name) + " VALUES (" +
                                        QStringList(columns.size(), "?").join(u',') + u')');
    for (const OutputRecord& record : block.records) {
        QVariantList values;
        for (const QString& column : columns)
            values << sqlValue(record.values[column]);
        Database::run(insert, values);
    }
}

Result<SourceTable> readSqlTable(Database& database, const QString& name) {
    SourceTable table{.name = name, .isGrid = false};
    QSqlQuery rows = database.run("SELECT * FROM " + sqlName(name));
    for (int column = 0; column < rows.record().count(); ++column)
        table.header << rows.record().fieldName(column);
    while (Database::nextRow(rows)) {
        SourceRow& row = table.rows.emplace_back(static_cast<int>(table.rows.size()) + 1);
        for (int column = 0; column < table.header.size(); ++column) {
            const QVariant value = rows.value(column);
            const bool isReal = value.typeId() == QMetaType::Double && std::isfinite(value.toDouble());
            row.typed.push_back(value.isNull()                          ? Data()
                                : isReal                                ? Data(value.toDouble())
                                : value.typeId() == QMetaType::LongLong ? Data(value.toLongLong())
                                                                        : Data(value.toString()));
            row.cells << flatText(row.typed.back());
            // Lists and maps are stored as JSON text.
            if (row.cells.back().startsWith(u'[') || row.cells.back().startsWith(u'{'))
                row.typed.back() = {};
        }
        if (const Status size = checkTableSize(table.rows.size(), table.rows.size() * table.header.size()); !size)
            return size.error();
    }
    return table;
}

Failure withoutFileName(const Status& status, const QString& path) {
    return {status.error().message.mid(fileFailure(path, {}).message.size())};
}

} // namespace

Result<std::vector<SourceTable>> readSqlite(const QString& path) {
    std::vector<SourceTable> tables;
    Database database(path);
    const Status status = database.transact(Database::Access::Read, [&]() -> Status {
        QSqlQuery names = database.run("SELECT name FROM sqlite_master WHERE type = 'table' AND rootpage > 0"
                                       " AND name NOT LIKE 'sqlite\\_%' ESCAPE '\\'");
        while (Database::nextRow(names)) {
            Result<SourceTable> table = readSqlTable(database, names.value(0).toString());
            if (!table)
                return fileFailure(path, table.error().message);
            tables.push_back(std::move(*table));
        }
        return {};
    });
    return status ? Result(std::move(tables)) : withoutFileName(status, path);
}

Result<QByteArray> toSqlite(const std::vector<OutputBlock>& blocks) {
    const QTemporaryDir folder;
    if (!folder.isValid())
        return Failure{Tr::tr("it cannot be written (%1)").arg(folder.errorString())};
    const QString path = folder.filePath("export.db");
    Database database(path);
    const Status status = database.transact(Database::Access::Write, [&] {
        database.run("PRAGMA user_version = 1"); // So that even a database with no tables is a file.
        for (const OutputBlock& block : blocks)
            writeSqlTable(database, block);
        return Status();
    });
    return status ? readFile(path) : withoutFileName(status, path);
}

} // namespace steelyard
