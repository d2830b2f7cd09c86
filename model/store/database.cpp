#include "model/store/database.h"

#include "model/base/files.h"
#include "model/base/tr.h"

#include <QFileInfo>
#include <QSqlError>
#include <QUuid>

namespace steelyard {
namespace {

struct SqlFault {
    QSqlError error;
};

QString causeOf(const QSqlError& error) {
    switch (error.nativeErrorCode().toInt() & 0xff) {
    case 5:
        return Tr::tr("another program is changing it; try again");
    case 8:
        return Tr::tr("it is read-only, or its folder is");
    case 11:
    case 26:
        return Tr::tr("the file is damaged");
    case 19:
        return Tr::tr("the database's own rules refuse this change (%1)").arg(error.databaseText());
    case 13:
        return Tr::tr("the disk is full");
    default:
        return Tr::tr("the file cannot be used (%1)").arg(error.databaseText());
    }
}

} // namespace

Database::Database(const QString& path)
    : m_path(path), m_connection(QSqlDatabase::addDatabase("QSQLITE", QUuid::createUuid().toString())) {
    m_connection.setDatabaseName(QFileInfo(path).absoluteFilePath());
}

Database::~Database() {
    const QString name = m_connection.connectionName();
    m_connection = {};
    QSqlDatabase::removeDatabase(name);
}

Result<void> Database::attempt(const std::function<Result<void>()>& work) {
    try {
        if (!m_connection.isOpen()) {
            if (!m_connection.open())
                throw SqlFault{m_connection.lastError()};
            // The default DELETE journal, not WAL: a copy of the one file must hold every edit.
            run("PRAGMA synchronous = FULL");
            run("PRAGMA cache_spill = OFF");
            run("PRAGMA trusted_schema = OFF");
        }
        return work();
    } catch (const SqlFault& fault) {
        return fileFailure(m_path, causeOf(fault.error));
    }
}

Result<void> Database::transact(Access access, const std::function<Result<void>()>& work) {
    const Result<void> status = attempt([&] {
        run(access == Access::Write ? "BEGIN IMMEDIATE" : "BEGIN");
        Result<void> done = work();
        if (done)
            run("COMMIT");
        return done;
    });
    if (!status)
        m_connection.rollback();
    return status;
}

QSqlQuery Database::prepare(const QString& sql) {
    QSqlQuery query(m_connection);
    query.setForwardOnly(true);
    if (!query.prepare(sql))
        throw SqlFault{query.lastError()};
    return query;
}

QSqlQuery Database::run(const QString& sql, const QVariantList& values) {
    QSqlQuery query = prepare(sql);
    run(query, values);
    return query;
}

void Database::run(QSqlQuery& prepared, const QVariantList& values) {
    for (int i = 0; i < values.size(); ++i)
        prepared.bindValue(i, values[i]);
    if (!prepared.exec())
        throw SqlFault{prepared.lastError()};
}

bool Database::nextRow(QSqlQuery& query) {
    if (query.next())
        return true;
    if (query.lastError().isValid())
        throw SqlFault{query.lastError()};
    return false;
}

} // namespace steelyard
