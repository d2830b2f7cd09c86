#include "model/base/files.h"
#include "model/base/tr.h"
#include "model/formats/sqlite.h"
#include "model/store/database.h"

#include "model/export/format_list.h"
#include <QTemporaryDir>

namespace steelyard {
namespace {

/// A column of mixed values gets no type, so that SQLite converts none of them.
QString sqlType(const OutputBlock& block, const QString& column) {
    QSet<QString> types;
    for (const OutputRecord& record : block.records) {
        const Data& value = record.values[column];
        if (value.isInteger() || value.isBoolean())
            types.insert(" INTEGER");
        else if (!value.isEmpty())
            types.insert(value.isNumber() ? " REAL" : " TEXT");
    }
    return types.size() == 1 ? *types.begin() : QString();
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

Failure withoutFileName(const Result<void>& status, const QString& path) {
    return Failure{status.error().text().mid(fileFailure(path, {}).text().size())};
}

/// A database with a table for each block that has columns. Lists and maps are JSON text.
Result<QByteArray> toSqlite(const std::vector<OutputBlock>& blocks) {
    const QTemporaryDir folder;
    if (!folder.isValid())
        return Failure{Tr::tr("it cannot be written (%1)").arg(folder.errorString())};
    const QString path = folder.filePath("export.db");
    Database database(path);
    const Result<void> status = database.transact(Database::Access::Write, [&] {
        database.run("PRAGMA user_version = 1"); // So that even a database with no tables is a file.
        for (const OutputBlock& block : blocks)
            writeSqlTable(database, block);
        return Result<void>();
    });
    return status ? readFile(path) : withoutFileName(status, path);
}

class SqliteExport final : public ExportFormat {
public:
    SqliteExport()
        : ExportFormat(
              {.id = "sqlite", .label = "SQLite", .suffix = ".sqlite", .readAs = "sqlite", .needsSectionName = true}) {}

    Result<QByteArray> write(const FileOutput& file) const override { return toSqlite(joinedByName(file.blocks)); }
};

} // namespace

const ExportFormat& sqliteExport() {
    static const SqliteExport format;
    return format;
}

} // namespace steelyard
